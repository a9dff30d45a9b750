//! Turns the input into world sizes and commands, a word at a time.

use super::scan::scan_command;
use super::world::Command;
use crate::read::pasted::{self, DataStart};
use crate::read::{is_whitespace, quote, Error, Input, Result, QUOTE_LIMIT};

const MAX_BLOCKS: usize = 10_000;
/// Only this many fences in a row are skipped, so that endless fences are refused.
const MOST_FENCES: usize = 1000;

/// A world starts with its size, followed by a command word.
const WORLD: DataStart = DataStart {
    lines: 2,
    is_here: |lines| {
        let data = lines.iter().take_while(|line| !pasted::is_label(line));
        let mut words = data.flat_map(|line| line.split_whitespace());
        words.next().is_some_and(|word| number(word.as_bytes()).is_some())
            && words.next().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_alphabetic()))
    },
};

pub struct Parser<'a, 'source> {
    input: &'a mut Input<'source>,
    /// The last word read; empty at the end of the input.
    word: Vec<u8>,
    first_world: bool,
    /// True if the input starts with two numbers. The first is then probably a count of worlds.
    starts_with_count: bool,
}

impl<'a, 'source> Parser<'a, 'source> {
    pub fn new(input: &'a mut Input<'source>) -> Self {
        Parser { input, word: Vec::new(), first_world: true, starts_with_count: false }
    }

    /// Returns the number of blocks in the next world, or `None` after the last world.
    pub fn next_world(&mut self) -> Result<Option<usize>> {
        let first = std::mem::replace(&mut self.first_world, false);
        if first {
            pasted::skip_opening(self.input, &WORLD)?;
        } else if self.input.interactive {
            return Ok(None);
        } else if !self.digit_is_next()? {
            pasted::skip_fences(self.input, &WORLD)?;
        }
        self.read_word()?;
        let unsigned = self.word.strip_prefix(b"-").unwrap_or(&self.word);
        if !first && number(unsigned).is_none() {
            if !self.word.is_empty() {
                let text = quote(&self.word);
                self.input.warn(format!("skipped {text} and all else after \"quit\""));
            }
            return Ok(None);
        }
        let Some(size) = self.number_below(MAX_BLOCKS + 1) else {
            return Err(self.unexpected(&format!("the number of blocks, 0 to {MAX_BLOCKS}")));
        };
        self.starts_with_count = first && self.digit_is_next()?;
        Ok(Some(size))
    }

    /// Returns the next command for a world of `size` blocks, or `None` at `quit`.
    #[inline(always)]
    pub fn next_command(&mut self, size: usize) -> Result<Option<Command>> {
        match scan_command(self.input.rest()) {
            Some((command, length)) if command.a < size && command.b < size => {
                self.input.advance(length);
                Ok(Some(command))
            }
            _ => self.command_by_words(size),
        }
    }

    /// The slow path. It refills the buffer as needed, and says what is wrong with a command.
    #[cold]
    fn command_by_words(&mut self, size: usize) -> Result<Option<Command>> {
        self.read_word()?;
        if self.word.is_empty() {
            self.input.warn("the input ends without \"quit\"");
        }
        if self.word.is_empty() || self.word_is("quit") || self.word_is("exit") {
            return Ok(None);
        }
        if self.starts_with_count && number(&self.word).is_some() {
            return Err(self.unexpected(&format!("a command; {}", pasted::NO_COUNT)));
        }
        let clear_a = self.word_is("move");
        if !clear_a && !self.word_is("pile") {
            return Err(self.unexpected("\"move\", \"pile\" or \"quit\""));
        }
        let a = self.read_block(size)?;
        self.read_word()?;
        let clear_b = self.word_is("onto");
        if !clear_b && !self.word_is("over") {
            return Err(self.unexpected("\"onto\" or \"over\""));
        }
        let b = self.read_block(size)?;
        Ok(Some(Command { a, b, clear_a, clear_b }))
    }

    fn read_block(&mut self, size: usize) -> Result<usize> {
        self.read_word()?;
        self.number_below(size).ok_or_else(|| match size {
            0 => self.unexpected("no command in a world of 0 blocks"),
            _ => self.unexpected(&format!("a block number, 0 to {}", size - 1)),
        })
    }

    /// Reads the next word into `self.word`, skipping Markdown fences. A word that is
    /// too long to be valid is cut short, because it might never end.
    fn read_word(&mut self) -> Result<()> {
        self.word.clear();
        let mut fences = 0;
        while self.word.is_empty() && self.input.skip_whitespace()?.is_some() {
            while let Some(byte) = self.input.peek()?.filter(|&byte| !is_whitespace(byte)) {
                self.word.push(byte);
                self.input.advance(1);
                if self.word.len() > QUOTE_LIMIT {
                    return Ok(());
                }
            }
            if fences < MOST_FENCES {
                self.word.truncate(pasted::before_fence(&self.word).len());
                fences += 1;
            }
        }
        Ok(())
    }

    fn digit_is_next(&mut self) -> Result<bool> {
        Ok(self.input.skip_whitespace()?.is_some_and(|byte| byte.is_ascii_digit()))
    }

    fn word_is(&self, keyword: &str) -> bool {
        self.word.eq_ignore_ascii_case(keyword.as_bytes())
    }

    fn number_below(&self, limit: usize) -> Option<usize> {
        number(&self.word).filter(|&value| value < limit && self.word.len() <= QUOTE_LIMIT)
    }

    fn unexpected(&mut self, expected: &str) -> Error {
        if self.word.is_empty() {
            return self.input.error("the end of the input", expected);
        }
        let cause = pasted::likely_cause(&self.word);
        self.input.error(&quote(&self.word), &format!("{expected}{cause}"))
    }
}

/// Parses a word made only of digits. A number that would overflow becomes `usize::MAX`.
pub fn number(word: &[u8]) -> Option<usize> {
    let is_number = !word.is_empty() && word.iter().all(u8::is_ascii_digit);
    let append = |value: usize, digit: &u8| {
        let digit = usize::from(digit - b'0');
        value.saturating_mul(10).saturating_add(digit)
    };
    is_number.then(|| word.iter().fold(0, append))
}
