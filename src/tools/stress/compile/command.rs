//! Tells a source file from a command.

use super::languages::Language;
use crate::tools::stress::run::{Ending, Limits, Program};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// Returns the language if the command is one source file that cannot start by itself.
pub fn language_to_build(command: &[OsString]) -> Option<&'static Language> {
    let path = Path::new(&command[0]);
    // A whole command in quotes, such as "python3 mine.py", also has a source file's ending.
    let is_quoted_command = !path.exists() && path.to_string_lossy().contains(' ');
    let is_lone_file = command.len() == 1 && !path.is_dir() && !is_quoted_command;
    Language::of_file(path).filter(|_| is_lone_file && !starts_by_itself(command))
}

/// Returns true for an executable script. `#!/usr/bin/env NAME` starts even if NAME does
/// not exist, as after a CRLF line end, but it then exits with 126 or 127.
fn starts_by_itself(command: &[OsString]) -> bool {
    let run =
        Program::new(command).run(None, Limits { time: Duration::from_secs(1), output: 1 << 20 });
    run.is_ok_and(|run| !matches!(run.ending, Ending::Exited(126 | 127)))
}
