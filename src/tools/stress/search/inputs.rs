//! Lists the inputs to try: ordinary ones, random ones, and then unusual and rare ones.

use crate::tools::problem::Rarity;
use crate::tools::rng::Rng;
use crate::tools::stress::task::{Options, Task, Test};
use std::time::Duration;
use std::vec::IntoIter;

pub const DEFAULT_RUNS: u64 = 1000;
/// Unless the user gives their number, a slow program gets fewer random inputs: they
/// stop after this time, but never before `FEWEST_RUNS` of them have been tried.
pub const RANDOM_TIME: Duration = Duration::from_secs(10);
const FEWEST_RUNS: u64 = 100;

/// Counts the inputs that have been tried.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub fixed: u64,
    pub random: u64,
    /// The number of inputs that a full search tries.
    pub planned: u64,
}

impl Tally {
    pub fn total(&self) -> u64 {
        self.fixed + self.random
    }
}

pub struct Inputs<'a> {
    task: Task<'a>,
    options: &'a Options,
    early: IntoIter<Test>,
    late: IntoIter<Test>,
    rng: Rng,
    planned_random: u64,
    random_started: Option<Duration>,
    pub tally: Tally,
}

impl<'a> Inputs<'a> {
    pub fn new(task: Task<'a>, options: &'a Options) -> Self {
        let rarity = |test: &Test| (task.tools.rarity)(&test.input);
        let (early, mut late): (Vec<_>, Vec<_>) = task
            .fixed_tests(options)
            .into_iter()
            .partition(|test| rarity(test) == Rarity::Ordinary);
        late.sort_by_cached_key(|test| matches!(rarity(test), Rarity::Rare(_)));
        let planned_random =
            if options.files.is_empty() { options.runs.unwrap_or(DEFAULT_RUNS) } else { 0 };
        let planned = planned_random.saturating_add((early.len() + late.len()) as u64);
        Inputs {
            task,
            options,
            early: early.into_iter(),
            late: late.into_iter(),
            rng: Rng::new(options.seed),
            planned_random,
            random_started: None,
            tally: Tally { planned, ..Tally::default() },
        }
    }

    /// `now` is the time on the runner's clock.
    pub fn next(&mut self, now: Duration) -> Option<Test> {
        if self.early.len() == 0 && self.wants_random(now) {
            return Some(self.random());
        }
        let test = self.early.next().or_else(|| self.late.next())?;
        self.tally.fixed += 1;
        Some(test)
    }

    fn wants_random(&mut self, now: Duration) -> bool {
        let time = now - *self.random_started.get_or_insert(now);
        let may_stop = self.options.runs.is_none() && self.tally.random >= FEWEST_RUNS;
        self.tally.random < self.planned_random && !(may_stop && time > RANDOM_TIME)
    }

    /// The inputs start small, because in a long one a later step can undo a mistake.
    fn random(&mut self) -> Test {
        let largest = (3 + self.tally.random / 4).min(self.task.tools.largest_random_size);
        let size = 1 + self.rng.below(largest as usize) as u64;
        self.tally.random += 1;
        let name = format!("random input {} with seed {}", self.tally.random, self.options.seed);
        self.task.test(&name, &(self.task.tools.random_input)(&mut self.rng, size))
    }
}
