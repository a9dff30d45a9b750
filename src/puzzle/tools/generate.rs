//! Makes legal inputs: random ones, and the corners that random ones miss.

use super::case::{to_input, Puzzle, LINE_LIMIT};
use crate::puzzle::board::BLANK;
use crate::support::rng::Rng;
use std::io::{self, Write};

const LETTERS: [u8; 4] = *b"ABLR";

/// Users keep seeds, so neither the draws nor their order may change.
pub fn generate(rng: &mut Rng, puzzles: u64, out: &mut dyn Write) -> io::Result<()> {
    for _ in 0..puzzles {
        let mut puzzle = random_board(rng);
        let letters = random_moves(rng, &puzzle);
        let widths = [LINE_LIMIT, LINE_LIMIT, 1 + rng.below(LINE_LIMIT), 1 + rng.below(8)];
        puzzle.moves = letters.chunks(rng.pick(&widths)).collect::<Vec<_>>().join(&b'\n');
        if rng.percent(10) {
            puzzle.moves.push(b'\n');
        }
        write!(out, "{puzzle}")?;
    }
    writeln!(out, "Z")
}

fn random_board(rng: &mut Rng) -> Puzzle {
    loop {
        let mut cells: Vec<u8> = (b'A'..=b'Z').collect();
        rng.shuffle(&mut cells);
        cells.truncate(24);
        cells.insert(rng.below(25), BLANK);
        let puzzle = Puzzle { cells, moves: Vec::new() };
        if !puzzle.has_leading_z() {
            return puzzle;
        }
    }
}

/// A walk inside the frame. One in four may leave it, once, and then go on.
fn random_moves(rng: &mut Rng, puzzle: &Puzzle) -> Vec<u8> {
    let longest = rng.pick(&[4, 8, 8, 16, 16, 16, 30, 30, 100, 400]);
    let length = rng.below(longest + 1);
    let mut reckless_from = if rng.percent(25) { rng.below(length / 2 + 1) } else { length };
    let mut board = puzzle.board();
    let mut letters = Vec::new();
    while letters.len() < length {
        let letter = rng.pick(&LETTERS);
        if board.step(letter) {
            letters.push(letter);
        } else if letters.len() >= reckless_from {
            letters.push(letter);
            reckless_from = length;
        }
    }
    letters
}

pub fn edge_cases() -> Vec<String> {
    const CENTRE: usize = 12;
    let centred = |moves: &str| Puzzle::alphabet(CENTRE, moves.as_bytes());
    let mut cases = Vec::new();
    for moves in ["", "A", "B", "L", "R", "AL\n", "A\nL\nB", "AALLBBBBRRRRAAAA"] {
        cases.push(vec![centred(moves)]);
    }
    // Every move from each corner and from the middle of each wall.
    for blank in [0, 2, 4, 10, 14, 20, 22, 24] {
        cases.push(LETTERS.map(|letter| Puzzle::alphabet(blank, &[letter])).to_vec());
        cases.push(vec![Puzzle::alphabet(blank, b"")]);
    }
    // An illegal move, then legal ones and more lines, then another puzzle.
    for moves in ["AAAB", "BBBA\nLR", "LLLR\nAB\nRL\n", "RRR\nL"] {
        cases.push(vec![centred(moves), centred("R")]);
    }
    for cell in [1, 4, 11, 24] {
        let mut puzzle = centred("LLAARRRRBBBB");
        puzzle.cells[cell] = b'Z';
        cases.push(vec![puzzle]);
    }
    cases.push(["A", "AAA", "LB"].repeat(4).into_iter().map(centred).collect());
    for laps in [15, 120] {
        cases.push(vec![centred(&"ARBBLA".repeat(laps)), centred("B")]);
    }
    cases.iter().map(|puzzles| to_input(puzzles)).collect()
}
