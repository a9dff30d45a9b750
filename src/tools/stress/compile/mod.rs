//! Turns the user's command into something to run. A lone source file is built first.
//!
//! Each language has an ordered list of ways to build, with UVa's first, and the
//! first that works is used. So a file that UVa would refuse is still tested, and
//! gets a note. The compilers are this machine's, so they only approximate UVa's.

mod advice;
mod compiler;
mod diagnostics;
mod header;
mod java;
mod languages;
mod note;
mod ready;
mod sanitizer;
mod source;
mod ways;

pub use advice::cannot_run;
pub use languages::ANY_FILE_CALLS;
pub use note::Note;

use super::run::{Ending, Folder, Limits, Program};
use crate::tools::platform::HERE;
use languages::{Language, JAVA};
use ready::{Build, QUICK_RUN};
use source::Source;
use std::ffi::OsString;
use std::path::Path;
use ways::Choice;

pub enum Built<'a> {
    Ready(Build<'a>),
    Refused(CompileErrors, Vec<Note>),
}

pub struct CompileErrors {
    pub file_name: String,
    pub lines: Vec<String>,
    /// The index of the first line that is an error and not a warning.
    pub first_error: usize,
}

/// Returns an error if the machine or the call is at fault, and not the source.
pub fn build<'a>(
    command: &[OsString],
    folder: &'a Folder,
    tell: fn(&str),
) -> Result<Built<'a>, String> {
    let (path, program) = (Path::new(&command[0]), Program::new(command));
    let is_lone_file = command.len() == 1 && !path.is_dir() && !advice::is_quoted_command(path);
    let Some(language) =
        Language::of_file(path).filter(|_| is_lone_file && !starts_by_itself(&program))
    else {
        let file_calls =
            guess_language(command).map_or(ANY_FILE_CALLS, |language| language.file_calls);
        return Ok(Built::Ready(Build { program, notes: Vec::new(), file_calls, source: None }));
    };
    let mut source = Source::copy(path, language, folder)?;
    match ways::choose(&mut source, "program")? {
        Choice::Works(attempt, uva_name, notes) => {
            let way = uva_name.map_or(String::new(), |name| format!(" (as UVa's {name})"));
            tell(&format!("{}{way}", as_typed(&attempt.command)));
            let program = source.program("program");
            if language.run != "PROGRAM" {
                tell(&as_typed(&program));
            }
            let source = Some((source, attempt.flags));
            Ok(Built::Ready(Build { program, notes, file_calls: language.file_calls, source }))
        }
        Choice::NoneWorks(attempt) => {
            tell(&as_typed(&attempt.command));
            let errors = CompileErrors {
                file_name: path.display().to_string(),
                lines: attempt.messages.lines().map(String::from).collect(),
                first_error: diagnostics::first_error(&attempt.diagnostics)
                    .map_or(0, |error| error.index),
            };
            let notes = Vec::from_iter(advice::for_failed_build(&source, &attempt.messages));
            Ok(Built::Refused(errors, notes))
        }
    }
}

/// Returns true for an executable script. `#!/usr/bin/env NAME` starts even if NAME does
/// not exist, as after a CRLF line end, but it then exits with 126 or 127.
fn starts_by_itself(program: &Program) -> bool {
    let run = program.run(None, Limits { time: QUICK_RUN, output: 1 << 20 });
    run.is_ok_and(|run| !matches!(run.ending, Ending::Exited(126 | 127)))
}

/// Recognises a command such as `python3 mine.py` or `java Main`.
fn guess_language(command: &[OsString]) -> Option<&'static Language> {
    let is_java = Path::new(&command[0]).file_stem().is_some_and(|name| name == "java");
    command.iter().find_map(|word| Language::of_file(word.as_ref())).or(is_java.then_some(&JAVA))
}

fn as_typed(program: &Program) -> String {
    let words: Vec<_> =
        program.words.iter().map(|word| HERE.quote(&word.to_string_lossy())).collect();
    words.join(" ")
}
