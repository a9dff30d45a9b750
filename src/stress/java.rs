//! Finds the two names that Java needs and other languages do not.

use std::fs;
use std::path::Path;

/// Java wants a file named after its public class.
pub fn public_class(source: &str) -> Option<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words: Vec<&str> = words.filter(|word| !["", "final"].contains(word)).collect();
    words.windows(3).find(|three| three[..2] == ["public", "class"]).map(|three| three[2])
}

/// The class to run, among those compiled into `folder`. Judges run `Main`.
pub fn main_class(folder: &Path) -> String {
    let classes = main_classes(folder).into_iter();
    classes.min_by_key(|class| (class != "Main", class.clone())).unwrap_or("Main".into())
}

/// The compiled classes that appear to have a `main`, with their packages.
fn main_classes(folder: &Path) -> Vec<String> {
    let mut classes = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into_owned();
        if text.contains("\u{4}main") && text.contains("([Ljava/lang/String;)V") {
            classes.push(name.to_string());
        }
        classes.extend(main_classes(&path).iter().map(|class| format!("{name}.{class}")));
    }
    classes
}
