// UVa 227, Puzzle.
//
// A 5x5 grid that tracks its blank: each move swaps the blank with a neighbour.
// After an illegal move the rest are still read, up to the closing 0.

use std::io::{self, Read};

const SIDE: usize = 5;
const CTRL_Z: char = '\x1a'; // Old editors close a file with it.

struct Board {
    grid: [[char; SIDE]; SIDE],
    /// The blank's row and column.
    blank: (usize, usize),
}

impl Board {
    /// A short row has lost its trailing blank in copying, and gets it back.
    fn new(rows: &[&str]) -> Option<Board> {
        let mut grid = [[' '; SIDE]; SIDE];
        for (row, cells) in grid.iter_mut().enumerate() {
            for (cell, tile) in cells.iter_mut().zip(rows.get(row)?.trim_end().chars()) {
                *cell = tile;
            }
        }
        let blank = grid.iter().flatten().position(|&tile| tile == ' ')?;
        Some(Board { grid, blank: (blank / SIDE, blank % SIDE) })
    }

    /// Returns false, and changes nothing, if the move is illegal.
    fn slide(&mut self, letter: char) -> bool {
        let (row, column) = self.blank;
        let (new_row, new_column) = match letter {
            'A' if row > 0 => (row - 1, column),
            'B' if row < SIDE - 1 => (row + 1, column),
            'L' if column > 0 => (row, column - 1),
            'R' if column < SIDE - 1 => (row, column + 1),
            _ => return false,
        };
        self.grid[row][column] = self.grid[new_row][new_column];
        self.grid[new_row][new_column] = ' ';
        self.blank = (new_row, new_column);
        true
    }
}

fn main() -> Result<(), &'static str> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|_| "cannot read the input")?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z);
    let mut lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());

    for number in 1.. {
        let rows: Vec<&str> = lines.by_ref().take(SIDE).collect();
        if rows.is_empty() || rows[0].trim().eq_ignore_ascii_case("Z") {
            break;
        }
        let mut board = Board::new(&rows).ok_or("expected five rows with a blank")?;

        let mut moves = String::new();
        loop {
            let line = lines.next().ok_or("expected a 0 after the moves")?;
            moves.extend(line.chars().take_while(|&c| c != '0'));
            if line.contains('0') {
                break;
            }
        }
        let legal = moves.chars().all(|c| c.is_whitespace() || board.slide(c));

        if number > 1 {
            println!();
        }
        println!("Puzzle #{number}:");
        if legal {
            for [a, b, c, d, e] in board.grid {
                println!("{a} {b} {c} {d} {e}");
            }
        } else {
            println!("This puzzle has no final configuration.");
        }
    }
    Ok(())
}
