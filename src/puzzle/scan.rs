//! The fast paths for a board and for its moves.
//!
//! A file indents, pads and ends all its rows alike. So that whitespace is learnt
//! from one row, and then checked a whole line at a time.

use super::board::{Board, BLANK, SIDE};
use crate::read::{is_line_end, is_printable};

const LINE_LIMIT: usize = 32;

/// The whitespace around a row.
#[derive(Clone, Copy)]
pub struct Layout {
    margin: usize,
    line_length: usize,
    line: [u8; LINE_LIMIT],
    /// All ones for a byte that every line shares, and zero for a cell or past the end.
    shared: [u8; LINE_LIMIT],
}

impl Layout {
    /// The layout of the row that opens `text` after `margin` bytes of whitespace.
    pub fn of(text: &[u8], margin: usize) -> Option<Layout> {
        let line: [u8; LINE_LIMIT] = *text.first_chunk()?;
        let after_cells = line.get(margin + SIDE..)?;
        let padding = after_cells.iter().take_while(|byte| b" \t".contains(byte)).count();
        let ends = after_cells[padding..].iter().take_while(|&&byte| is_line_end(byte)).count();
        let line_length = margin + SIDE + padding + ends;

        let mut shared = [0; LINE_LIMIT];
        shared[..margin].fill(0xff);
        shared[margin + SIDE..line_length].fill(0xff);
        (ends > 0).then_some(Layout { margin, line_length, line, shared })
    }

    /// Loads the board that opens `text`, and gives its length.
    #[inline(always)]
    pub fn scan(&self, text: &[u8], board: &mut Board) -> Option<usize> {
        let start = text.iter().position(|&byte| !is_line_end(byte))?;
        let text: &[u8; (SIDE + 1) * LINE_LIMIT] = text[start..].first_chunk()?;
        // Neither `min` changes a value. They spare every index its check.
        let (length, margin) = (self.line_length.min(LINE_LIMIT), self.margin.min(LINE_LIMIT));
        let mut rows = [&[0; SIDE]; SIDE];
        let mut changed = [0; LINE_LIMIT];
        for (row, cells) in rows.iter_mut().enumerate() {
            let line = &text[row * length..];
            for (at, byte) in line[..LINE_LIMIT].iter().enumerate() {
                changed[at] |= (byte ^ self.line[at]) & self.shared[at];
            }
            *cells = line[margin..].first_chunk()?;
        }
        if changed != [0; LINE_LIMIT] {
            return None;
        }
        *board = Board { blank: only_blank(rows)?, grid: rows.map(|row| *row) };
        Some(start + SIDE * length)
    }
}

/// Returns the place of the one cell that is not a tile, if that is the blank. It can be
/// anywhere, so each row is checked as one number, with no branch on a cell.
#[inline(always)]
fn only_blank(rows: [&[u8; SIDE]; SIDE]) -> Option<(usize, usize)> {
    let each = |byte| u64::from_le_bytes([byte, byte, byte, byte, byte, 0, 0, 0]);
    // A byte for each column, with a bit for each row that has no tile there.
    let mut others = 0;
    for (row, &&[a, b, c, d, e]) in rows.iter().enumerate() {
        let cells = u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]);
        // These set a byte's top bit if it is above `~` or below `!`.
        let (high, low) = (cells | (cells + each(0x7f - b'~')), !(cells + each(0x80 - b'!')));
        others |= ((high | low) & each(0x80)) >> (7 - row);
    }
    let bit = others.trailing_zeros() as usize;
    let (row, column) = (bit % 8, bit / 8);
    (others.is_power_of_two() && rows[row][column] == BLANK).then_some((row, column))
}

/// Plays the legal moves that open `text`, and returns how many bytes they took. The last
/// few bytes of `text` are left to the slow path.
///
/// The board gets them in groups of a fixed size, for which the compiler unrolls its loop.
#[inline(always)]
pub fn play_moves(text: &[u8], board: &mut Board) -> usize {
    const GROUP: usize = 16;
    let mut length = 0;
    for group in text.chunks_exact(GROUP) {
        let played = board.play(group);
        length += played;
        if played < GROUP {
            break;
        }
    }
    length
}

/// Returns how many bytes of moves open `text`, for a puzzle that has had an illegal move.
/// With `any_letter`, letters that are not moves count too. The rest is left to the slow path.
#[inline(always)]
pub fn skip_moves(text: &[u8], any_letter: bool) -> usize {
    let is_move = |byte| b"ABLR \n\r".iter().fold(false, |found, &one| found | (one == byte));
    let is_text = |byte| is_move(byte) | (is_printable(byte) & (byte != b'0'));
    match any_letter {
        false => count_while(text, is_move),
        true => count_while(text, is_text),
    }
}

/// Counts the leading bytes that pass `test`, but looks only at whole groups of bytes.
/// The inner loop has no branch, so the compiler makes it test 16 bytes at a time.
#[inline(always)]
fn count_while(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    const GROUP: usize = 64;
    let mut count = 0;
    for group in bytes.chunks_exact(GROUP) {
        let mut passed = GROUP as u8;
        for (at, &byte) in group.iter().enumerate() {
            passed = passed.min(if test(byte) { u8::MAX } else { at as u8 });
        }
        count += usize::from(passed);
        if usize::from(passed) < GROUP {
            break;
        }
    }
    count
}
