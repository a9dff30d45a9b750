//! Looks for the program's faults, and then for a small input that shows the main one.
//!
//! The search goes on past a fault of format, and records only its first example. It
//! stops at the first wrong content, crash or runaway.

mod finding;
mod inputs;
mod shrink;
mod tester;
mod trials;

pub use finding::{put_main_first, Budget, Finding};
pub use inputs::{Tally, DEFAULT_RUNS, RANDOM_TIME};
pub use shrink::shrink;
pub use tester::Tester;
pub use trials::{Trials, DEADLINE};

use super::compare::{exception, Fault, JudgedRun};
use super::run::{Ending, Limit, RunError};
use super::task::Test;
use inputs::Inputs;

#[derive(Default)]
pub struct Search {
    /// One finding for each kind of fault, with the main one first. Empty if all passed.
    pub findings: Vec<Finding>,
    pub tally: Tally,
    /// The names of the inputs that timed out once, but not when they were run again.
    pub timed_out_once: Vec<String>,
}

pub fn search(tester: &mut Tester) -> Result<Search, RunError> {
    let mut search = Search::default();
    let mut inputs = Inputs::new(tester.task, tester.options);
    while let Some(test) = inputs.next(tester.elapsed()) {
        let (number, planned) = (inputs.tally.total(), inputs.tally.planned);
        (tester.options.show_progress)(&format!("input {number} of {planned}"));
        let (judged, repeats) = search.run(tester, &test)?;
        for fault in &judged.faults {
            match search.findings.iter_mut().find(|known| known.fault == *fault) {
                Some(known) => known.inputs_affected += 1,
                None => {
                    search.findings.push(Finding { repeats, ..Finding::new(fault, &test, &judged) })
                }
            }
        }
        if judged.faults.contains(&Fault::ExitStatus) {
            tester.harmless_ending = Some(exception::signature(&judged.run.stderr));
        }
        if judged.failure().is_some() {
            break;
        }
    }
    search.tally = inputs.tally;
    put_main_first(&mut search.findings);
    Ok(search)
}

impl Search {
    /// Runs a test, and runs it again after a runaway. A single time-out is forgiven,
    /// since the machine may have been busy. Also returns whether a runaway repeated.
    fn run(&mut self, tester: &mut Tester, test: &Test) -> Result<(JudgedRun, bool), RunError> {
        let timeout = tester.options.timeout;
        let first = tester.test(&test.input, &test.expected, timeout)?;
        if first.failure() != Some(&Fault::Runaway) {
            return Ok((first, true));
        }
        let second = tester.test(&test.input, &test.expected, timeout)?;
        let repeats = second.failure() == Some(&Fault::Runaway);
        if !repeats && first.run.ending == Ending::Stopped(Limit::Time) {
            self.timed_out_once.push(test.name.clone());
            return Ok((second, true));
        }
        Ok((first, repeats))
    }
}
