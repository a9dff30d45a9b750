//! Makes random legal inputs, and says which inputs are unlike the judge's.

use super::case::{self, step, to_input, Puzzle, LINE_LIMIT};
use super::directions::MOVES;
use crate::puzzle::board::BLANK;
use crate::tools::interface::Rarity;
use crate::tools::rng::Rng;
use std::io::{self, Write};

/// Solutions that are reported as accepted begin to fail a little above this many moves.
const MANY_MOVES: usize = 90;

pub fn generate(rng: &mut Rng, puzzles: u64, out: &mut dyn Write) -> io::Result<()> {
    (0..puzzles).try_for_each(|_| write!(out, "{}", random_puzzle(rng)))?;
    writeln!(out, "Z")
}

/// Returns a random input for `stress`, with nothing rare or unusual in it.
pub fn ordinary_input(rng: &mut Rng, count: u64) -> String {
    let puzzles = std::iter::repeat_with(|| common_puzzle(rng));
    to_input(&Vec::from_iter(puzzles.filter(|puzzle| puzzle.move_count() > 0).take(count as usize)))
}

/// Returns a random puzzle with nothing rare in it.
pub fn common_puzzle(rng: &mut Rng) -> Puzzle {
    random_puzzle(rng).renamed(b'Z').first(MANY_MOVES - 1)
}

/// The rare features are legal, but solutions that are reported as accepted fail on them.
pub fn rarity(input: &[u8]) -> Rarity {
    type Has = fn(&Puzzle) -> bool;
    let kinds: [(&str, Has); 3] = [
        ("Z tiles", |puzzle| puzzle.cells.contains(&b'Z')),
        ("puzzles of about 100 moves or more", |puzzle| puzzle.move_count() >= MANY_MOVES),
        ("lines of over 70 moves", Puzzle::has_long_line),
    ];
    let puzzles = case::parse(input);
    let found = kinds.into_iter().filter(|(_, has)| puzzles.iter().any(has));
    let features: Vec<_> = found.map(|(name, _)| name).collect();
    if !features.is_empty() {
        Rarity::Rare(features)
    } else if puzzles.iter().any(|puzzle| puzzle.move_count() == 0) {
        Rarity::Unusual
    } else {
        Rarity::Ordinary
    }
}

/// Users keep seeds, so the calls to `rng` and their order must not change.
pub fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let mut puzzle = random_board(rng);
    let letters = random_moves(rng, &puzzle);
    let widths = [LINE_LIMIT, LINE_LIMIT, 1 + rng.below(LINE_LIMIT), 1 + rng.below(8)];
    puzzle.moves = letters.chunks(rng.pick(&widths)).collect::<Vec<_>>().join(&b'\n');
    if rng.percent(10) {
        puzzle.moves.push(b'\n');
    }
    puzzle.wrapped(LINE_LIMIT)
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

/// Returns a random walk inside the frame. One walk in four may have one illegal move.
fn random_moves(rng: &mut Rng, puzzle: &Puzzle) -> Vec<u8> {
    let longest = rng.pick(&[4, 8, 8, 16, 16, 16, 30, 30, 100, 400]);
    let length = rng.below(longest + 1);
    let mut illegal_allowed_from = if rng.percent(25) { rng.below(length / 2 + 1) } else { length };
    let mut board = puzzle.board();
    let mut letters = Vec::new();
    while letters.len() < length {
        let letter = rng.pick(&MOVES).letter;
        if step(&mut board, letter) {
            letters.push(letter);
        } else if letters.len() >= illegal_allowed_from {
            letters.push(letter);
            illegal_allowed_from = length;
        }
    }
    letters
}
