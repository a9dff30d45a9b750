//! Plays each puzzle's moves and prints the final board.

use super::board::{Board, SIDE};
use super::moves::MoveReader;
use super::parse::BoardReader;
use super::scan::play_moves;
use crate::read::{Input, Result};
use std::io::{self, Write};

pub const NO_ANSWER: &str = "This puzzle has no final configuration.\n";

pub fn solve(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    let (mut boards, mut printer) = (BoardReader::default(), Printer::new());
    while let Some(board) = boards.next(input)? {
        let mut moves = MoveReader::default();
        let legal = play(input, &mut moves, board)?;
        printer.write(legal.then_some(board), out)?;
        moves.finish_line(input)?;
    }
    Ok(())
}

/// Reads the moves up to the `0`, and says whether all were legal.
fn play(input: &mut Input, moves: &mut MoveReader, board: &mut Board) -> Result<bool> {
    loop {
        // The board takes all it can; the reader sorts out the byte that stops it.
        input.advance(play_moves(input.rest(), board));
        match moves.next_letter(input)? {
            None => return Ok(true),
            Some(letter) if board.play(&[letter]) == 1 => {}
            Some(_) => return moves.skip_to_zero(input).map(|()| false),
        }
    }
}

const TITLE: &[u8] = b"\nPuzzle #";
/// Five rows of nine characters and a line end.
const GRID_SIZE: usize = 2 * SIDE * SIDE;

/// Keeps one answer's text. Each puzzle rewrites only the number and the tiles.
struct Printer {
    text: Vec<u8>,
    first: bool,
}

impl Printer {
    fn new() -> Printer {
        let grid = b". . . . .\n".repeat(SIDE);
        Printer { text: [TITLE, b"1:\n", &grid].concat(), first: true }
    }

    /// Writes the next puzzle's answer: its final board, if it has one.
    #[inline]
    fn write(&mut self, board: Option<&Board>, out: &mut dyn Write) -> io::Result<()> {
        // The empty line goes between answers, so not before the first.
        let start = usize::from(std::mem::take(&mut self.first));
        let grid_start = self.text.len() - GRID_SIZE;
        match board {
            Some(board) => {
                let grid = &mut self.text[grid_start..];
                for row in 0..SIDE {
                    for (column, &tile) in board.grid[row].iter().enumerate() {
                        grid[2 * (row * SIDE + column)] = tile;
                    }
                }
                out.write_all(&self.text[start..])?;
            }
            None => {
                out.write_all(&self.text[start..grid_start])?;
                out.write_all(NO_ANSWER.as_bytes())?;
            }
        }
        self.count_up();
        Ok(())
    }

    /// Adds one to the puzzle's number as on paper, which is faster than formatting it.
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
