//! Runs the program on inputs near a failing one, for shrinking and for experiments.
//!
//! The work is budgeted in runs, so a slow program or a busy machine gets the same
//! report as a fast one. The deadline is only a safety net.
//!
//! Waiting out the time limit for every hang would take minutes, so most runs get a
//! shortened limit. A run that misses it has not failed: its result is unknown.

use super::finding::{Budget, Finding};
use super::tester::Tester;
use crate::tools::lab::{Lab, Trial};
use crate::tools::stress::compare::{Fault, JudgedRun};
use crate::tools::stress::run::{Ending, Limit};
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::time::Duration;

/// A program that takes 0.3 s a run uses up all its runs before this.
pub const DEADLINE: Duration = Duration::from_secs(180);
/// The time that a run is assumed to take until one has finished.
const ASSUMED_TIME: Duration = Duration::from_millis(200);
/// A shortened time limit is four times a usual run, plus a margin for a busy machine.
const MARGIN: Duration = Duration::from_secs(1);
/// The margin is smaller where many runs are expected to hang.
const MARGIN_FOR_HANGS: Duration = Duration::from_millis(200);

/// What is remembered of a run.
#[derive(Clone)]
pub enum Observed {
    Faults(Vec<Fault>),
    MissedShortLimit,
}

pub struct Trials<'a, 'b> {
    pub tester: &'a mut Tester<'b>,
    /// The time that the failing run took, or `None` if it ran away.
    failing_time: Option<Duration>,
    deadline: Duration,
    runs_left: usize,
    /// Inputs may be large, so they are remembered by their hashes.
    known: HashMap<u64, Observed>,
    /// Set once a run has been refused for lack of budget.
    pub exhausted: Option<Budget>,
}

impl<'a, 'b> Trials<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, finding: &Finding) -> Self {
        let mut trials = Trials {
            failing_time: (finding.fault != Fault::Runaway).then_some(finding.judged.run.time),
            deadline: tester.elapsed() + DEADLINE,
            tester,
            runs_left: 0,
            known: HashMap::new(),
            exhausted: None,
        };
        trials.remember(&finding.original.input, Observed::Faults(finding.judged.faults.clone()));
        trials
    }

    /// Starts a new stage of the work, which may make this many runs.
    pub fn allow(&mut self, runs: usize) {
        (self.runs_left, self.exhausted) = (runs, None);
    }

    /// Takes some runs out of the budget.
    pub fn spend(&mut self, runs: usize) {
        self.runs_left = self.runs_left.saturating_sub(runs);
    }

    pub fn short_limit(&self) -> Duration {
        self.limit_with(if self.failing_time.is_some() { MARGIN } else { MARGIN_FOR_HANGS })
    }

    fn limit_with(&self, margin: Duration) -> Duration {
        let usual = self.tester.usual_time().max(self.failing_time).unwrap_or(ASSUMED_TIME);
        (4 * usual + margin).min(self.tester.options.timeout)
    }

    /// Returns false, and records why, if the budget allows no more runs.
    pub fn has_budget(&mut self) -> bool {
        if self.runs_left == 0 {
            self.exhausted = Some(Budget::Runs);
        } else if self.tester.elapsed() > self.deadline {
            self.exhausted = Some(Budget::Deadline);
        }
        self.exhausted.is_none()
    }

    pub fn recall(&self, text: &[u8]) -> Option<Observed> {
        self.known.get(&self.known.hasher().hash_one(text)).cloned()
    }

    fn remember(&mut self, text: &[u8], observed: Observed) {
        self.known.insert(self.known.hasher().hash_one(text), observed);
    }

    /// Makes one run, whatever the budget, and remembers its result.
    pub fn run(&mut self, text: &[u8], expected: &str, limit: Duration) -> Option<JudgedRun> {
        self.spend(1);
        let judged = self.tester.test(text, expected, limit).ok()?;
        let timed_out = judged.run.ending == Ending::Stopped(Limit::Time);
        match timed_out && limit < self.tester.options.timeout {
            true => self.remember(text, Observed::MissedShortLimit),
            false => self.remember(text, Observed::Faults(judged.faults.clone())),
        }
        Some(judged)
    }

    /// Makes one run on `text`, if the budget allows it and the solver accepts `input`.
    pub fn try_run(&mut self, text: &str, input: &str, limit: Duration) -> Option<JudgedRun> {
        if !self.has_budget() {
            return None;
        }
        let expected = self.tester.task.problem.try_answer(input)?;
        self.run(text.as_bytes(), &expected, limit)
    }

    fn result(&self, text: &str) -> Trial {
        match self.recall(text.as_bytes()) {
            Some(Observed::Faults(faults)) if faults.iter().all(Fault::is_format) => Trial::Passed,
            Some(Observed::Faults(_)) => Trial::Failed,
            Some(Observed::MissedShortLimit) | None => Trial::Unknown,
        }
    }
}

impl Lab for Trials<'_, '_> {
    fn run_briefly(&mut self, text: &str, input: &str) -> Trial {
        if self.recall(text.as_bytes()).is_none() {
            // Many programs hang on a text that breaks the input format.
            let limit =
                if text == input { self.short_limit() } else { self.limit_with(MARGIN_FOR_HANGS) };
            self.try_run(text, input, limit);
        }
        self.result(text)
    }

    fn run_fully(&mut self, input: &str) -> Trial {
        if self.result(input) == Trial::Unknown {
            self.try_run(input, input, self.tester.options.timeout);
        }
        self.result(input)
    }

    fn output_for(&mut self, input: &str) -> Option<String> {
        let known = self.recall(input.as_bytes());
        if matches!(&known, Some(Observed::Faults(faults)) if faults.contains(&Fault::Runaway)) {
            return None;
        }
        let judged = self.try_run(input, input, self.short_limit())?;
        matches!(judged.run.ending, Ending::Exited(_)).then_some(judged.comparison.content)
    }
}
