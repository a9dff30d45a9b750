//! One built-in board for learning the moves, where a wall is not the end.

use super::captions::find_move;
use super::case::Puzzle;
use crate::puzzle::moves::MoveReader;
use crate::read::pasted::{self, DataStart};
use crate::read::{Input, Result};
use std::io::Write;

const START: [&str; 5] = ["TRGSJ", "XDOKI", "M VLN", "WPABE", "UQHCF"];

pub fn practice(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    // A foreign letter has its own line in the output, and needs no warning too.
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
