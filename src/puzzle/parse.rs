//! Turns the input into boards, up to the closing `Z`.

use super::board::{Board, SIDE};
use super::rows::{is_board, margin_ahead, read_rows};
use super::scan::Layout;
use crate::read::pasted::{self, DataStart};
use crate::read::{quote, Input, Result};

/// The first board starts where five rows do, unless the line after them is
/// better read as a row than as moves: then the first of the five is a label.
const FIRST_BOARD: DataStart = DataStart {
    lines: SIDE + 1,
    is_here: |lines| {
        // `ABLR ` is a row as well, and has the blank that a short first line would take.
        let is_letters = |line: &str| line.trim_matches(MOVES).is_empty();
        let is_moves =
            |line: &&str| line.contains('0') || is_letters(line) && lines[0].trim().len() == SIDE;
        let starts_later = || is_board(&lines[1..]) || pasted::is_label(lines[1]);
        is_board(lines) && (lines.get(SIDE).is_some_and(is_moves) || !starts_later())
    },
};
const LATER_BOARD: DataStart = DataStart { lines: SIDE, is_here: is_board };
const MOVES: [char; 6] = ['A', 'B', 'L', 'R', ' ', '\t'];

#[derive(Default)]
pub struct BoardReader {
    board: Board,
    started: bool,
    layout: Option<Layout>,
}

impl BoardReader {
    /// The next board, or `None` after the last.
    #[inline(always)]
    pub fn next(&mut self, input: &mut Input) -> Result<Option<&mut Board>> {
        let scanned = self.layout.as_ref().and_then(|it| it.scan(input.rest(), &mut self.board));
        if let Some(length) = scanned {
            input.advance(length);
        } else if let Some(board) = self.next_by_lines(input)? {
            self.board = board;
        } else {
            return Ok(None);
        }
        Ok(Some(&mut self.board))
    }

    #[cold]
    fn next_by_lines(&mut self, input: &mut Input) -> Result<Option<Board>> {
        let first = !std::mem::replace(&mut self.started, true);
        if first {
            pasted::skip_opening(input, &FIRST_BOARD)?;
        } else {
            pasted::skip_fences(input, &LATER_BOARD)?;
        }
        if closing_z_is_next(input)? {
            input.without_waiting(skip_closing_z)?;
            return Ok(None);
        }
        if first {
            refuse_count(input)?;
        }
        let margin = margin_ahead(input)?;
        self.layout = Layout::of(input.rest(), margin).or(self.layout);
        let board = read_rows(input, margin)?;
        match board {
            None if first => return Err(input.error("the end of the input", "row 1 of a board")),
            None => input.warn("the input ends without \"Z\""),
            Some(_) => {}
        }
        Ok(board)
    }
}

fn closing_z_is_next(input: &mut Input) -> Result<bool> {
    let Some(line) = input.lines_ahead(1)?.first().map(|line| line.trim()) else {
        return Ok(false);
    };
    let is_z = pasted::before_fence(line.as_bytes()).trim_ascii().eq_ignore_ascii_case(b"Z");
    // With a fence glued to it, the Z could also be a row.
    let is_row = |input: &mut Input| input.lines_ahead(SIDE).map(|lines| is_board(&lines));
    Ok(is_z && !input.without_waiting(is_row)?)
}

/// Text after the `Z` is often a second file, whose answers would be missed.
fn skip_closing_z(input: &mut Input) -> Result<()> {
    let length = input.lines_ahead(1)?[0].len();
    input.advance(length);
    pasted::skip_fences(input, &LATER_BOARD)?;
    if input.skip_whitespace()?.is_some() {
        let text = quote(input.lines_ahead(1)?.concat().as_bytes());
        input.advance(1);
        input.warn(format!("skipped {text} and all else after the closing \"Z\""));
    }
    Ok(())
}

/// Refuses a number above the first board, even one as wide as a row.
fn refuse_count(input: &mut Input) -> Result<()> {
    let line = input.lines_ahead(1)?.concat();
    if line.trim().parse::<u64>().is_ok() {
        let lines = input.lines_ahead(FIRST_BOARD.lines)?;
        if is_board(&lines[1..]) && !(FIRST_BOARD.is_here)(&lines) {
            input.advance(line.len());
            let expected = format!("row 1 of a board; {}", pasted::NO_COUNT);
            return Err(input.error(&quote(line.as_bytes()), &expected));
        }
    }
    Ok(())
}
