//! The inputs to try, in order: the ordinary ones, then random ones, and last
//! the rare ones, so that a failure on those hides nothing.

use super::Options;
use crate::problem::Problem;
use crate::support::rng::Rng;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::vec::IntoIter;

const DEFAULT_RUNS: u64 = 1000;
/// How long the random inputs go on, unless their number is given.
const RANDOM_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Test {
    /// As in "Wrong Answer on ...".
    pub name: String,
    /// The user's file that holds this input.
    pub path: Option<PathBuf>,
    /// Why `validate` refuses the file that this input is, or was shrunk from.
    pub refusal: Option<String>,
    pub input: Vec<u8>,
    pub expected: String,
}

impl Test {
    pub fn new(problem: &Problem, name: &str, input: &str) -> Test {
        Test::with_answer(name, input, problem.answer(input))
    }

    pub fn with_answer(name: &str, input: &str, expected: String) -> Test {
        Test { name: name.into(), path: None, refusal: None, input: input.into(), expected }
    }
}

pub struct Inputs<'a> {
    problem: &'a Problem,
    options: &'a Options<'a>,
    ordinary: IntoIter<Test>,
    rare: IntoIter<Test>,
    rng: Rng,
    random_started: Option<Instant>,
    random_count: u64,
    count: u64,
    pub total: u64,
}

impl<'a> Inputs<'a> {
    pub fn new(problem: &'a Problem, options: &'a Options) -> Self {
        let fixed = Inputs::fixed(problem, options);
        let runs = if options.files.is_empty() { options.runs.unwrap_or(DEFAULT_RUNS) } else { 0 };
        let total = runs.saturating_add(fixed.len() as u64);
        let (rare, ordinary): (Vec<_>, _) =
            fixed.into_iter().partition(|it| problem.is_rare(&it.input));
        Inputs {
            problem,
            options,
            ordinary: ordinary.into_iter(),
            rare: rare.into_iter(),
            rng: Rng::new(options.seed),
            random_started: None,
            random_count: 0,
            count: 0,
            total,
        }
    }

    /// The user's files, or else the edge cases.
    pub fn fixed(problem: &Problem, options: &Options) -> Vec<Test> {
        if !options.files.is_empty() {
            return options.files.clone();
        }
        let test = |(name, input): (String, String)| {
            Test::new(problem, &format!("the case {name}"), &input)
        };
        problem.suite().into_iter().map(test).collect()
    }

    /// What has been run, for when all of it passed.
    pub fn summary(&self) -> String {
        let Inputs { count, random_count: random, .. } = self;
        if !self.options.files.is_empty() {
            return format!("All {count} inputs passed: your own files.");
        }
        let kinds = format!("{} edge cases, and {random} random inputs", count - random);
        let mut text =
            format!("All {count} inputs passed: {kinds} with seed {}.", self.options.seed);
        if *count < self.total {
            text += &format!("\nThe random ones stopped after {RANDOM_TIME:?}; ");
            text += &format!("--runs {DEFAULT_RUNS} runs them all.");
        }
        text
    }

    fn next_random(&mut self) -> Option<Test> {
        let started = *self.random_started.get_or_insert_with(Instant::now);
        let is_late = self.options.runs.is_none() && started.elapsed() > RANDOM_TIME;
        if is_late || self.total - self.count == self.rare.len() as u64 {
            return None;
        }
        // Inputs start small: they are quick to shrink, and no later step hides a slip.
        let largest = (3 + self.random_count / 4).min(5 * self.problem.generate.default_size);
        let size = 1 + self.rng.below(largest as usize) as u64;
        self.random_count += 1;
        Some(Test::new(self.problem, "", &(self.problem.cases.random)(&mut self.rng, size)))
    }
}

impl Iterator for Inputs<'_> {
    type Item = Test;

    fn next(&mut self) -> Option<Test> {
        let mut test =
            self.ordinary.next().or_else(|| self.next_random()).or_else(|| self.rare.next())?;
        self.count += 1;
        if test.path.is_none() {
            test.name = format!("input {} with seed {}", self.count, self.options.seed);
        }
        Some(test)
    }
}
