//! Tells a source file from a command, and explains a command that does not start.

use super::languages::{Language, LANGUAGES};
use crate::tools::stress::run::{Ending, Limits, Program, RunError};
use std::ffi::OsString;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, MAIN_SEPARATOR};
use std::time::Duration;

/// The first bytes of a script, and of a program on Linux, Windows and macOS.
const PROGRAM_STARTS: [&[u8]; 4] = [b"#!", b"\x7fE", b"MZ", b"\xcf\xfa"];

/// Returns the language if the command is one source file that cannot start by itself.
pub fn language_to_build(command: &[OsString]) -> Option<&'static Language> {
    let path = Path::new(&command[0]);
    let is_lone_file = command.len() == 1 && !path.is_dir() && !is_quoted_command(path);
    Language::of_file(path).filter(|_| is_lone_file && !starts_by_itself(command))
}

/// Returns true for an executable script. `#!/usr/bin/env NAME` starts even if NAME does
/// not exist, as after a CRLF line end, but it then exits with 126 or 127.
fn starts_by_itself(command: &[OsString]) -> bool {
    let run =
        Program::new(command).run(None, Limits { time: Duration::from_secs(1), output: 1 << 20 });
    run.is_ok_and(|run| !matches!(run.ending, Ending::Exited(126 | 127)))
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
fn is_quoted_command(word: &Path) -> bool {
    !word.exists() && word.to_string_lossy().contains(' ')
}

fn is_program(path: &Path) -> bool {
    let mut start = [0; 2];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && PROGRAM_STARTS.contains(&&start[..])
}
