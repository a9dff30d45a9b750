//! Tests another program: builds it, searches for a failure, shrinks that, explains it
//! and reports it. Each stage has a folder, and none of them names a problem.

mod compare;
mod compile;
mod explain;
mod report;
pub mod run;
mod search;
mod task;

pub use compare::output_limit;
pub use report::Report;
pub use task::{Options, Task, Test};

use compare::JudgedRun;
use compile::{Built, Note, ANY_FILE_CALLS};
use run::{Folder, ProcessRunner, Run, RunError, Runner};
use search::{Finding, Search, Tester, Trials};
use std::ffi::OsString;

/// Returns an error if the program cannot be tested at all. `tell` shows how it was built.
pub fn stress<'a>(
    task: Task<'a>,
    options: &'a Options,
    command: &[OsString],
    tell: fn(&str),
) -> Result<Report<'a>, String> {
    let folder = Folder::new()?;
    let mut build = match compile::build(command, &folder, tell)? {
        Built::Ready(build) => build,
        Built::Refused(errors, notes) => return Ok(Report::not_built(task, errors, notes)),
    };
    let test = |program| {
        let mut runner = ProcessRunner::new(&program, &folder);
        let found = examine(task, options, &mut runner, build.file_calls);
        found.map_err(|error| compile::cannot_run(&program, error))
    };
    let mut search = test(build.program.clone())?;

    // A program can depend on a newer standard even though it builds under UVa's.
    if let Some(main) = search.findings.first() {
        if let Some(program) = build.newer_build_that_passes(main.shown()) {
            let note = Note::FailsOnlyAsOnUva(main.verdict, main.original.name.clone());
            let again = test(program)?;
            if again.findings.is_empty() {
                search = again;
                build.notes.push(note);
            }
        }
    }
    match search.findings.iter_mut().min_by_key(|finding| finding.fault.is_format()) {
        Some(worst) => worst.sanitizer = build.inspect_failure(worst.shown(), &worst.judged.run),
        None => build.inspect_pass(|| task.fixed_tests(options)),
    }
    Ok(Report::of_program(task, options, search, build.notes))
}

/// The stages that need nothing but a way to run the program.
pub fn examine(
    task: Task,
    options: &Options,
    runner: &mut dyn Runner,
    file_calls: &str,
) -> Result<Search, RunError> {
    let mut tester = Tester::new(task, options, runner);
    let mut search = search::search(&mut tester)?;
    for (index, finding) in search.findings.iter_mut().enumerate() {
        if index > 0 && finding.fault.is_format() {
            explain::from_output(task, finding, file_calls);
        } else {
            let mut trials = Trials::new(&mut tester, finding);
            search::shrink(&mut trials, finding);
            explain::with_experiments(&mut trials, finding, file_calls);
        }
    }
    Ok(search)
}

/// Judges an output that a program has left in a file.
pub fn check(task: Task, test: Test, output: String) -> Report {
    let run = Run::that_printed(output.into(), output_limit(&test.expected));
    let judged = JudgedRun::new(task.tools, &test.expected, run, None);
    let mut findings: Vec<_> =
        judged.faults.iter().map(|fault| Finding::new(fault, &test, &judged)).collect();
    search::put_main_first(&mut findings);
    findings.iter_mut().for_each(|finding| explain::from_output(task, finding, ANY_FILE_CALLS));
    Report::of_output(task, test.name, findings)
}
