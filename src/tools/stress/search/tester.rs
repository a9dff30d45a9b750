//! Runs the program on a test and judges the run. It remembers how earlier runs ended
//! and how long they took.

use crate::tools::stress::compare::{output_limit, Fault, JudgedRun};
use crate::tools::stress::run::{Limits, RunError, Runner};
use crate::tools::stress::task::{Options, Task};
use std::time::Duration;

/// The usual time of a run is the median of this many first runs.
const RUNS_TIMED: usize = 50;

pub struct Tester<'a> {
    pub task: Task<'a>,
    pub options: &'a Options,
    runner: &'a mut dyn Runner,
    /// The signature of a bad ending that the search has seen after a right answer.
    pub harmless_ending: Option<String>,
    /// The times of the first runs that ended by themselves, in ascending order.
    times: Vec<Duration>,
}

impl<'a> Tester<'a> {
    pub fn new(task: Task<'a>, options: &'a Options, runner: &'a mut dyn Runner) -> Self {
        Tester { task, options, runner, harmless_ending: None, times: Vec::new() }
    }

    pub fn test(
        &mut self,
        input: &[u8],
        expected: &str,
        time: Duration,
    ) -> Result<JudgedRun, RunError> {
        let run = self.runner.run(input, Limits { time, output: output_limit(expected) })?;
        let judged =
            JudgedRun::new(self.task.tools, expected, run, self.harmless_ending.as_deref());
        if !judged.faults.contains(&Fault::Runaway) && self.times.len() < RUNS_TIMED {
            self.times.push(judged.run.time);
            self.times.sort();
        }
        Ok(judged)
    }

    pub fn usual_time(&self) -> Option<Duration> {
        self.times.get(self.times.len() / 2).copied()
    }

    pub fn elapsed(&self) -> Duration {
        self.runner.elapsed()
    }
}
