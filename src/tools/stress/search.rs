//! Looks for the program's faults: on ordinary inputs, on random ones, and then on
//! unusual and rare ones.
//!
//! The search goes on past a fault of format, and records only its first example. It
//! stops at the first wrong content, crash or runaway. The user's own files are all
//! run even after that, to count them.

use super::compare::{Fault, JudgedRun, Verdict};
use super::exception;
use super::finding::{put_main_first, Finding};
use super::run::{Ending, Limit};
use super::task::Test;
use super::tester::Tester;
use crate::tools::interface::Rarity;
use crate::tools::rng::Rng;
use std::rc::Rc;
use std::time::Duration;

pub const DEFAULT_RUNS: u64 = 1000;
/// Unless the user gives their number, a slow program gets fewer random inputs: they
/// stop after this time, but never before `FEWEST_RUNS` of them have been tried.
const RANDOM_TIME: Duration = Duration::from_secs(10);
const FEWEST_RUNS: u64 = 100;

#[derive(Default)]
pub struct Search {
    /// One finding for each kind of fault, with the main one first. Empty if all passed.
    pub findings: Vec<Finding>,
    pub tally: Tally,
    /// True once some input has run away twice in a row.
    has_confirmed_runaway: bool,
    is_stopped: bool,
}

#[derive(Default)]
pub struct Tally {
    /// The number of inputs that a full search tries.
    pub planned: u64,
    pub tried: u64,
    /// How many of those that were tried are random.
    pub random: u64,
    /// The names of the inputs that did not pass, each with its verdict.
    pub not_passed: Vec<(String, Verdict)>,
    /// The name of the one input whose time-out was forgiven.
    pub forgiven: Option<String>,
}

pub fn search(tester: &mut Tester) -> Result<Search, String> {
    let (tools, options) = (tester.tools, tester.options);
    let rarity = |test: &Rc<Test>| (tools.rarity)(&test.input);
    let (early, mut late): (Vec<_>, Vec<_>) =
        options.fixed_tests(tools).into_iter().partition(|test| rarity(test) == Rarity::Ordinary);
    late.sort_by_cached_key(|test| matches!(rarity(test), Rarity::Rare(_)));
    let runs = if options.files.is_empty() { options.runs.unwrap_or(DEFAULT_RUNS) } else { 0 };

    let mut search = Search::default();
    search.tally.planned = runs.saturating_add((early.len() + late.len()) as u64);
    early.iter().try_for_each(|test| search.try_input(tester, test))?;
    search.try_random_inputs(tester, runs)?;
    late.iter().try_for_each(|test| search.try_input(tester, test))?;
    put_main_first(&mut search.findings);
    Ok(search)
}

impl Search {
    fn try_random_inputs(&mut self, tester: &mut Tester, runs: u64) -> Result<(), String> {
        let (tools, options) = (tester.tools, tester.options);
        let (mut rng, started) = (Rng::new(options.seed), tester.elapsed());
        for done in 0..runs {
            let may_stop = options.runs.is_none() && done >= FEWEST_RUNS;
            let is_late = may_stop && tester.elapsed() - started > RANDOM_TIME;
            if is_late || self.is_stopped {
                break;
            }
            // The inputs start small, because in a long one a later step can undo a mistake.
            let largest = (3 + done / 4).min(tools.largest_random_size);
            let size = 1 + rng.below(largest as usize) as u64;
            let name = format!("random input {} with seed {}", done + 1, options.seed);
            self.tally.random += 1;
            self.try_input(tester, &Test::new(tools, name, &(tools.random_input)(&mut rng, size)))?;
        }
        Ok(())
    }

    fn try_input(&mut self, tester: &mut Tester, test: &Rc<Test>) -> Result<(), String> {
        if self.is_stopped {
            return Ok(());
        }
        self.tally.tried += 1;
        let Tally { tried, planned, .. } = self.tally;
        (tester.options.show_progress)(&format!("input {tried} of {planned}"));
        let (judged, repeats) = self.run(tester, test)?;

        if let Some(fault) = judged.faults.first() {
            self.tally.not_passed.push((test.name.clone(), judged.verdict_for(fault)));
        }
        self.is_stopped = tester.options.files.is_empty() && judged.failure().is_some();
        if self.findings.iter().any(|known| !known.fault.is_format()) {
            return Ok(());
        }
        let judged = Rc::new(judged);
        let is_on_first_case = tried == 1 && tester.options.files.is_empty();
        for fault in &judged.faults {
            if self.findings.iter().all(|known| known.fault != *fault) {
                self.findings.push(Finding {
                    repeats,
                    is_on_first_case,
                    ..Finding::new(fault, test, &judged)
                });
            }
        }
        if judged.faults.contains(&Fault::ExitStatus) {
            tester.harmless_ending = Some(exception::signature(&judged.run.stderr));
        }
        Ok(())
    }

    /// Runs a test, and runs it again after a runaway, unless an earlier one was confirmed.
    /// One time-out in the whole search is forgiven, since only on Linux can `run` allow for
    /// a busy machine. Also returns false if a runaway was seen not to repeat.
    fn run(&mut self, tester: &mut Tester, test: &Test) -> Result<(JudgedRun, bool), String> {
        let timeout = tester.options.timeout;
        let first = tester.run(&test.input, &test.expected, timeout)?;
        if first.failure() != Some(&Fault::Runaway) || self.has_confirmed_runaway {
            return Ok((first, true));
        }
        let second = tester.run(&test.input, &test.expected, timeout)?;
        let repeats = second.failure() == Some(&Fault::Runaway);
        self.has_confirmed_runaway = repeats;
        let timed_out_once = !repeats && first.run.ending == Ending::Stopped(Limit::Time);
        if timed_out_once && self.tally.forgiven.is_none() {
            self.tally.forgiven = Some(test.name.clone());
            return Ok((second, true));
        }
        Ok((first, repeats))
    }
}
