//! All that the command line and the tools know of a problem.

use crate::read::{Error, ExactLines, Input, Result};
use crate::support::clue::{Clue, Lab};
use crate::support::paint::Paint;
use crate::support::rng::Rng;
use crate::support::shrink::StillFails;
use std::io::{self, Write};

/// Reads an input and writes its answer.
pub type Solve = fn(&mut Input, &mut dyn Write) -> Result<()>;

pub struct Problem {
    pub name: &'static str,
    /// The UVa number, which works wherever the name does.
    pub number: &'static str,
    pub title: &'static str,
    /// The input and output formats, for `--help`.
    pub help: &'static str,
    /// The statement's sample input.
    pub sample: &'static str,

    pub solve: Solve,
    pub practice: Option<Practice>,
    pub trace: fn(&mut Input, &mut dyn Write, Paint) -> Result<()>,
    pub validate: fn(&mut ExactLines) -> Result<()>,
    pub export: Export,
    pub generate: Generate,
    pub cases: Cases,
    pub explain: Explain,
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

/// What `stress` tries. All of it is legal.
pub struct Cases {
    /// Names and inputs, the simplest first.
    pub named: fn() -> Vec<(String, String)>,
    /// An input of the given size with nothing rare in it.
    pub random: fn(&mut Rng, u64) -> String,
    /// What an input has that the judge's data appears to lack.
    pub rare: fn(input: &[u8]) -> Vec<&'static str>,
}

/// How `stress` and `check` explain a failure. Each input is one that `solve` takes.
pub struct Explain {
    /// Offers ever smaller inputs, until it has no more or is told to stop.
    pub shrink: fn(input: &[u8], StillFails) -> Option<()>,
    /// Whether an output that differs from the answer only in whitespace is wrong all the same.
    pub spacing_misleads: fn(expected: &str, actual: &str) -> bool,
    /// What a wrong answer shows by itself.
    pub read_output: fn(input: &[u8], expected: &str, actual: &str) -> Option<Clue>,
    /// What shows when the program is run on changed inputs.
    pub experiment: fn(input: &[u8], &mut Lab) -> Option<Clue>,
    /// Whether `trace` has anything to draw.
    pub has_steps: fn(input: &[u8]) -> bool,
    /// What an answer is made of, as in "after the last ...".
    pub answer_unit: &'static str,
}

impl Problem {
    /// The answer to an input, if the solver takes it.
    pub fn try_answer(&self, input: &str) -> Option<String> {
        let mut out = Vec::new();
        (self.solve)(&mut Input::new(input.as_bytes()), &mut out).ok()?;
        Some(String::from_utf8_lossy(&out).into())
    }

    /// The answer to an input that is known to be legal.
    pub fn answer(&self, input: &str) -> String {
        self.try_answer(input).expect("our inputs are legal")
    }

    /// The named cases, for `stress`, `generate --suite` and `samples/`.
    pub fn suite(&self) -> Vec<(String, String)> {
        let mut cases = (self.cases.named)();
        cases.push(("statement".into(), self.sample.into()));
        for (name, input) in &mut cases {
            if self.is_rare(input.as_bytes()) {
                name.insert_str(0, "rare-");
            }
        }
        cases
    }

    pub fn simplest(&self) -> String {
        (self.cases.named)().swap_remove(0).1
    }

    pub fn is_rare(&self, input: &[u8]) -> bool {
        !(self.cases.rare)(input).is_empty()
    }

    /// Why `validate` refuses an input, if it does.
    pub fn refusal(&self, input: &[u8]) -> Option<String> {
        match (self.validate)(&mut ExactLines::new(input)) {
            Err(Error::BadInput(fault)) => Some(fault.to_string()),
            _ => None,
        }
    }
}
