//! Finds the two names that Java needs: that of the file, and that of the class to run.

use std::fs;
use std::path::Path;

/// The access flags of a method that is `public static`.
const PUBLIC_STATIC: usize = 0x9;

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

/// Chooses among the classes that were compiled into `folder`. Judges run `Main`, so that
/// comes first, then the class that the file is named after, and nested classes last.
pub fn main_class(folder: &Path, file_stem: &str) -> MainClass {
    let rank = |class: &MainClass| {
        let name = class.name.rsplit('.').next().unwrap_or_default();
        (
            !class.is_classic,
            name != "Main",
            name != file_stem,
            name.contains('$'),
            class.name.clone(),
        )
    };
    let chosen = classes_with_main(folder).into_iter().min_by_key(rank);
    chosen.unwrap_or(MainClass { name: "Main".into(), is_classic: false })
}

fn classes_with_main(folder: &Path) -> Vec<MainClass> {
    let mut classes = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if let Some(is_classic) = fs::read(&path).ok().and_then(|class| has_classic_main(&class)) {
            classes.push(MainClass { name: name.to_string(), is_classic });
        }
        for class in classes_with_main(&path) {
            classes.push(MainClass { name: format!("{name}.{}", class.name), ..class });
        }
    }
    classes
}

/// Says whether a class has `public static void main(String[])`. Returns `None` unless
/// this is a class file with some form of `main`.
///
/// The file starts with a numbered list of constants. Later, each method is declared by three
/// numbers: its access flags, and the constants that hold its name and its type.
fn has_classic_main(file: &[u8]) -> Option<bool> {
    let class = file.strip_prefix(b"\xca\xfe\xba\xbe")?;
    let number =
        |at: usize| Some(usize::from(u16::from_be_bytes(*class.get(at..)?.first_chunk()?)));
    let (mut constants, mut at): (Vec<&[u8]>, _) = (vec![&[]], 6);
    while constants.len() < number(4)? {
        // The first byte gives the kind. Kind 1 is a text, and kinds 5 and 6 count as two.
        let (size, count) = match class.get(at)? {
            1 => (3 + number(at + 1)?, 1),
            5 | 6 => (9, 2),
            7 | 8 | 16 | 19 | 20 => (3, 1),
            15 => (4, 1),
            _ => (5, 1),
        };
        constants.extend(vec![class.get(at + 3..at + size)?; count]);
        at += size;
    }
    let text = |at: usize| constants.get(number(at)?).copied();
    let declared_at = |at: usize| match (number(at)?, text(at + 2)?, text(at + 4)?) {
        (flags, b"main", b"([Ljava/lang/String;)V") => Some(flags & PUBLIC_STATIC == PUBLIC_STATIC),
        (_, b"main", b"()V") => Some(false),
        _ => None,
    };
    (at..class.len()).filter_map(declared_at).max()
}
