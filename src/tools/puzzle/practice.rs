//! One built-in board for learning the moves. A move into a wall is named and skipped.

use super::case::Puzzle;
use super::directions::find_move;
use crate::puzzle::moves::MoveReader;
use crate::read::pasted::{self, DataStart};
use crate::read::{Input, Result};
use std::io::Write;

const START: [&str; 5] = ["TRGSJ", "XDOKI", "M VLN", "WPABE", "UQHCF"];

pub fn introduction() -> String {
    let board = START.join("\n").replace(' ', "#");
    format!(
        "{board}\nType A (up), B (down), L (left) or R (right) to move the #, then 0 and Enter.\n"
    )
}

pub fn practice(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    // A letter that is not a move is reported in the output, so it needs no warning.
    input.on_warning = None;
    pasted::skip_opening(input, &DataStart { lines: 1, is_here: |_| false })?;
    let mut board = Puzzle { cells: START.concat().into(), moves: Vec::new() }.board();
    let mut moves = MoveReader::default();
    while let Some(letter) = moves.next_letter(input)? {
        let Some(known) = find_move(letter) else {
            return Ok(writeln!(out, "This puzzle has no final configuration")?);
        };
        if !board.step(letter) {
            writeln!(out, "This puzzle has reached the {}", known.edge)?;
        }
    }
    for row in 0..START.len() {
        writeln!(out, "{}", String::from_utf8_lossy(board.row(row)).replace(' ', "#"))?;
    }
    Ok(())
}
