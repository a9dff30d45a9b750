//! What a report says about why a program fails, and the means of finding out.

use super::shrink::least_failing;
use std::fmt::Display;

#[derive(Default)]
pub struct Clue {
    /// Only what the output or an experiment has shown.
    pub causes: Vec<String>,
    /// A likely guess, worded as one.
    pub hint: Option<String>,
    pub weight: Weight,
}

/// How a clue from the output stands to the experiments.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Weight {
    /// It is the whole fault, and they could only mislead.
    Settles,
    #[default]
    Adds,
    /// It is only a symptom, worth telling if they show nothing.
    Symptom,
}

pub fn cause(text: impl Into<String>) -> Clue {
    Clue { causes: vec![text.into()], ..Clue::default() }
}

impl Clue {
    pub fn hint(self, text: impl Into<String>) -> Clue {
        Clue { hint: Some(text.into()), ..self }
    }

    pub fn weighs(self, weight: Weight) -> Clue {
        Clue { weight, ..self }
    }
}

/// Runs the user's program on changed inputs. `None` means "not shown", so an
/// experiment is a chain of `?` that ends in its sentence.
pub struct Lab<'a> {
    /// Whether the program passes an input, or `None` if that cannot be told in time.
    pub run: &'a mut dyn FnMut(&str) -> Option<bool>,
    /// On the failing input, the program read it and then hung.
    pub hung: bool,
    /// It read that input and printed something, with no crash.
    pub printed: bool,
}

impl Lab<'_> {
    pub fn passes(&mut self, input: impl Display) -> Option<()> {
        holds((self.run)(&input.to_string())?)
    }

    pub fn fails(&mut self, input: impl Display) -> Option<()> {
        holds(!(self.run)(&input.to_string())?)
    }

    /// A size below `size` that passes, where one more fails.
    pub fn limit<T: Display>(&mut self, size: usize, input: impl Fn(usize) -> T) -> Option<usize> {
        self.fails(input(size))?;
        let fails = |size| (self.run)(&input(size).to_string()).map(|passes| !passes);
        least_failing(size, fails)?.checked_sub(1)
    }

    /// The first experiment of every problem. `tidy` is the input as it prints it.
    pub fn tidied(&mut self, input: &[u8], tidy: String) -> Option<Clue> {
        holds(input != tidy.as_bytes())?;
        self.passes(tidy)?;
        Some(cause("it passes when the same input is laid out as the statement asks."))
    }
}

pub fn holds(condition: bool) -> Option<()> {
    condition.then_some(())
}
