//! The parser's fast path: one whole command, in any spacing and letter case.
//!
//! A file spaces all its lines alike, so the processor guesses the branches on
//! whitespace well. It cannot guess the words or the lengths of the numbers, so
//! those are read four bytes at once, with no branch.

use super::world::Command;
use crate::read::is_whitespace;

/// The command that opens `text` and its length, or `None` to leave it to `parse`.
#[inline(always)]
pub fn scan_command(text: &[u8]) -> Option<(Command, usize)> {
    let mut words = Words { text: text.first_chunk()?, at: 0 };
    let clear_a = words.keyword(b"move", b"pile")?;
    let a = words.number()?;
    let clear_b = words.keyword(b"onto", b"over")?;
    let b = words.number()?;
    Some((Command { a, b, clear_a, clear_b }, words.at.into()))
}

struct Words<'a> {
    /// Long enough for a word at any `u8`, so no index needs a check.
    text: &'a [u8; 260],
    at: u8,
}

impl Words<'_> {
    /// Takes one of two words, and says whether it was the first.
    #[inline(always)]
    fn keyword(&mut self, first: &[u8; 4], second: &[u8; 4]) -> Option<bool> {
        // A capital differs from its small letter only in the bit 0x20.
        let word = self.next_four()? | each(0x20);
        let [off_first, off_second] =
            [first, second].map(|keyword| word ^ u32::from_le_bytes(*keyword));
        self.end_word(4)?;
        // The product is zero if either is. An `||` or `|` would be built as a branch.
        (u64::from(off_first) * u64::from(off_second) == 0).then_some(off_first == 0)
    }

    /// Takes a number of one to four digits.
    #[inline(always)]
    fn number(&mut self) -> Option<usize> {
        // `^ b'0'` turns a digit into its value, and any other byte into 10 or more.
        let values = self.next_four()? ^ each(b'0');
        // Such a byte has its top bit set, or gets it when 118 is added.
        let others = (values | values.wrapping_add(each(118))) & each(0x80);
        let length = others.trailing_zeros() / 8;
        self.end_word(length as u8)?;
        // The shift drops what follows the digits, and pads them with zeros in front.
        let digits = values.checked_shl(8 * (4 - length))?;
        // One product joins the digits in pairs, and another joins the pairs.
        let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff;
        Some((pairs.wrapping_mul((100 << 16) + 1) >> 16) as usize)
    }

    /// Skips whitespace, and shows the next four bytes with the first one lowest.
    #[inline(always)]
    fn next_four(&mut self) -> Option<u32> {
        while is_whitespace(self.text[usize::from(self.at)]) {
            self.at = self.at.checked_add(1)?;
        }
        Some(u32::from_le_bytes(*self.text[self.at.into()..].first_chunk()?))
    }

    /// Takes a word, and the whitespace that must end it.
    #[inline(always)]
    fn end_word(&mut self, length: u8) -> Option<()> {
        let after = self.text[usize::from(self.at) + usize::from(length)];
        self.at = self.at.checked_add(length + 1)?;
        is_whitespace(after).then_some(())
    }
}

const fn each(byte: u8) -> u32 {
    u32::from_le_bytes([byte; 4])
}
