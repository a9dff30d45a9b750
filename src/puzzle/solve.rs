//! Plays each puzzle's moves and prints the final board.

use super::board::{Board, SIDE};
use super::parse::{read_board, Moves};
use crate::read::{Input, Result};
use std::io::{self, Write};

pub const NO_ANSWER: &str = "This puzzle has no final configuration.";

pub fn solve(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    let mut answer = Answer::new();
    let mut first = true;
    let mut board = Board::default();
    while read_board(input, &mut board, first)? {
        let mut moves = Moves::default();
        let mut legal = true;
        loop {
            // The board takes all it can; the parser sorts out the byte that stops it.
            input.advance(board.run(input.rest()));
            match moves.next_letter(input)? {
                Some(letter) => legal &= board.step(letter),
                None => break,
            }
        }
        answer.write(legal.then_some(&board), first, out)?;
        moves.finish_line(input)?;
        first = false;
    }
    Ok(())
}

const TITLE: &[u8] = b"\nPuzzle #";
/// Five rows of nine characters and a line end.
const GRID_SIZE: usize = 2 * SIDE * SIDE;

/// One answer's text. Each puzzle rewrites only the number and the tiles.
struct Answer {
    text: Vec<u8>,
}

impl Answer {
    fn new() -> Answer {
        let grid = b". . . . .\n".repeat(SIDE);
        Answer { text: [TITLE, b"0:\n", &grid].concat() }
    }

    /// Writes the next puzzle's answer: its final board, if it has one.
    #[inline]
    fn write(&mut self, board: Option<&Board>, first: bool, out: &mut dyn Write) -> io::Result<()> {
        self.count_up();
        // The empty line goes between answers, so not before the first.
        let start = usize::from(first);
        let grid_start = self.text.len() - GRID_SIZE;
        match board {
            Some(board) => {
                let grid = &mut self.text[grid_start..];
                for row in 0..SIDE {
                    for (column, &tile) in board.row(row).iter().enumerate() {
                        grid[2 * (row * SIDE + column)] = tile;
                    }
                }
                out.write_all(&self.text[start..])
            }
            None => {
                out.write_all(&self.text[start..grid_start])?;
                writeln!(out, "{NO_ANSWER}")
            }
        }
    }

    /// Adds one to the puzzle's number as on paper, from the last digit.
    fn count_up(&mut self) {
        let end = self.text.len() - GRID_SIZE - ":\n".len();
        for digit in self.text[TITLE.len()..end].iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        self.text.insert(TITLE.len(), b'1');
    }
}
