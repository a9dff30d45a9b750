//! Explains the usual reasons why a source file does not build, or a command does not start.

use super::languages::{Language, C, LANGUAGES, PYTHON};
use super::note::Note;
use super::source::Source;
use crate::read::is_utf16;
use crate::tools::stress::run::{Program, RunError};
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, MAIN_SEPARATOR};

/// Parts of the compilers' messages about a header, a class or a package that is not found.
const NOT_FOUND: [&str; 4] = ["No such file", "file not found", "  symbol:", "does not exist"];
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
    // C++ that has a mistake of its own still shows itself by a header such as <iostream>.
    let lacks_cpp_header = || {
        let mut missing = words_on_lines_with(&NOT_FOUND, messages);
        missing.any(|word| ["iostream", "cstdio", "bits/stdc++.h", "vector"].contains(&word))
    };
    let is_cpp = || source.language.is(&C) && (lacks_cpp_header() || source.builds_as_cpp());
    python_2(source, messages)
        .or_else(|| file_beside(source, &NOT_FOUND, messages))
        .or_else(|| is_cpp().then_some(Note::CppSavedAsC))
}

/// Explains the standard error of a program that crashed.
pub fn for_failed_run(source: &Source, stderr: &str) -> Option<Note> {
    python_2(source, stderr).or_else(|| file_beside(source, &["No module named"], stderr))
}

fn python_2(source: &Source, messages: &str) -> Option<Note> {
    let has_sign = PYTHON_2.iter().any(|sign| messages.contains(sign));
    (has_sign && source.language.is(&PYTHON)).then_some(Note::Python2)
}

/// Looks beside the source for a file or a folder that a message with one of `signs` names.
fn file_beside(source: &Source, signs: &[&str], messages: &str) -> Option<Note> {
    let folder = source.path.parent()?;
    let words =
        words_on_lines_with(signs, messages).filter(|word| word.contains(char::is_alphabetic));
    let mut names =
        words.flat_map(|word| [word.into(), format!("{word}.{}", source.language.endings[0])]);
    let is_beside = |name: &String| {
        let path = folder.join(name);
        *name != source.name && path != source.path && path.exists()
    };
    names.find(is_beside).map(Note::NeedsAnotherFile)
}

fn words_on_lines_with<'a>(signs: &'a [&str], messages: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = messages.lines().filter(|line| signs.iter().any(|sign| line.contains(sign)));
    lines.flat_map(|line| line.split([' ', '\'', '"', ':']))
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
