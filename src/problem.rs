//! All that the command line and the tools know of a problem.

use crate::read::ExactLines;
use crate::read::{Input, Result};
use crate::support::paint::Paint;
use crate::support::rng::Rng;
use std::io::{self, Write};

/// Reads an input and writes its answer.
pub type Solve = fn(&mut Input, &mut dyn Write) -> Result<()>;
/// Writes one legal input of the given size.
pub type Generate = fn(&mut Rng, u64, &mut dyn Write) -> io::Result<()>;
/// Says whether a smaller input fails in the same way.
pub type StillFails<'a> = &'a mut dyn FnMut(&str) -> bool;

pub struct Problem {
    pub name: &'static str,
    /// The UVa number, which works wherever the name does.
    pub number: &'static str,
    pub title: &'static str,
    /// The input and output formats, for `--help`.
    pub help: &'static str,
    /// The statement's input and its answer.
    pub sample: [&'static str; 2],

    pub solve: Solve,
    pub practice: Option<Solve>,
    pub trace: fn(&mut Input, &mut dyn Write, Paint) -> Result<()>,
    pub validate: fn(&mut ExactLines) -> Result<()>,

    pub rust: &'static str,
    pub c: &'static str,

    pub generate: Generate,
    /// The size to generate when none is given.
    pub usual_size: u64,
    pub edge_cases: fn() -> Vec<String>,
    /// Gives a smaller input for which the callback held, or else the same one.
    pub shrink: fn(&str, StillFails) -> String,
    /// Whether an output that differs from the answer only in whitespace is wrong all the same.
    pub spacing_misleads: fn(expected: &str, actual: &str) -> bool,
    /// What an answer is made of, as in "after the last ...".
    pub answer_unit: &'static str,
    /// A sentence on a wrong answer, from the first pair of lines that differ.
    pub explain: fn(input: &str, expected: &str, actual: &str) -> Option<String>,
}

impl Problem {
    /// The answer to an input that the tools made.
    pub fn answer(&self, input: &str) -> String {
        let mut out = Vec::new();
        (self.solve)(&mut Input::new(input.as_bytes()), &mut out).expect("our inputs are legal");
        String::from_utf8_lossy(&out).into()
    }
}

/// Collects what a generator writes.
pub fn generated(generate: Generate, rng: &mut Rng, size: u64) -> String {
    let mut out = Vec::new();
    generate(rng, size, &mut out).expect("a Vec takes every write");
    String::from_utf8_lossy(&out).into()
}
