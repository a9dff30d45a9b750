//! Reads one puzzle's moves, up to the closing `0`.

use super::scan::skip_moves;
use crate::read::{is_printable, is_whitespace, pasted, quote, Input, Result, QUOTE_LIMIT};

/// More unprintable bytes than this in one puzzle are not a typo.
const UNPRINTABLE_LIMIT: usize = 1000;

#[derive(Default)]
pub struct MoveReader {
    warned: bool,
    unprintable: usize,
}

impl MoveReader {
    /// Returns the next move's letter, even a wrong one, or `None` at the closing `0`.
    #[inline(always)]
    pub fn next_letter(&mut self, input: &mut Input) -> Result<Option<u8>> {
        match input.skip_whitespace()? {
            Some(letter @ (b'0' | b'A' | b'B' | b'L' | b'R')) => {
                input.advance(1);
                Ok((letter != b'0').then_some(letter))
            }
            Some(other) => self.foreign_letter(input, other).map(Some),
            None => Err(input.error("the end of the input", "more moves or the closing \"0\"")),
        }
    }

    /// Passes over the moves that follow an illegal one, and still checks them.
    pub fn skip_to_zero(&mut self, input: &mut Input) -> Result<()> {
        loop {
            input.advance(skip_moves(input.rest(), self.warned));
            if self.next_letter(input)?.is_none() {
                return Ok(());
            }
        }
    }

    /// Skips what is left of the line after the closing `0`.
    #[inline(always)]
    pub fn finish_line(&mut self, input: &mut Input) -> Result<()> {
        while let Some(byte) = input.peek()?.filter(|&byte| byte != b'\n') {
            if !is_whitespace(byte) {
                return self.skip_text(input);
            }
            input.advance(1);
        }
        Ok(())
    }

    #[cold]
    fn skip_text(&mut self, input: &mut Input) -> Result<()> {
        let mut text = Vec::new();
        while let Some(byte) = input.peek()?.filter(|&byte| byte != b'\n') {
            if text.len() <= QUOTE_LIMIT {
                text.push(byte);
            }
            self.take(input, byte)?;
        }
        if !pasted::before_fence(&text).is_empty() {
            input.warn(format!("skipped {} after the \"0\"", quote(&text)));
        }
        Ok(())
    }

    /// Warns only once for each puzzle, since after a forgotten `0` a whole board follows.
    #[cold]
    fn foreign_letter(&mut self, input: &mut Input, letter: u8) -> Result<u8> {
        self.take(input, letter)?;
        if !std::mem::replace(&mut self.warned, true) {
            // The first byte of a UTF-8 character tells how many bytes it has.
            let length = letter.leading_ones().max(1) as usize;
            let mut character = [letter; 4];
            for byte in &mut character[1..length] {
                *byte = input.rest()[0];
                input.advance(1);
            }
            input.warn(NotAMove(&character[..length]));
        }
        Ok(letter)
    }

    /// Skips a stray byte, but refuses input that looks binary, because it might never end.
    fn take(&mut self, input: &mut Input, byte: u8) -> Result<()> {
        input.advance(1);
        self.unprintable += usize::from(!is_printable(byte) && !is_whitespace(byte));
        if self.unprintable > UNPRINTABLE_LIMIT {
            return Err(input.error("binary data", "moves as text"));
        }
        Ok(())
    }
}

/// The message about a character that is not a move. It is formatted only if it is shown.
pub struct NotAMove<'a>(pub &'a [u8]);

impl std::fmt::Display for NotAMove<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} is not a move (A, B, L or R): a typo, or a forgotten \"0\"?", quote(self.0))
    }
}
