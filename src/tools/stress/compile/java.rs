//! Finds the two names that Java needs: that of the file, and that of the class to run.

use std::fs;
use std::path::Path;

/// A file must be named after its public class, and javac says which name that is.
pub fn required_file_name(messages: &str) -> Option<&str> {
    let errors = messages.lines().filter(|line| line.contains(": error: "));
    errors
        .filter_map(|line| line.split_once("should be declared in a file named "))
        .map(|parts| parts.1.trim())
        .next()
}

/// Chooses among the classes that were compiled into `folder`. Judges run `Main`, so that
/// comes first, then the class that the file is named after, and nested classes last.
pub fn main_class(folder: &Path, file_stem: &str) -> String {
    let rank = |class: &String| {
        let name = class.rsplit('.').next().unwrap_or_default();
        (name != "Main", name != file_stem, name.contains('$'), class.clone())
    };
    classes_with_main(folder).into_iter().min_by_key(rank).unwrap_or("Main".into())
}

/// Returns the full names of the class files that hold the name and the type of `main`.
fn classes_with_main(folder: &Path) -> Vec<String> {
    let mut classes = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into_owned();
        // A class file stores each name after its length.
        if text.contains("\u{4}main") && text.contains("([Ljava/lang/String;)V") {
            classes.push(name.to_string());
        }
        classes.extend(classes_with_main(&path).iter().map(|class| format!("{name}.{class}")));
    }
    classes
}
