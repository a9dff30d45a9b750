//! Explains the usual reasons why a source file does not build, or a command does not start.

use super::languages::{Language, LANGUAGES, PYTHON};
use super::note::Note;
use super::source::Source;
use crate::read::is_utf16;
use crate::stress::run::{Program, RunError};
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, MAIN_SEPARATOR};

/// Parts of the messages about a header, class or module that is not found.
const NOT_FOUND: [&str; 5] =
    ["No such file", "file not found", "  symbol:", "does not exist", "No module named"];
const PYTHON_2: [&str; 4] = [
    "Missing parentheses in call to",
    "name 'raw_input' is not defined",
    "name 'xrange' is not defined",
    "multiple exception types must be parenthesized",
];
/// The first bytes of a script, and of a program on Linux, Windows and macOS.
const PROGRAM_STARTS: [&[u8]; 4] = [b"#!", b"\x7fE", b"MZ", b"\xcf\xfa"];

/// Explains the messages of a build that failed.
pub fn for_failed_build(source: &Source, messages: &str) -> Option<Note> {
    if fs::read(source.folder.path.join(&source.name)).is_ok_and(|bytes| is_utf16(&bytes)) {
        return Some(Note::Utf16);
    }
    let is_cpp = || {
        // C++ that has a mistake of its own still shows itself by a header such as <iostream>.
        let lacks =
            |header| messages.lines().any(|line| is_not_found(line) && line.contains(header));
        let has_cpp_header =
            ["iostream", "cstdio", "bits/stdc++.h", "vector"].into_iter().any(lacks);
        source.name.ends_with(".c") && has_cpp_header || source.builds_as_cpp()
    };
    for_messages(source, messages).or_else(|| is_cpp().then_some(Note::CppSavedAsC))
}

/// Explains the messages of a compiler, or of a program that crashed.
pub fn for_messages(source: &Source, messages: &str) -> Option<Note> {
    if source.language.is(&PYTHON) && PYTHON_2.iter().any(|sign| messages.contains(sign)) {
        return Some(Note::Python2);
    }
    let folder = source.path.parent()?;
    let is_separator = |c: char| c.is_whitespace() || "'\"`:".contains(c);
    let mut words = messages
        .lines()
        .filter(|line| is_not_found(line))
        .flat_map(|line| line.split(is_separator));
    let needed = words.find_map(|word| {
        let names = [word.to_string(), format!("{word}.{}", source.language.endings[0])];
        let is_another_file = |name: &String| {
            let path = folder.join(name);
            word.contains(char::is_alphabetic)
                && *name != source.name
                && path != source.path
                && path.exists()
        };
        names.into_iter().find(is_another_file)
    });
    needed.map(Note::NeedsAnotherFile)
}

fn is_not_found(line: &str) -> bool {
    NOT_FOUND.iter().any(|sign| line.contains(sign))
}

/// Says why a program could not be run, and what to do about it.
pub fn cannot_run(program: &Program, error: RunError) -> String {
    let error = match error {
        RunError::CannotStart(error) => error,
        RunError::CannotWriteInput(error) => {
            return format!("cannot write a temporary file: {error}")
        }
    };
    let path = Path::new(&program.words[0]);
    let name = path.display();
    if path.exists() && (Language::of_file(path).is_some() || !is_program(path)) {
        let endings: Vec<_> =
            LANGUAGES.iter().flat_map(|language| language.endings).copied().collect();
        return format!(
            "cannot start or build \"{name}\": stress builds one file, given alone, that ends in .{}. \
             For anything else, give the command that runs it, as in: -- ./mine or -- ruby mine.rb",
            endings.join(", .")
        );
    }
    let advice = if error.kind() == ErrorKind::NotFound && path.iter().count() == 1 && path.exists()
    {
        format!("; did you mean .{MAIN_SEPARATOR}{name}?")
    } else if is_quoted_command(path) {
        format!("; no shell splits it, so leave out the quotes, as in: -- {name}")
    } else {
        String::new()
    };
    format!("cannot start \"{name}\": {error}{advice}")
}

/// Returns true for a whole command given as one word, such as "python3 mine.py".
pub fn is_quoted_command(word: &Path) -> bool {
    !word.exists() && word.to_string_lossy().contains(' ')
}

fn is_program(path: &Path) -> bool {
    let mut start = [0; 2];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && PROGRAM_STARTS.contains(&&start[..])
}
