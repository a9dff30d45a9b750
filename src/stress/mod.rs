//! Builds and runs another program, judges it, and reports.
//!
//! `search` finds a failure and makes it small, `causes` explains it, and
//! `report` words it. `check` is the same with an output in place of a program.

mod build;
mod causes;
mod difference;
mod folder;
mod inputs;
mod java;
mod memory;
mod other_text;
mod pipe;
mod process;
mod report;
mod sanitizer;
mod search;
mod spacing;
mod stderr;
mod tester;
mod trials;
mod verdict;
mod watchdog;

pub use inputs::Test;
pub use verdict::output_limit;

use crate::problem::Problem;
use build::Built;
use folder::Folder;
use inputs::Inputs;
use process::{Program, Run};
use report::Report;
use sanitizer::Recipe;
use search::Search;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use tester::{Finding, Halt, Tester};

pub struct Options<'a> {
    pub seed: u64,
    /// `None` leaves the number of random inputs to the clock.
    pub runs: Option<u64>,
    pub timeout: Duration,
    pub save: Option<PathBuf>,
    pub write: &'a dyn Fn(&std::path::Path, &[u8]) -> Result<(), String>,
    /// The user's own inputs. If there are any, the built-in ones are not run.
    pub files: Vec<Test>,
    pub command: Vec<OsString>,
    /// Shows a line to the user at once.
    pub tell: fn(&str),
}

pub struct Outcome {
    pub passed: bool,
    pub report: String,
    /// Why the failing input could not be saved.
    pub unsaved: Option<String>,
}

/// An error says why the program could not be tested at all.
pub fn stress(problem: &Problem, options: &Options) -> Result<Outcome, String> {
    let folder = Folder::new()?;
    let program = Program::new(options.command.clone());
    // A source file that starts by itself, as with a `#!` line, is not built.
    let (word, error) = match judge(problem, options, &folder, &program, None) {
        Err(Halt::CannotStart(word, error)) => (word, error),
        judged => return judged.map_err(|halt| halt.to_string()),
    };
    let judged = match build::build(&options.command, &folder, options.tell)? {
        Built::NoSource => Err(Halt::CannotStart(word, error)),
        Built::Failed(report) => Ok(Outcome { passed: false, report, unsaved: None }),
        Built::Ready(program, checked) => judge(problem, options, &folder, &program, checked),
    };
    judged.map_err(|halt| halt.to_string())
}

/// `checked` builds the program again, with the sanitizers.
fn judge(
    problem: &Problem,
    options: &Options,
    folder: &Folder,
    program: &Program,
    checked: Option<Recipe>,
) -> Result<Outcome, Halt> {
    let mut tester = Tester::new(problem, program, folder, options.timeout);
    let mut inputs = Inputs::new(problem, options);
    let Search { worst, lesser, clues, mut notes } = search::search(&mut tester, &mut inputs)?;
    let limit = options.timeout.min(sanitizer::TIME_LIMIT);
    let sanitize =
        |recipe: Recipe, tests| recipe.first_finding(program.clone(), tests, folder, limit);

    let Some(finding) = worst else {
        let finding = checked.and_then(|recipe| sanitize(recipe, Inputs::fixed(problem, options)));
        notes.extend(
            finding.map(|(name, text)| format!("on {name}, the sanitizers stop it at {text}")),
        );
        let report = report::passed(&inputs.summary(), &notes);
        return Ok(Outcome { passed: true, report, unsaved: None });
    };
    let sanitized =
        checked.and_then(|recipe| Some(sanitize(recipe, vec![finding.test.clone()])?.1));
    let mut unsaved = None;
    let saved = options.save.as_deref().filter(|path| {
        unsaved = (options.write)(path, &finding.test.input).err();
        unsaved.is_none()
    });
    let time_limit = Some(options.timeout);
    let report =
        Report { problem, finding: &finding, time_limit, clues, sanitized, lesser, notes, saved };
    Ok(Outcome { passed: false, report: report.to_string(), unsaved })
}

/// Judges an output that a program has left in a file.
pub fn check(problem: &Problem, test: Test, output: String) -> Outcome {
    let run = Run::that_printed(output.into(), output_limit(&test.expected));
    let Some(verdict) = verdict::Verdict::of(problem, &test.expected, &run, None) else {
        let report = format!("The output is right for {}.\n", test.name);
        return Outcome { passed: true, report, unsaved: None };
    };
    let finding = Finding { verdict, test, run, repeats: true };
    let clues = causes::explain(problem, &finding, None);
    let (lesser, notes) = (Vec::new(), Vec::new());
    let report = Report {
        problem,
        finding: &finding,
        time_limit: None,
        clues,
        sanitized: None,
        lesser,
        notes,
        saved: None,
    };
    Outcome { passed: false, report: report.to_string(), unsaved: None }
}
