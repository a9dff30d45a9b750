//! Runs the user's program on one input after another, and judges each run.

use super::folder::Folder;
use super::inputs::Test;
use super::process::{Program, Run};
use super::stderr::Stderr;
use super::verdict::{output_limit, Verdict};
use crate::problem::Problem;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

/// How many of the first runs set the short time limit.
const RUNS_TIMED: usize = 50;

/// A run that failed.
pub struct Finding {
    pub verdict: Verdict,
    pub test: Test,
    pub run: Run,
    pub repeats: bool,
}

/// Why the testing cannot go on.
pub enum Halt {
    CannotStart(OsString, io::Error),
    CannotWriteInput(io::Error),
}

pub struct Tester<'a> {
    pub problem: &'a Problem,
    program: &'a Program,
    folder: &'a Folder,
    pub timeout: Duration,
    /// What came with a bad exit status that has been noted, and is not to hide other faults.
    pub excused: Option<Stderr>,
    times: Vec<Duration>,
}

impl<'a> Tester<'a> {
    pub fn new(
        problem: &'a Problem,
        program: &'a Program,
        folder: &'a Folder,
        timeout: Duration,
    ) -> Self {
        Tester { problem, program, folder, timeout, excused: None, times: Vec::new() }
    }

    pub fn test(&mut self, test: &Test, limit: Duration) -> Result<Option<Finding>, Halt> {
        let run = run_on(self.program, test, self.folder, limit)?;
        if run.ending != Err(Verdict::TimeLimit) && self.times.len() < RUNS_TIMED {
            self.times.push(run.time);
            self.times.sort();
        }
        let verdict = Verdict::of(self.problem, &test.expected, &run, self.excused.as_ref());
        Ok(verdict.map(|verdict| Finding { verdict, test: test.clone(), run, repeats: true }))
    }

    /// If the first input hangs, learns from the simplest one how long a run takes.
    pub fn time_a_run(&mut self, found: &Finding) -> Result<(), Halt> {
        let simplest = Test::new(self.problem, "", &self.problem.simplest());
        if self.times.is_empty() && simplest.input != found.test.input {
            self.test(&simplest, self.short_limit(found))?;
        }
        Ok(())
    }

    /// Waiting out the full time limit for each hang would allow only a few
    /// tries. So the tries around a finding get a few times what a run takes.
    pub fn short_limit(&self, found: &Finding) -> Duration {
        let usual = self.times.get(self.times.len() / 2).copied();
        let usual = match found.verdict {
            Verdict::TimeLimit => usual.unwrap_or(Duration::from_millis(300)),
            _ => usual.unwrap_or_default().max(found.run.time),
        };
        (3 * usual + Duration::from_millis(60)).min(self.timeout)
    }
}

/// The input comes as a regular file, as it does on a judge.
pub fn run_on(
    program: &Program,
    test: &Test,
    folder: &Folder,
    limit: Duration,
) -> Result<Run, Halt> {
    let path = folder.path.join("stdin");
    let input = fs::write(&path, &test.input).and_then(|()| File::open(&path));
    let run = program.run(
        Some(input.map_err(Halt::CannotWriteInput)?),
        limit,
        output_limit(&test.expected),
    );
    run.map_err(|error| Halt::CannotStart(program.words[0].clone(), error))
}

impl Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (word, error) = match self {
            Halt::CannotStart(word, error) => (word, error),
            Halt::CannotWriteInput(error) => {
                return write!(f, "cannot write a temporary file: {error}")
            }
        };
        write!(f, "cannot start {word:?}: {error}")?;
        let (path, shown) = (Path::new(word), word.to_string_lossy());
        if error.kind() == io::ErrorKind::NotFound && path.iter().count() == 1 && path.is_file() {
            write!(f, "; did you mean .{}{shown}?", std::path::MAIN_SEPARATOR)?;
        } else if shown.contains(' ') && !path.exists() {
            write!(f, "; no shell splits it, so leave out the quotes, as in: -- {shown}")?;
        }
        Ok(())
    }
}

/// Rewrites one line of standard error, if that is a terminal.
pub fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{text:60}\r").as_bytes());
    }
}
