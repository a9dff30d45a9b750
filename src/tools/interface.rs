//! What a problem gives to the tools.

use super::exact_lines::ExactLines;
use super::experiment::Experiment;
use super::paint::Paint;
use super::rng::Rng;
use crate::read::{Input, Result};
use std::io::{self, Write};

/// Reads an input and writes its answer.
pub type Solve = fn(&mut Input, &mut dyn Write) -> Result<()>;
/// Tries a smaller input, and keeps it if it fails in the same way. Returns whether it
/// was kept, or `None` if shrinking must stop.
pub type KeepIfFailing<'a> = &'a mut dyn FnMut(&str) -> Option<bool>;

/// A function here that takes an input as bytes may assume that the solver accepts it.
pub struct Tools {
    pub solve: Solve,
    /// Reads an input and draws every step of solving it.
    pub trace: fn(&mut Input, &mut dyn Write, Paint) -> Result<()>,
    pub has_steps: fn(input: &[u8]) -> bool,
    pub validate: fn(&mut ExactLines) -> Result<()>,
    /// Writes one legal input of the given size.
    pub generate: fn(&mut Rng, u64, &mut dyn Write) -> io::Result<()>,
    pub default_size: u64,

    // The inputs that `stress` tries.
    /// Returns names and legal inputs. The first input is the simplest.
    pub named_cases: fn() -> Vec<(String, String)>,
    /// Returns an ordinary legal input of the given size.
    pub random_input: fn(&mut Rng, u64) -> String,
    pub largest_random_size: u64,
    pub rarity: fn(input: &[u8]) -> Rarity,

    // How it compares an output with the answer.
    /// Returns true if a line has the form of a line of an answer, whether right or wrong.
    pub is_answer_line: fn(&str) -> bool,
    /// Returns true if an output that differs only in whitespace still has wrong content.
    pub spacing_changes_content: fn(expected: &str, actual: &str) -> bool,
    /// What an answer lists, as in "after the last position".
    pub answer_unit: &'static str,

    // How it shrinks and explains a failure.
    /// Offers smaller and smaller inputs, until it has no more or is told to stop.
    pub shrink: fn(input: &[u8], KeepIfFailing) -> Option<()>,
    pub experiments: &'static [Experiment],
    /// A sentence on the usual mistakes of a program that fails on the simplest input.
    pub reading_mistakes: &'static str,
}

/// Inputs are tried in this order, because a failure on an ordinary one matters most.
#[derive(PartialEq, PartialOrd)]
pub enum Rarity {
    Ordinary,
    /// The judge's data may have such an input, but many programs fail only on it.
    Unusual,
    /// The input has these legal features, which the judge's data appears to lack.
    Rare(Vec<&'static str>),
}

impl Tools {
    /// Returns the answer to an input, or `None` if the solver refuses the input.
    pub fn try_answer(&self, input: &str) -> Option<String> {
        let mut out = Vec::new();
        (self.solve)(&mut Input::new(input.as_bytes()), &mut out).ok()?;
        Some(String::from_utf8_lossy(&out).into())
    }

    /// Returns the answer to an input that is known to be legal.
    pub fn answer(&self, input: &str) -> String {
        self.try_answer(input).expect("our inputs are legal")
    }
}
