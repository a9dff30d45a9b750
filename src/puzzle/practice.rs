//! One built-in board for learning the moves. A move into a wall is named and skipped.

use super::board::{Board, SIDE};
use super::moves::MoveReader;
use crate::read::pasted::{self, DataStart};
use crate::read::{Input, Result};
use std::io::{self, Write};

const START: [[u8; SIDE]; SIDE] = [*b"TRGSJ", *b"XDOKI", *b"M VLN", *b"WPABE", *b"UQHCF"];

pub fn practice(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    if input.interactive {
        let advice =
            "Type A (up), B (down), L (left) or R (right) to move the #, then 0 and Enter.";
        let _ = writeln!(io::stderr(), "{}{advice}", draw(START));
    }
    // A letter that is not a move is reported in the output, so it needs no warning.
    input.on_warning = None;
    pasted::skip_opening(input, &DataStart { lines: 1, is_here: |_| false })?;
    let mut board = Board::new(START).expect("the built-in board has a blank");
    let mut moves = MoveReader::default();
    while let Some(letter) = moves.next_letter(input)? {
        let edge = match letter {
            b'A' => "top",
            b'B' => "bottom",
            b'L' => "leftmost",
            b'R' => "rightmost",
            _ => return Ok(writeln!(out, "This puzzle has no final configuration")?),
        };
        if board.play(&[letter]) == 0 {
            writeln!(out, "This puzzle has reached the {edge}")?;
        }
    }
    Ok(write!(out, "{}", draw(board.grid))?)
}

fn draw(grid: [[u8; SIDE]; SIDE]) -> String {
    grid.map(|row| String::from_utf8_lossy(&row).replace(' ', "#") + "\n").concat()
}
