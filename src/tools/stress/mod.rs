//! Tests another program: compiles it, searches for its faults, shrinks the input of each,
//! explains it, and reports. No stage names a problem.

mod compare;
mod compile;
mod exception;
mod explain;
mod finding;
mod report;
pub mod run;
mod search;
mod shrink;
mod task;
mod tester;

pub use compare::output_limit;
pub use report::Report;
pub use task::{FileUse, Options, Test};

use super::interface::Tools;
use compare::JudgedRun;
use compile::Built;
use finding::Finding;
use run::{Folder, ProcessRunner, Run, Runner};
use search::Search;
use std::ffi::OsString;
use std::rc::Rc;
use tester::Tester;

/// Returns an error if the program cannot be tested at all. `tell` shows how it was built.
pub fn stress<'a>(
    tools: &'a Tools,
    options: &'a Options,
    command: &[OsString],
    tell: fn(&str),
) -> Result<Report<'a>, String> {
    let folder = Folder::new()?;
    let mut build = match compile::build(command, &folder, tell)? {
        Built::Ready(build) => build,
        Built::Refused(errors, advice) => return Ok(Report::not_built(tools, errors, advice)),
    };
    let mut runner = ProcessRunner::new(&build.program, &folder);
    let mut search = examine(tools, options, &mut runner, &|| build.file_use())?;
    match search.findings.iter_mut().min_by_key(|finding| finding.fault.is_format()) {
        Some(worst) => worst.clues.extend(build.inspect_failure(worst.shown(), &worst.judged.run)),
        None => build.inspect_pass(&options.fixed_tests(tools)),
    }
    Ok(Report::of_program(tools, options, search, build.notes))
}

/// The stages that need nothing but a way to run the program.
pub fn examine(
    tools: &Tools,
    options: &Options,
    runner: &mut dyn Runner,
    file_use: &dyn Fn() -> FileUse,
) -> Result<Search, String> {
    let mut tester = Tester::new(tools, options, runner);
    let mut search = search::search(&mut tester)?;
    for finding in &mut search.findings {
        tester.focus_on(finding);
        shrink::shrink(&mut tester, finding);
        explain::explain(&mut tester, finding, file_use);
    }
    finding::keep_one_per_hint(&mut search.findings);
    Ok(search)
}

/// Judges an output that a program has left in a file.
pub fn check(tools: &Tools, test: Test, output: String) -> Report<'_> {
    let run = Run::that_printed(output.into(), output_limit(&test.expected));
    let judged = Rc::new(JudgedRun::new(tools, &test.expected, run, None));
    let test = Rc::new(test);
    let mut findings: Vec<_> =
        judged.faults.iter().map(|fault| Finding::new(fault, &test, &judged)).collect();
    finding::put_main_first(&mut findings);
    for finding in &mut findings {
        finding.clues = explain::from_output(tools, finding);
    }
    Report::of_output(tools, test.name.clone(), findings)
}
