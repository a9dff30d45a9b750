//! Finds an input on which the user's program fails, and makes it small.

mod cleanup;
mod difference;
mod process;
mod report;
mod verdict;

use crate::cli::failure::Failure;
use crate::problem::{generated, Problem};
use crate::support::rng::Rng;
use process::Run;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use verdict::Verdict;

/// The time from the start of the failing run to the report.
const SHRINK_TIME: Duration = Duration::from_secs(10);
/// What shrinking still gets when a long time limit has used all of that.
const LEAST_SHRINK_TIME: Duration = Duration::from_secs(2);

pub struct Options {
    pub seed: u64,
    pub runs: u64,
    pub timeout: Duration,
    pub save: Option<PathBuf>,
    pub command: Vec<OsString>,
}

/// A run that failed.
struct Finding {
    verdict: Verdict,
    input: String,
    expected: String,
    run: Run,
}

pub fn stress(problem: &Problem, options: &Options) -> Result<(), Failure> {
    let Options { seed, runs, timeout, .. } = *options;
    let mut edge_cases = (problem.edge_cases)();
    edge_cases.sort_by_key(String::len);
    let edges = edge_cases.len() as u64;
    let total = edges.saturating_add(runs);
    // Inputs start small: they are quick to shrink, and no later step hides a slip.
    let mut rng = Rng::new(seed);
    let random = (0..runs).map(|run| {
        let largest = (3 + run / 4).min(5 * problem.usual_size);
        let size = 1 + rng.below(largest as usize) as u64;
        generated(problem.generate, &mut rng, size)
    });

    let mut tester = Tester { problem, options, slowest: Duration::ZERO };
    for (number, input) in (1u64..).zip(edge_cases.into_iter().chain(random)) {
        progress(&format!("input {number} of {total}"));
        let finding = tester.test(&input, timeout).inspect_err(|_| progress(""))?;
        if let Some(finding) = finding {
            let finding = tester.shrink(finding);
            progress("");
            return Err(report::report(problem, options, number, &finding));
        }
    }
    progress("");
    let kinds = format!("{edges} edge cases, and {runs} random inputs with seed {seed}");
    Ok(writeln!(io::stdout(), "All {total} inputs passed: {kinds}.")?)
}

struct Tester<'a> {
    problem: &'a Problem,
    options: &'a Options,
    /// The longest that the program has needed for a run that ended.
    slowest: Duration,
}

impl Tester<'_> {
    fn test(&mut self, input: &str, limit: Duration) -> Result<Option<Finding>, Failure> {
        let run = process::run(&self.options.command, input, limit)?;
        if run.status.is_some() {
            self.slowest = self.slowest.max(run.time);
        }
        let expected = self.problem.answer(input);
        let verdict = Verdict::of(self.problem, &expected, &run);
        Ok(verdict.map(|verdict| Finding { verdict, input: input.into(), expected, run }))
    }

    /// Waiting out the full time limit for each hang would allow only a few
    /// tries. So the tries get a short limit, and only the result the full one.
    fn shrink(&mut self, found: Finding) -> Finding {
        let timeout = self.options.timeout;
        let short = (3 * self.slowest + Duration::from_millis(60)).min(timeout);
        // Set aside the run that failed, a try that ends late, and the final run.
        let reserved = short + 2 * found.run.time;
        let budget = SHRINK_TIME.saturating_sub(reserved).max(LEAST_SHRINK_TIME);
        let started = Instant::now();

        let mut tried = HashMap::new();
        let input = (self.problem.shrink)(&found.input, &mut |input| {
            if !tried.contains_key(input) && started.elapsed() < budget {
                progress(&format!("{}: shrinking, {} lines", found.verdict, input.lines().count()));
                let fails = self.test_for(found.verdict, input, short).is_some();
                tried.insert(input.to_string(), fails);
            }
            tried.get(input) == Some(&true)
        });
        if input == found.input {
            return found;
        }
        self.test_for(found.verdict, &input, timeout).unwrap_or(found)
    }

    fn test_for(&mut self, verdict: Verdict, input: &str, limit: Duration) -> Option<Finding> {
        self.test(input, limit).ok().flatten().filter(|finding| finding.verdict == verdict)
    }
}

/// Rewrites one line of standard error, if that is a terminal.
fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{text:60}\r").as_bytes());
    }
}
