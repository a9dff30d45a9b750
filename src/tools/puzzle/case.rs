//! A puzzle as a value, for the tools that make and change inputs.

use crate::puzzle::board::{Board, BLANK, SIDE};
use crate::puzzle::moves::MoveReader;
use crate::puzzle::parse::BoardReader;
use crate::read::Input;
use std::fmt::{self, Display};

pub const CENTRE: usize = 12;
/// The longest line of moves that the judge's data appears to hold.
pub const LINE_LIMIT: usize = 70;

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    /// The 25 cells, row by row.
    pub cells: Vec<u8>,
    /// The letters before the `0`. The line ends among them are kept, as they can matter.
    pub moves: Vec<u8>,
}

/// Returns the puzzles of an input that the solver accepts.
pub fn parse(text: &[u8]) -> Vec<Puzzle> {
    let (mut input, mut boards) = (Input::new(text), BoardReader::default());
    let mut puzzles = Vec::new();
    while let Ok(Some(board)) = boards.next(&mut input) {
        let (mut reader, mut moves, mut line) = (MoveReader::default(), Vec::new(), 0);
        while let Ok(letter) = reader.next_letter(&mut input) {
            if std::mem::replace(&mut line, input.line()) != line && !moves.is_empty() {
                moves.push(b'\n');
            }
            let Some(letter) = letter else { break };
            moves.push(if letter.is_ascii_graphic() { letter } else { b'?' });
        }
        puzzles.push(Puzzle { cells: board.grid.concat(), moves });
        let _ = reader.finish_line(&mut input);
    }
    puzzles
}

pub fn to_input(puzzles: &[Puzzle]) -> String {
    puzzles.iter().map(Puzzle::to_string).collect::<String>() + "Z\n"
}

/// Makes one move. Returns false, and changes nothing, if it is illegal.
pub fn step(board: &mut Board, letter: u8) -> bool {
    board.play(&[letter]) == 1
}

impl Puzzle {
    /// Makes a board of the letters A to X in order, with the blank in the given cell.
    pub fn alphabet(blank: usize, moves: &[u8]) -> Puzzle {
        let mut cells: Vec<u8> = (b'A'..=b'X').collect();
        cells.insert(blank, BLANK);
        Puzzle { cells, moves: moves.to_vec() }
    }

    pub fn board(&self) -> Board {
        let rows = std::array::from_fn(|row| std::array::from_fn(|i| self.cells[row * SIDE + i]));
        Board::new(rows).expect("our boards have one blank")
    }

    pub fn blank(&self) -> usize {
        self.cells.iter().position(|&cell| cell == BLANK).expect("our boards have a blank")
    }

    pub fn letters(&self) -> impl Iterator<Item = u8> + '_ {
        self.moves.iter().copied().filter(|&byte| byte != b'\n')
    }

    pub fn move_count(&self) -> usize {
        self.letters().count()
    }

    /// Returns the index in `moves` of the first illegal move.
    pub fn first_illegal(&self) -> Option<usize> {
        Some(self.board().play(&self.moves)).filter(|&at| at < self.moves.len())
    }

    pub fn has_leading_z(&self) -> bool {
        self.cells.chunks(SIDE).any(|row| row[0] == b'Z')
    }

    pub fn widest_line(&self) -> usize {
        self.to_string().lines().map(str::len).max().unwrap_or(0)
    }

    pub fn has_long_line(&self) -> bool {
        self.widest_line() > LINE_LIMIT
    }

    pub fn with_moves(&self, moves: &[u8]) -> Puzzle {
        Puzzle { cells: self.cells.clone(), moves: moves.to_vec() }
    }

    /// Returns a copy that keeps only the first `count` moves.
    pub fn first(&self, count: usize) -> Puzzle {
        let mut letters = (0..self.moves.len()).filter(|&at| self.moves[at] != b'\n');
        self.with_moves(&self.moves[..letters.nth(count).unwrap_or(self.moves.len())])
    }

    /// Returns a copy in which the first `length` bytes of `moves` have already been played
    /// on the board, or `None` if one of them is illegal.
    pub fn after(&self, length: usize) -> Option<Puzzle> {
        let (made, left) = self.moves.split_at(length);
        let mut board = self.board();
        (board.play(made) == length)
            .then(|| Puzzle { cells: board.grid.concat(), moves: left.to_vec() })
    }

    /// Returns a copy whose lines of moves have at most `width` characters, counting the `0`.
    pub fn wrapped(&self, width: usize) -> Puzzle {
        let moves = [&self.moves[..], b"0"].concat();
        let lines = moves.split(|&byte| byte == b'\n').flat_map(|line| line.chunks(width));
        let text = lines.collect::<Vec<_>>().join(&b'\n');
        self.with_moves(&text[..text.len() - 1])
    }

    /// Returns a copy in which `tile` is the first letter other than Z that the board lacks.
    pub fn renamed(&self, tile: u8) -> Puzzle {
        let spare = (b'A'..=b'Y').find(|letter| !self.cells.contains(letter)).unwrap_or(b'Y');
        let cells = self.cells.iter().map(|&cell| if cell == tile { spare } else { cell });
        Puzzle { cells: cells.collect(), moves: self.moves.clone() }
    }
}

/// Writes the puzzle as input. It never writes an empty line, whatever `moves` holds.
impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = [&self.moves[..], b"0"].concat();
        let lines = self.cells.chunks(SIDE).chain(moves.split(|&byte| byte == b'\n'));
        let mut lines = lines.filter(|line| !line.is_empty());
        lines.try_for_each(|line| writeln!(f, "{}", String::from_utf8_lossy(line)))
    }
}
