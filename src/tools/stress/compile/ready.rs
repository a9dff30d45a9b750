//! A program that is ready to run, and the further builds that a source file allows.

use super::note::Note;
use super::source::Source;
use super::{advice, sanitizer};
use crate::tools::stress::compare::output_limit;
use crate::tools::stress::run::{Ending, Folder, Limits, ProcessRunner, Program, Run, Runner};
use crate::tools::stress::task::Test;
use std::time::Duration;

/// The time limit of the extra runs that this stage makes. None needs to wait out a hang.
pub const QUICK_RUN: Duration = Duration::from_secs(1);

pub struct Build<'a> {
    pub program: Program,
    pub notes: Vec<Note>,
    /// The ways in which the program's language opens a file.
    pub file_calls: &'static str,
    /// The source and the flags that built it, if the user gave a source file.
    pub(super) source: Option<(Source<'a>, String)>,
}

impl Build<'_> {
    /// Builds C or C++ again under the compiler's own standard, and returns that program
    /// if it passes the test.
    pub fn newer_build_that_passes(&mut self, test: &Test) -> Option<Program> {
        let (source, flags) = self.source.as_mut()?;
        if !source.language.is_c_or_cpp()
            || flags.is_empty()
            || !source.compile("", "newer").ok()?.succeeded
        {
            return None;
        }
        let program = source.program("newer");
        let run = run_quickly(&program, source.folder, test)?;
        (run.ending == Ending::Exited(0) && run.stdout == test.expected.as_bytes())
            .then_some(program)
    }

    /// Adds a note if the run failed for a known reason, such as Python 2 code. Returns
    /// what the sanitizers say about the input.
    pub fn inspect_failure(&mut self, test: &Test, run: &Run) -> Option<String> {
        self.notes.extend(advice::for_failed_run(&self.source.as_ref()?.0, &run.stderr));
        self.sanitize(|| vec![test.clone()]).map(|(_, text)| text)
    }

    /// Adds a note if the sanitizers find a bad memory access in a program that passed.
    pub fn inspect_pass(&mut self, tests: impl FnOnce() -> Vec<Test>) {
        let found = self.sanitize(tests).map(|(name, text)| Note::Sanitizer(name, text));
        self.notes.extend(found);
    }

    /// Returns the name of the first test on which the sanitizers stop the program, and what
    /// they say. The tests are made only if there is a build with the sanitizers.
    fn sanitize(&mut self, tests: impl FnOnce() -> Vec<Test>) -> Option<(String, String)> {
        let (source, flags) = self.source.as_mut()?;
        let program = sanitizer::build(source, flags)?;
        for test in tests() {
            let run = run_quickly(&program, source.folder, &test)?;
            match sanitizer::finding(&run.stderr, &source.name) {
                Some(text) => return Some((test.name, text)),
                None if matches!(run.ending, Ending::Stopped(_)) => break,
                None => {}
            }
        }
        None
    }
}

fn run_quickly(program: &Program, folder: &Folder, test: &Test) -> Option<Run> {
    let limits = Limits { time: QUICK_RUN, output: output_limit(&test.expected) };
    ProcessRunner::new(program, folder).run(&test.input, limits).ok()
}
