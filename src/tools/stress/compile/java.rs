//! Finds the two names that Java needs: that of the file, and that of the class to run.

use super::class_file::{self, ClassFile, Member};
use std::collections::BTreeMap;
use std::fs;
use std::iter::successors;
use std::path::Path;

/// How a class file writes the types of `void main(String[] args)` and `void main()`.
const TAKES_STRINGS: &str = "([Ljava/lang/String;)V";
const TAKES_NOTHING: &str = "()V";

/// The compiled classes, sorted by their full names, such as `p.Main`.
type Classes = BTreeMap<String, ClassFile>;

pub struct MainClass {
    pub name: String,
    /// False if it has no `main`, or only one of the shorter forms that came with Java 25.
    pub is_classic: bool,
}

/// A file must be named after its public class, and javac says which name that is. A file
/// with no class gives its own name to one, so that name must suit a class.
pub fn required_file_name(messages: &str) -> Option<&str> {
    messages.lines().filter(|line| line.contains(": error: ")).find_map(|line| {
        let required = line.split_once("should be declared in a file named ");
        required
            .map(|(_, name)| name.trim())
            .or(line.contains("bad file name").then_some("Main.java"))
    })
}

/// Chooses among the classes that were compiled into `folder` and have a `main`.
/// It prefers, in this order:
///
/// 1. a class with a classic `main`;
/// 2. `Main`, which is the class that judges run;
/// 3. the class that the file is named after;
/// 4. a class that declares `main` itself;
/// 5. a class that is not nested.
pub fn main_class(folder: &Path, file_stem: &str) -> MainClass {
    let classes = classes_in(folder);
    let mut candidates = Vec::new();
    for (name, class) in &classes {
        let methods = own_and_inherited_methods(class, &classes);
        if methods.iter().copied().any(is_main) {
            let is_classic = methods.into_iter().any(is_classic_main);
            candidates.push(MainClass { name: name.clone(), is_classic });
        }
    }
    let rank = |class: &MainClass| {
        let name = class.name.rsplit('.').next().unwrap_or_default();
        let declares_main = classes[&class.name].methods.iter().any(is_main);
        (!class.is_classic, name != "Main", name != file_stem, !declares_main, name.contains('$'))
    };
    let chosen = candidates.into_iter().min_by_key(rank);
    chosen.unwrap_or(MainClass { name: "Main".into(), is_classic: false })
}

/// Reads every class file in a folder. A folder below it is a package.
fn classes_in(folder: &Path) -> Classes {
    let mut classes = Classes::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if let Some(class) = fs::read(&path).ok().and_then(|bytes| class_file::parse(&bytes)) {
            classes.insert(name.to_string(), class);
        }
        for (name_in_package, class) in classes_in(&path) {
            classes.insert(format!("{name}.{name_in_package}"), class);
        }
    }
    classes
}

/// Only the superclasses that are among `classes` count, so those of Java's library do not.
fn own_and_inherited_methods<'a>(class: &'a ClassFile, classes: &'a Classes) -> Vec<&'a Member> {
    let parent = |child: &ClassFile| classes.get(&child.superclass);
    let superclasses = successors(parent(class), |child| parent(child));
    let mut methods = Vec::from_iter(&class.methods);
    // Without `take`, this loop might never end. On Windows, the classes `A` and `a` share one
    // file, so a class may seem to extend itself.
    for superclass in superclasses.take(classes.len()) {
        methods.extend(&superclass.methods);
    }
    methods
}

/// Accepts the shorter forms of Java 25 too. No version of Java starts a private `main`.
fn is_main(method: &Member) -> bool {
    method.name == "main"
        && [TAKES_STRINGS, TAKES_NOTHING].contains(&method.descriptor.as_str())
        && !method.is_private()
}

/// Accepts only `public static void main(String[] args)`.
fn is_classic_main(method: &Member) -> bool {
    is_main(method)
        && method.descriptor == TAKES_STRINGS
        && method.is_public()
        && method.is_static()
}
