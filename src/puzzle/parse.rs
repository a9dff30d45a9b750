//! Turns the input into boards, up to the closing `Z`.

use super::board::{Board, SIDE};
use super::rows::{is_board, margin_ahead, read_rows};
use super::scan::Layout;
use crate::read::pasted::{self, DataStart};
use crate::read::{quote, Error, Input, Result};

const FIRST_BOARD: DataStart = DataStart { lines: SIDE + 1, is_here: first_board_starts_here };
const LATER_BOARD: DataStart = DataStart { lines: SIDE, is_here: is_board };
const MOVES: [char; 6] = ['A', 'B', 'L', 'R', ' ', '\t'];
const PRACTICE_ADVICE: &str = "; to play moves without a board, use \"judge puzzle --practice\"";

#[derive(Default)]
pub struct BoardReader {
    board: Board,
    started: bool,
    layout: Option<Layout>,
}

impl BoardReader {
    /// Returns the next board, or `None` after the last.
    #[inline(always)]
    pub fn next(&mut self, input: &mut Input) -> Result<Option<&mut Board>> {
        let scanned =
            self.layout.as_ref().and_then(|layout| layout.scan(input.rest(), &mut self.board));
        if let Some(length) = scanned {
            input.advance(length);
        } else if let Some(board) = self.next_by_lines(input)? {
            self.board = board;
        } else {
            return Ok(None);
        }
        Ok(Some(&mut self.board))
    }

    /// The slow path. It also learns the layout of the rows, for the fast path to use.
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
        let starts_with_moves = first && moves_are_next(input)?;
        let margin = margin_ahead(input)?;
        self.layout = Layout::of(input.rest(), margin).or(self.layout);
        let mut board = read_rows(input, margin);
        if let (Err(Error::BadInput(message)), true) = (&mut board, starts_with_moves) {
            message.text += PRACTICE_ADVICE;
        }
        let board = board?;
        match board {
            None if first => return Err(input.error("the end of the input", "row 1 of a board")),
            None => input.warn("the input ends without \"Z\""),
            Some(_) => {}
        }
        Ok(board)
    }
}

/// Decides whether the first of six lines is the top row of a board, or a label above one.
fn first_board_starts_here(lines: &[&str]) -> bool {
    if !is_board(lines) {
        return false;
    }
    // A sixth line such as `ABLR ` could be moves, or the last row of a board that starts
    // one line later. It counts as moves, unless the first line is a fence that is too short
    // for a row.
    let is_short_fence = lines[0].len() < SIDE && pasted::is_fence(lines[0]);
    let is_moves =
        |line: &&str| line.contains('0') || line.trim_matches(MOVES).is_empty() && !is_short_fence;
    let could_start_later = is_board(&lines[1..]) || pasted::is_label(lines[1]);
    lines.get(SIDE).is_some_and(is_moves) || !could_start_later
}

/// Returns true if the next line holds nothing but moves, with or without the closing `0`.
fn moves_are_next(input: &mut Input) -> Result<bool> {
    let line = input.lines_ahead(1)?.concat().to_uppercase();
    Ok(!line.trim().is_empty() && matches!(line.trim_matches(MOVES), "" | "0"))
}

fn closing_z_is_next(input: &mut Input) -> Result<bool> {
    let Some(line) = input.lines_ahead(1)?.first().map(|line| line.trim()) else {
        return Ok(false);
    };
    let is_z = pasted::before_fence(line.as_bytes()).trim_ascii().eq_ignore_ascii_case(b"Z");
    // A Z with a fence attached could also be a row of tiles, and only the next lines can
    // tell. They are worth waiting for only if the line is as wide as a row.
    let is_row = |input: &mut Input| input.lines_ahead(SIDE).map(|lines| is_board(&lines));
    match (is_z, line.len()) {
        (false, _) => Ok(false),
        (true, SIDE) => Ok(!is_row(input)?),
        (true, _) => Ok(!input.without_waiting(is_row)?),
    }
}

/// Warns about text after the `Z`. It is often a second file, which gets no answers.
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

/// Refuses a count of test cases above the first board, even if it is as wide as a row.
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
