//! What the rest of the program needs from a problem.
//!
//! The command line needs only a name and a solver. Each tool needs a part of its
//! own, and every such part is optional: a tool whose part is missing says that it
//! does not support the problem.

use super::clue::{Clue, Evidence};
use super::exact_lines::ExactLines;
use super::lab::Lab;
use crate::read::{Error, Input, Result};
use crate::tools::paint::Paint;
use crate::tools::rng::Rng;
use std::io::{self, Write};

/// Reads an input and writes its answer.
pub type Solve = fn(&mut Input, &mut dyn Write) -> Result<()>;
/// Reads an input and draws every step of solving it.
pub type Trace = fn(&mut Input, &mut dyn Write, Paint) -> Result<()>;
/// Tries a smaller input, and keeps it if it fails in the same way. Returns whether it
/// was kept, or `None` if shrinking must stop.
pub type KeepIfFailing<'a> = &'a mut dyn FnMut(&str) -> Option<bool>;

pub struct Problem {
    pub name: &'static str,
    /// The UVa number, which works wherever the name does.
    pub number: &'static str,
    pub title: &'static str,
    pub solve: Solve,
    pub tools: Tools,
}

pub struct Tools {
    pub help: Option<Help>,
    pub practice: Option<Practice>,
    pub trace: Option<Trace>,
    pub validate: Option<fn(&mut ExactLines) -> Result<()>>,
    pub export: Option<Export>,
    pub generate: Option<Generate>,
    /// Also used by `check` and by `generate --suite`.
    pub stress: Option<StressTools>,
}

pub struct Help {
    /// Describes the input and the output.
    pub rules: &'static str,
    /// The statement's sample input.
    pub sample: &'static str,
}

pub struct Practice {
    /// Returns what a person at a terminal sees before typing.
    pub introduction: fn() -> String,
    pub play: Solve,
}

pub struct Export {
    pub rust: &'static str,
    pub c: &'static str,
}

pub struct Generate {
    /// Writes one legal input of the given size.
    pub write: fn(&mut Rng, u64, &mut dyn Write) -> io::Result<()>,
    pub default_size: u64,
}

/// A function here may assume that the solver accepts any input that it is given.
pub struct StressTools {
    /// Returns names and legal inputs, from the simplest one to the statement's sample.
    pub named_cases: fn() -> Vec<(String, String)>,
    /// Returns an ordinary legal input of the given size.
    pub random_input: fn(&mut Rng, u64) -> String,
    pub largest_random_size: u64,
    pub rarity: fn(input: &[u8]) -> Rarity,

    /// Returns true if a line has the form of a line of an answer, whether right or wrong.
    pub is_answer_line: fn(&str) -> bool,
    /// Returns true if an output that differs only in whitespace still has wrong content.
    pub spacing_changes_content: fn(expected: &str, actual: &str) -> bool,
    /// Offers smaller and smaller inputs, until it has no more or is told to stop.
    pub shrink: fn(input: &[u8], KeepIfFailing) -> Option<()>,
    /// Says why a run failed, from its output and from experiments.
    pub explain: fn(&Evidence, &mut dyn Lab) -> Vec<Clue>,

    /// Returns true if `trace` would have a step to draw.
    pub has_steps: fn(input: &[u8]) -> bool,
    /// The last line of an input, such as `quit`.
    pub terminator: &'static str,
    /// What an answer lists, as in "after the last position".
    pub answer_unit: &'static str,
}

/// Inputs are tried in this order, so that a failure on an unusual one hides no other.
#[derive(PartialEq)]
pub enum Rarity {
    Ordinary,
    /// The judge's data may have such an input, but many programs fail only on it.
    Unusual,
    /// The input has these legal features, which the judge's data appears to lack.
    Rare(Vec<&'static str>),
}

impl Rarity {
    /// Returns true if an input of this rarity is tried no later than one of the other.
    pub fn is_within(&self, other: &Rarity) -> bool {
        self == other || *self == Rarity::Ordinary || matches!(other, Rarity::Rare(_))
    }
}

impl Tools {
    pub const NONE: Tools = Tools {
        help: None,
        practice: None,
        trace: None,
        validate: None,
        export: None,
        generate: None,
        stress: None,
    };
}

impl Problem {
    pub const fn new(
        name: &'static str,
        number: &'static str,
        title: &'static str,
        solve: Solve,
    ) -> Problem {
        Problem { name, number, title, solve, tools: Tools::NONE }
    }

    pub const fn with(self, tools: Tools) -> Problem {
        Problem { tools, ..self }
    }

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

    /// Returns the reason why `validate` refuses an input, if it does.
    pub fn validation_error(&self, input: &[u8]) -> Option<String> {
        match (self.tools.validate?)(&mut ExactLines::new(input)) {
            Err(Error::BadInput(message)) => Some(message.to_string()),
            _ => None,
        }
    }
}
