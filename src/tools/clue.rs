//! What a problem is told about a failed run, and what it can say in return.

use crate::tools::text::{lines_with_text, quote_text, same_letters};

/// One line of a report's explanation.
#[derive(Clone)]
pub enum Clue {
    /// Something that was seen, in the output or in another run. It claims no more.
    Cause(String),
    /// A guess at the mistake, worded as a guess.
    Hint(String),
}

pub fn cause(text: impl Into<String>) -> Clue {
    Clue::Cause(text.into())
}

pub fn hint(text: impl Into<String>) -> Clue {
    Clue::Hint(text.into())
}

pub fn wrong_line(printed: &str, expected: &str) -> Clue {
    let [printed, expected] = [printed, expected].map(quote_text);
    cause(format!("it prints {printed} where the answer has {expected}."))
}

pub struct Evidence<'a> {
    pub input: &'a [u8],
    pub expected: &'a str,
    /// The output without prompts, debug lines and hidden characters.
    pub content: &'a str,
    /// A line that does not look like part of an answer, and was printed in place of the
    /// first missing line. It is not in `content`.
    pub substitute: Option<&'a str>,
    pub progress: Progress,
}

/// How far the program got.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Finished,
    /// It ended with an error, such as an exception, after writing out its output.
    Aborted,
    /// It was stopped by a signal or a limit, so output that it had buffered is lost.
    Killed,
}

/// The first line of the content that differs from the answer in more than format.
pub struct Mismatch<'a> {
    /// The number of non-empty lines before it.
    pub index: usize,
    /// `None` if the output goes on after the whole answer.
    pub expected: Option<&'a str>,
    /// `None` if the output stops early.
    pub printed: Option<&'a str>,
}

pub fn first_mismatch<'a>(expected: &'a str, content: &'a str) -> Option<Mismatch<'a>> {
    let (mut expected, mut printed) = (lines_with_text(expected), lines_with_text(content));
    let mut index = 0;
    loop {
        match (expected.next(), printed.next()) {
            (None, None) => return None,
            (Some(one), Some(other)) if same_letters(one, other) => index += 1,
            (expected, printed) => return Some(Mismatch { index, expected, printed }),
        }
    }
}

impl Evidence<'_> {
    pub fn mismatch(&self) -> Option<Mismatch<'_>> {
        first_mismatch(self.expected, self.content)
    }

    /// Returns true if every line of the answer was printed, whatever came after them.
    pub fn has_whole_answer(&self) -> bool {
        self.mismatch().map_or(true, |mismatch| mismatch.expected.is_none())
    }
}
