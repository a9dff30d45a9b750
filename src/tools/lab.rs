//! Experiments: runs of the user's program on changed inputs.
//!
//! The helpers return `Some` only if they saw what their name says. An experiment
//! is therefore a chain of `?` that ends in its clues, and it cannot reach a claim
//! without the runs that support it.

use super::clue::{cause, Clue};
use crate::tools::shrink::least_failing;
use std::fmt::Display;

/// The result of one run. Faults of format do not count as failures here.
#[derive(Clone, Copy, PartialEq)]
pub enum Trial {
    Passed,
    Failed,
    /// The run missed a shortened time limit, or it was not made at all.
    Unknown,
}

pub trait Lab {
    /// Runs the program on `text` with a shortened time limit, and expects the answer to
    /// `input`. The two differ if an experiment breaks the input format on purpose.
    fn run_briefly(&mut self, text: &str, input: &str) -> Trial;

    /// Runs the program with the full time limit.
    fn run_fully(&mut self, input: &str) -> Trial;

    /// Returns the content of the program's output, if the program finishes.
    fn output_for(&mut self, input: &str) -> Option<String>;
}

impl dyn Lab + '_ {
    pub fn passes(&mut self, input: impl Display) -> Option<()> {
        let input = input.to_string();
        self.passes_rewritten(&input, &input)
    }

    pub fn passes_rewritten(&mut self, text: &str, input: &str) -> Option<()> {
        require(self.run_briefly(text, input) == Trial::Passed)
    }

    pub fn fails(&mut self, input: impl Display) -> Option<()> {
        require(self.run_fully(&input.to_string()) == Trial::Failed)
    }

    /// Finds a size in `sizes` at which `make(size)` passes while `make(size + 1)` fails.
    pub fn last_passing<T: Display>(
        &mut self,
        sizes: std::ops::Range<usize>,
        make: impl Fn(usize) -> T,
    ) -> Option<usize> {
        require(!sizes.is_empty() && self.passes(make(sizes.end)).is_none())?;
        self.passes(make(sizes.start))?;
        let fails = |extra| Some(self.passes(make(sizes.start + extra)).is_none());
        let last = sizes.start + least_failing(sizes.len(), fails)?.checked_sub(1)?;
        self.passes(make(last))?;
        self.fails(make(last + 1))?;
        Some(last)
    }

    /// The first experiment of every problem. `tidy` is `input` in the statement's format.
    pub fn passes_when_tidy(&mut self, input: &[u8], tidy: String) -> Option<Vec<Clue>> {
        require(input != tidy.as_bytes())?;
        self.passes(tidy)?;
        Some(vec![cause("it passes when the same input is laid out as the statement asks.")])
    }
}

/// Ends an experiment, through `?`, unless the condition is true.
pub fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
