//! A puzzle as a value, for the tools that make and change inputs.

use crate::puzzle::board::{Board, BLANK, SIDE};
use std::fmt::{self, Display};

/// The longest line of moves that the judge's data appears to hold.
pub const LINE_LIMIT: usize = 70;

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    /// The 25 cells, row by row.
    pub cells: Vec<u8>,
    /// The letters before the `0`, and the line ends among them.
    pub moves: Vec<u8>,
}

impl Puzzle {
    /// Letters in order, around a blank in the given cell.
    pub fn alphabet(blank: usize, moves: &[u8]) -> Puzzle {
        let mut cells: Vec<u8> = (b'A'..=b'X').collect();
        cells.insert(blank, BLANK);
        Puzzle { cells, moves: moves.to_vec() }
    }

    pub fn blank(&self) -> usize {
        self.cells.iter().position(|&cell| cell == BLANK).expect("our boards have a blank")
    }

    pub fn board(&self) -> Board {
        let rows = std::array::from_fn(|row| std::array::from_fn(|i| self.cells[row * SIDE + i]));
        Board::new(&rows).expect("our boards have one blank")
    }

    /// Accepted solutions may stop at any line that starts with Z.
    pub fn has_leading_z(&self) -> bool {
        self.cells.chunks(SIDE).any(|row| row[0] == b'Z')
    }

    fn rows(&self) -> Vec<u8> {
        self.cells.chunks(SIDE).flat_map(|row| row.iter().chain(b"\n")).copied().collect()
    }
}

/// Whatever `moves` holds, no line comes out empty or too long.
impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.rows()))?;
        let moves = [&self.moves[..], b"0"].concat();
        let mut lines = moves.split(|&byte| byte == b'\n').flat_map(|line| line.chunks(LINE_LIMIT));
        lines.try_for_each(|line| writeln!(f, "{}", String::from_utf8_lossy(line)))
    }
}

pub fn to_input(puzzles: &[Puzzle]) -> String {
    puzzles.iter().map(Puzzle::to_string).collect::<String>() + "Z\n"
}

/// Reads back an input that the tools made. The solver's parser will not do,
/// since a program can fail on where the lines of moves break.
pub fn from_input(input: &str) -> Vec<Puzzle> {
    let texts = input.split("0\n").filter(|&text| text != "Z\n");
    let puzzle = |text: &str| {
        let (rows, moves) = text.split_at(SIDE * (SIDE + 1));
        Puzzle { cells: rows.replace('\n', "").into(), moves: moves.into() }
    };
    texts.map(puzzle).collect()
}
