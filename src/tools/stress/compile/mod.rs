//! Turns the user's command into something to run. A lone source file is built first.
//!
//! Each language has an ordered list of ways to build, with UVa's first, and the
//! first that works is used. So a file that UVa would refuse is still tested, and
//! gets a note. The compilers are this machine's, so they only approximate UVa's.

mod class_file;
mod command;
mod compiler;
mod file_use;
mod header;
mod java;
mod languages;
mod messages;
mod notes;
mod sanitizer;
mod source;

pub use notes::Note;

use super::finding::Clue;
use super::run::{Ending, Folder, Program, Run};
use super::task::{FileUse, Test};
use crate::tools::platform::HERE;
use compiler::Attempt;
use languages::PYTHON;
use sanitizer::Stop;
use source::Source;
use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;

pub enum Built<'a> {
    Ready(Build<'a>),
    Refused(CompileErrors, Option<Note>),
}

pub struct Build<'a> {
    pub program: Program,
    pub notes: Vec<Note>,
    /// The source and the flags that built it, if the user gave a source file.
    source: Option<(Source<'a>, &'static str)>,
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
    let Some(language) = command::language_to_build(command) else {
        let program = Program::new(command);
        return Ok(Built::Ready(Build { program, notes: Vec::new(), source: None }));
    };
    let path = Path::new(&command[0]);
    let mut source = Source::copy(path, language, folder)?;
    let mut rejected = Vec::new();
    for (flags, is_uvas) in language.ways() {
        let attempt = source.compile(flags, "program")?;
        if !attempt.succeeded || is_uvas && notes::has_doubts(&attempt) {
            if !language.old_ways.contains(&flags) {
                rejected.push(attempt);
            }
            continue;
        }
        let program = source.program("program");
        tell(&as_typed(&attempt.command));
        if language.run != "PROGRAM" {
            tell(&as_typed(&program));
        }
        let first = rejected.first().filter(|_| !language.uva_ways.is_empty());
        let notes = notes::on_build(&source, &attempt, is_uvas, first);
        return Ok(Built::Ready(Build { program, notes, source: Some((source, flags)) }));
    }
    let Attempt { command, messages, .. } = furthest(rejected, &source.name);
    tell(&as_typed(&command));
    let errors = CompileErrors {
        file_name: path.display().to_string(),
        lines: messages.lines().map(String::from).collect(),
        first_error: messages.lines().position(messages::is_error).unwrap_or(0),
    };
    Ok(Built::Refused(errors, notes::advice(language, &messages)))
}

/// Returns the failed build whose errors are most likely the source's own, and not just
/// the result of a wrong standard: they start latest, and are fewest.
fn furthest(attempts: Vec<Attempt>, source_name: &str) -> Attempt {
    let distance = |Attempt { messages, .. }: &Attempt| {
        let errors = messages.lines().filter(|line| messages::is_error(line)).count();
        (Reverse(messages::first_error_line(messages, source_name)), errors, messages.len())
    };
    attempts.into_iter().min_by_key(distance).expect("every language has a way to build")
}

fn as_typed(program: &Program) -> String {
    Vec::from_iter(program.words.iter().map(|word| HERE.quote(&word.to_string_lossy()))).join(" ")
}

impl Build<'_> {
    pub fn file_use(&self) -> FileUse {
        self.source
            .as_ref()
            .map_or(FileUse::Unknown, |(source, flags)| file_use::find(source, flags))
    }

    /// Returns what the sanitizers say about a failing input. Python finds only in a run
    /// what a compiler would find in the build, so its advice is added here.
    pub fn inspect_failure(&mut self, test: &Test, run: &Run) -> Option<Clue> {
        let (source, flags) = self.source.as_mut()?;
        if source.language.is(&PYTHON) {
            self.notes.extend(notes::advice(source.language, &run.stderr));
        }
        match sanitizer::first_stop(source, flags, [test])?.1 {
            Stop::Fault(fault) => Some(Clue::Sanitizer(fault)),
            // The sanitizers are slow, so this means nothing unless the real build ran away too.
            Stop::OutOfTime(place) => matches!(run.ending, Ending::Stopped(_)).then(|| {
                Clue::Note(format!(
                    "a second run, with the sanitizers, was stopped at {place}. That run is \
                     slower, so the real run may have got further."
                ))
            }),
        }
    }

    /// Adds a note if the sanitizers stop a program that has passed.
    pub fn inspect_pass(&mut self, tests: &[Rc<Test>]) {
        let Some((source, flags)) = &mut self.source else { return };
        if let Some((test, Stop::Fault(fault))) =
            sanitizer::first_stop(source, flags, tests.iter().map(Rc::as_ref))
        {
            let note = Note::new(format!("on {}, the sanitizers stop it at {fault}", test.name));
            self.notes.push(note.objecting("the sanitizers stop it"));
        }
    }
}
