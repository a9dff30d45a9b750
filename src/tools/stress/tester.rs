//! Runs the program on an input, judges the run, and remembers the result.
//!
//! Shrinking and explaining are budgeted in runs, so a slow program is allowed as many runs
//! as a fast one. The deadline is only a safety net.
//!
//! Waiting out the time limit for every hang would take minutes, so most of their runs
//! get a shortened limit. A run that misses it has not failed: its result is unknown.

use super::compare::{output_limit, Fault, JudgedRun};
use super::finding::Finding;
use super::run::{Ending, Limit, Limits, Runner};
use super::task::Options;
use crate::tools::interface::Tools;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::time::Duration;

/// A program that takes 0.3 s a run uses up all the runs for a fault before this.
const DEADLINE: Duration = Duration::from_secs(180);
/// The time that a run is assumed to take until one has finished.
const ASSUMED_TIME: Duration = Duration::from_millis(200);
/// A shortened time limit is four times a usual run, plus this.
const MARGIN: Duration = Duration::from_millis(200);

/// The faults of a run, or `None` if it missed a shortened time limit.
type Outcome = Option<Vec<Fault>>;

pub struct Tester<'a> {
    pub tools: &'a Tools,
    pub options: &'a Options,
    runner: &'a mut dyn Runner,
    /// The signature of a bad ending that the search has seen after a right answer.
    pub harmless_ending: Option<String>,
    /// The outcome and the time of each input's last run. Inputs may be large, so they are
    /// remembered by their hashes.
    known: HashMap<u64, (Outcome, Duration)>,
    /// The sum of `Run::time` over all runs. Unlike `elapsed`, it leaves out waiting.
    pub total_run_time: Duration,
    /// The time of the fastest run that passed, apart from its format.
    passing_time: Option<Duration>,
    /// The time of the slowest pass that `outcome` has returned since `allow` was last called.
    pub slowest_pass: Duration,
    /// The time of the failing run that is being studied, or `None` if it ran away.
    failing_time: Option<Duration>,
    runs_left: usize,
    deadline: Duration,
    /// Names the limit, once a run has been refused for lack of budget.
    pub exhausted: Option<&'static str>,
}

impl<'a> Tester<'a> {
    pub fn new(tools: &'a Tools, options: &'a Options, runner: &'a mut dyn Runner) -> Self {
        Tester {
            tools,
            options,
            runner,
            harmless_ending: None,
            known: HashMap::new(),
            total_run_time: Duration::ZERO,
            passing_time: None,
            slowest_pass: Duration::ZERO,
            failing_time: None,
            runs_left: 0,
            deadline: Duration::ZERO,
            exhausted: None,
        }
    }

    /// Makes one run, whatever the budget and whatever is remembered.
    pub fn run(
        &mut self,
        input: &[u8],
        expected: &str,
        time: Duration,
    ) -> Result<JudgedRun, String> {
        self.spend(1);
        let run = self.runner.run(input, Limits { time, output: output_limit(expected) })?;
        self.total_run_time += run.time;
        let judged = JudgedRun::new(self.tools, expected, run, self.harmless_ending.as_deref());
        if judged.failure().is_none() {
            self.passing_time = Some(self.passing_time.unwrap_or(time).min(judged.run.time));
        }
        let is_unknown =
            judged.run.ending == Ending::Stopped(Limit::Time) && time < self.options.timeout;
        let outcome = (!is_unknown).then(|| judged.faults.clone());
        self.known.insert(self.key(input), (outcome, judged.run.time));
        Ok(judged)
    }

    /// Returns the faults for `text`, which must get the answer to `legal`. The program is
    /// run only if no earlier run tells them. Returns `None` if that run cannot be made.
    pub fn outcome(&mut self, text: &str, legal: &str, limit: Duration) -> Option<Outcome> {
        let key = self.key(text.as_bytes());
        let is_final = |(known, _): &(Outcome, _)| known.is_some() || limit < self.options.timeout;
        if !self.known.get(&key).is_some_and(is_final) {
            if !self.has_budget() {
                return None;
            }
            self.run(text.as_bytes(), &self.tools.try_answer(legal)?, limit).ok()?;
        }
        let (outcome, time) = self.known.get(&key)?.clone();
        if outcome.as_ref().is_some_and(|faults| faults.iter().all(Fault::is_format)) {
            self.slowest_pass = self.slowest_pass.max(time);
        }
        Some(outcome)
    }

    fn key(&self, input: &[u8]) -> u64 {
        self.known.hasher().hash_one(input)
    }

    /// Starts the work on one fault.
    pub fn focus_on(&mut self, finding: &Finding) {
        self.failing_time = (finding.fault != Fault::Runaway).then_some(finding.judged.run.time);
        self.deadline = self.elapsed() + DEADLINE;
    }

    pub fn short_limit(&self) -> Duration {
        let usual = self.passing_time.max(self.failing_time).unwrap_or(ASSUMED_TIME);
        (4 * usual + MARGIN).min(self.options.timeout)
    }

    /// Starts a new stage of the work, which may make this many runs.
    pub fn allow(&mut self, runs: usize) {
        (self.runs_left, self.exhausted) = (runs, None);
        self.slowest_pass = Duration::ZERO;
    }

    /// Takes some runs out of the budget.
    pub fn spend(&mut self, runs: usize) {
        self.runs_left = self.runs_left.saturating_sub(runs);
    }

    /// Returns false, and records why, if the budget allows no more runs.
    pub fn has_budget(&mut self) -> bool {
        if self.runs_left == 0 {
            self.exhausted = Some("its limit of runs");
        } else if self.elapsed() > self.deadline {
            self.exhausted = Some("its deadline of three minutes");
        }
        self.exhausted.is_none()
    }

    pub fn elapsed(&self) -> Duration {
        self.runner.elapsed()
    }
}
