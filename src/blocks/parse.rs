//! Turns the input into world sizes and commands.

use super::world::Command;
use crate::read::{is_whitespace, quote, Error, Input, Result, QUOTE_LIMIT};

pub const MAX_BLOCKS: usize = 10_000;

pub struct Parser<'a, 'source> {
    input: &'a mut Input<'source>,
    /// The last word read; empty at the end of the input.
    word: Vec<u8>,
    first_world: bool,
}

impl<'a, 'source> Parser<'a, 'source> {
    pub fn new(input: &'a mut Input<'source>) -> Self {
        Parser { input, word: Vec::new(), first_world: true }
    }

    /// The number of blocks in the next world, or `None` after the last world.
    pub fn next_world(&mut self) -> Result<Option<usize>> {
        let first = std::mem::replace(&mut self.first_world, false);
        if !first && self.input.interactive {
            return Ok(None);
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
        match self.number_below(MAX_BLOCKS + 1) {
            None => Err(self.unexpected(&format!("the number of blocks, 0 to {MAX_BLOCKS}"))),
            size => Ok(size),
        }
    }

    /// The next command for a world of `size` blocks, or `None` at `quit`.
    #[inline(always)]
    pub fn next_command(&mut self, size: usize) -> Result<Option<Command>> {
        match tidy_command(self.input.rest()) {
            Some((command, length)) if command.a < size && command.b < size => {
                self.input.advance(length);
                Ok(Some(command))
            }
            _ => self.command_by_words(size),
        }
    }

    /// Takes any spacing and letter case, and reports what is wrong.
    #[cold]
    fn command_by_words(&mut self, size: usize) -> Result<Option<Command>> {
        self.read_word()?;
        if self.word.is_empty() {
            self.input.warn("the input ends without \"quit\"");
        }
        if self.word.is_empty() || self.word_is("quit") || self.word_is("exit") {
            return Ok(None);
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
        // Step over the line end, so that the next command can be a tidy one.
        if self.input.rest().starts_with(b"\n") {
            self.input.advance(1);
        }
        Ok(Some(Command { a, b, clear_a, clear_b }))
    }

    fn read_block(&mut self, size: usize) -> Result<usize> {
        self.read_word()?;
        self.number_below(size).ok_or_else(|| match size {
            0 => self.unexpected("no command in a world of 0 blocks"),
            _ => self.unexpected(&format!("a block number, 0 to {}", size - 1)),
        })
    }

    /// Stops inside a word that is too long to be right, for it may never end.
    fn read_word(&mut self) -> Result<()> {
        self.word.clear();
        self.input.skip_whitespace()?;
        while self.word.len() <= QUOTE_LIMIT {
            match self.input.peek()? {
                Some(byte) if !is_whitespace(byte) => self.word.push(byte),
                _ => break,
            }
            self.input.advance(1);
        }
        Ok(())
    }

    fn word_is(&self, keyword: &str) -> bool {
        self.word.eq_ignore_ascii_case(keyword.as_bytes())
    }

    fn number_below(&self, limit: usize) -> Option<usize> {
        number(&self.word).filter(|&value| value < limit && self.word.len() <= QUOTE_LIMIT)
    }

    fn unexpected(&self, expected: &str) -> Error {
        if self.word.is_empty() {
            self.input.error("the end of the input", expected)
        } else {
            self.input.error(&quote(&self.word), expected)
        }
    }
}

/// The value of a word made of digits. One too large to hold stays too large.
pub fn number(word: &[u8]) -> Option<usize> {
    let is_number = !word.is_empty() && word.iter().all(u8::is_ascii_digit);
    let append = |value: usize, digit: &u8| {
        let digit = usize::from(digit - b'0');
        value.saturating_mul(10).saturating_add(digit)
    };
    is_number.then(|| word.iter().fold(0, append))
}

/// Reads a line as a judge writes it, such as `move 12 onto 3`, and gives its
/// length. Commands come in no order that a processor can guess, so the checks
/// are joined with `&` and `|`, which do not branch as `&&` and `||` do.
#[inline(always)]
fn tidy_command(text: &[u8]) -> Option<(Command, usize)> {
    let text = text.get(.."move 12 onto 13\n".len())?;
    let verb = &text[..4];
    let (a, a_end, a_ok) = short_number(text, 4, b' ');
    let place = &text[a_end + 1..a_end + 5];
    let (b, b_end, b_ok) = short_number(text, a_end + 5, b'\n');
    let (clear_a, clear_b) = (verb == b"move", place == b"onto");
    let words_ok = (clear_a | (verb == b"pile")) & (clear_b | (place == b"over"));
    let command = Command { a, b, clear_a, clear_b };
    (words_ok & a_ok & b_ok).then_some((command, b_end + 1))
}

/// Reads a space, one or two digits and `closer`. Gives the number, the index
/// of `closer`, and whether all of that was there.
#[inline(always)]
fn short_number(text: &[u8], at: usize, closer: u8) -> (usize, usize, bool) {
    let long = usize::from(text[at + 2] != closer);
    let first = usize::from(text[at + 1] ^ b'0');
    let last = usize::from(text[at + 1 + long] ^ b'0');
    let end = at + 2 + long;
    let ok = (text[at] == b' ') & (first < 10) & (last < 10) & (text[end] == closer);
    (10 * long * first + last, end, ok)
}
