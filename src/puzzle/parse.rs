//! Turns the input into boards and moves.

use super::board::{Board, BLANK, SIDE, TEXT_SIZE};
use crate::read::{is_whitespace, quote, Input, Result, QUOTE_LIMIT};

/// More unprintable bytes than this in one puzzle are not a typo.
const UNPRINTABLE_LIMIT: usize = 1000;
const ONE_BLANK: &str = "exactly one (the blank is a space)";

/// Loads the next board, or returns false after the last. `first` rules out an
/// empty input.
#[inline(always)]
pub fn read_board(input: &mut Input, board: &mut Board, first: bool) -> Result<bool> {
    match tidy_board(input.rest()) {
        Some(blank) => {
            board.load(&input.rest()[..TEXT_SIZE], blank);
            input.advance(TEXT_SIZE);
            Ok(true)
        }
        None => board_by_rows(input, board, first),
    }
}

/// Finds the blank, if the text opens with a board as a judge writes it. A loop
/// over 32 bytes with no early exit lets the compiler check many at once.
#[inline(always)]
fn tidy_board(text: &[u8]) -> Option<usize> {
    let text = text.get(..32)?;
    let (mut tiles, mut blanks, mut blank) = (0u8, 0u8, 0u8);
    for (i, &byte) in (0..).zip(text) {
        let inside = usize::from(i) < TEXT_SIZE;
        tiles += u8::from(inside & byte.is_ascii_graphic());
        blanks += u8::from(inside & (byte == BLANK));
        blank |= u8::from(inside & (byte == BLANK)) * i;
    }
    let rows_end = text.chunks_exact(SIDE + 1).all(|row| row[SIDE] == b'\n');
    (rows_end && tiles == 24 && blanks == 1).then_some(blank.into())
}

/// Takes short and padded rows and empty lines, and reports what is wrong.
#[cold]
fn board_by_rows(input: &mut Input, board: &mut Board, first: bool) -> Result<bool> {
    let mut text = Vec::with_capacity(TEXT_SIZE);
    let mut line = Vec::with_capacity(QUOTE_LIMIT + 2);
    let mut blank = None;
    for row in 1..=SIDE {
        let tiles = read_line(input, &mut line)?;
        let closing = tiles == 1 && line.iter().any(|byte| b"Zz".contains(byte));
        if row == 1 && closing {
            return Ok(false);
        }
        if row == 1 && tiles == 0 && !first {
            input.warn("the input ends without \"Z\"");
            return Ok(false);
        }
        if tiles == 0 {
            return Err(input.error("the end of the input", &format!("row {row} of a board")));
        }
        let cells = row_cells(input, &line, row)?;
        for column in (0..SIDE).filter(|&column| cells[column] == BLANK) {
            if blank.replace(text.len() + column).is_some() {
                let how = if line.len() < SIDE { "at the end of the short" } else { "in the" };
                let found = format!("a second blank {how} row {}", quote(&line));
                return Err(input.error(&found, ONE_BLANK));
            }
        }
        text.extend_from_slice(&cells);
        text.push(b'\n');
    }
    let missing = || input.error("no blank in the board that ends here", ONE_BLANK);
    board.load(&text, blank.ok_or_else(missing)?);
    Ok(true)
}

/// Reads the next line that has text, and counts its non-space bytes: none
/// means the end of the input. Long runs of spaces are cut short, and so is a
/// line that is too long to be right, for it may never end.
fn read_line(input: &mut Input, line: &mut Vec<u8>) -> Result<usize> {
    let mut tiles = 0;
    line.clear();
    while let Some(byte) = input.peek()? {
        match byte {
            b'\n' if tiles > 0 => break,
            b'\n' => line.clear(),
            _ if is_whitespace(byte) && line.len() > QUOTE_LIMIT => {}
            _ if tiles > 1 && line.len() > QUOTE_LIMIT + 1 => break,
            _ => {
                line.push(byte);
                tiles += usize::from(!is_whitespace(byte));
            }
        }
        input.advance(1);
    }
    Ok(tiles)
}

/// Drops whitespace past the last column, and restores a lost trailing blank.
fn row_cells(input: &Input, line: &[u8], row: usize) -> Result<[u8; SIDE]> {
    let trailing = line.iter().rev().take_while(|&&byte| is_whitespace(byte));
    let kept = &line[..line.len() - trailing.count()];
    let fault = if !kept.iter().all(|&byte| is_printable(byte)) {
        "which is not printable ASCII"
    } else if kept.len() > SIDE {
        "which is too long"
    } else if line.len() < SIDE - 1 {
        "which is too short"
    } else {
        let mut cells = [BLANK; SIDE];
        cells[..kept.len()].copy_from_slice(kept);
        return Ok(cells);
    };
    let found = format!("{}, {fault}", quote(line));
    Err(input.error(&found, &format!("the 5 characters of row {row}")))
}

pub fn not_a_move(character: &[u8]) -> String {
    format!("{} is not a move (A, B, L or R): a typo, or a forgotten \"0\"?", quote(character))
}

fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

/// Reads one puzzle's moves.
#[derive(Default)]
pub struct Moves {
    warned: bool,
    unprintable: usize,
}

impl Moves {
    /// The next move's letter, right or wrong, or `None` at the closing `0`.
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

    /// Skips what is left of the line after the closing `0`.
    #[inline(always)]
    pub fn finish_line(&mut self, input: &mut Input) -> Result<()> {
        let mut skipped = Vec::new();
        while let Some(byte) = input.peek()?.filter(|&byte| byte != b'\n') {
            if skipped.len() <= QUOTE_LIMIT && !(skipped.is_empty() && is_whitespace(byte)) {
                skipped.push(byte);
            }
            self.take(input, byte)?;
        }
        if !skipped.is_empty() {
            input.warn(format!("skipped {} after the \"0\"", quote(&skipped)));
        }
        if !input.rest().is_empty() {
            input.advance(1);
        }
        Ok(())
    }

    /// Warns once a puzzle: after a forgotten `0`, a whole board is foreign.
    #[cold]
    fn foreign_letter(&mut self, input: &mut Input, letter: u8) -> Result<u8> {
        self.take(input, letter)?;
        if !self.warned {
            self.warned = true;
            // The first byte of a UTF-8 character tells how many bytes it has.
            let mut character = vec![letter];
            for _ in 1..letter.leading_ones() {
                if let Some(byte @ 0x80..=0xbf) = input.peek()? {
                    character.push(byte);
                    input.advance(1);
                }
            }
            input.warn(not_a_move(&character));
        }
        Ok(letter)
    }

    /// Passes over a stray byte, unless the input looks binary: that may never end.
    fn take(&mut self, input: &mut Input, byte: u8) -> Result<()> {
        self.unprintable += usize::from(!is_printable(byte) && !is_whitespace(byte));
        if self.unprintable > UNPRINTABLE_LIMIT {
            return Err(input.error("binary data", "moves as text"));
        }
        input.advance(1);
        Ok(())
    }
}
