//! One built-in board for learning the moves, where a wall is not the end.

use super::board::Board;
use super::parse::Moves;
use crate::input::{Input, Result};
use std::io::Write;

const START: &str = "TRGSJ\nXDOKI\nM VLN\nWPABE\nUQHCF\n";

pub fn practice(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    // A foreign letter has its own line in the output, and needs no warning too.
    input.on_warning = None;
    let mut board = Board::default();
    board.load(START.as_bytes(), START.find(' ').expect("START has a blank"));
    let mut moves = Moves::default();
    while let Some(letter) = moves.next_letter(input)? {
        let Some(wall) = wall_ahead(letter) else {
            return Ok(writeln!(out, "This puzzle has no final configuration")?);
        };
        if !board.step(letter) {
            writeln!(out, "This puzzle has reached the {wall}")?;
        }
    }
    let rows = String::from_utf8_lossy(board.text()).replace(' ', "#");
    Ok(out.write_all(rows.as_bytes())?)
}

fn wall_ahead(letter: u8) -> Option<&'static str> {
    match letter {
        b'A' => Some("top"),
        b'B' => Some("bottom"),
        b'L' => Some("leftmost"),
        b'R' => Some("rightmost"),
        _ => None,
    }
}
