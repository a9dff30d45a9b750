//! Makes random legal inputs, and tells which are unlike the judge's.

use super::captions::MOVES;
use super::case::{self, to_input, Puzzle, LINE_LIMIT};
use crate::puzzle::board::BLANK;
use crate::support::rng::Rng;
use std::io::{self, Write};

/// A little under the size at which solutions reported as accepted begin to fail.
const MANY_MOVES: usize = 90;

pub fn generate(rng: &mut Rng, puzzles: u64, out: &mut dyn Write) -> io::Result<()> {
    (0..puzzles).try_for_each(|_| write!(out, "{}", random_puzzle(rng)))?;
    writeln!(out, "Z")
}

/// Like `generate`, but with nothing rare.
pub fn random(rng: &mut Rng, puzzles: u64) -> String {
    let ordinary = |_| random_puzzle(rng).without_z().first(MANY_MOVES - 1);
    to_input(&(0..puzzles).map(ordinary).collect::<Vec<_>>())
}

/// These are legal, but solutions reported as accepted fail on them.
pub fn rare(input: &[u8]) -> Vec<&'static str> {
    type Has = fn(&Puzzle) -> bool;
    let kinds: [(&str, Has); 3] = [
        ("Z tiles", |it| it.cells.contains(&b'Z')),
        ("puzzles of about 100 moves or more", |it| it.move_count() >= MANY_MOVES),
        ("lines of over 70 moves", Puzzle::has_long_line),
    ];
    let puzzles = case::parse(input);
    kinds.into_iter().filter(|(_, has)| puzzles.iter().any(has)).map(|(name, _)| name).collect()
}

/// Users keep seeds, so neither the draws nor their order may change.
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

/// A walk inside the frame. One in four may leave it, once, and then go on.
fn random_moves(rng: &mut Rng, puzzle: &Puzzle) -> Vec<u8> {
    let longest = rng.pick(&[4, 8, 8, 16, 16, 16, 30, 30, 100, 400]);
    let length = rng.below(longest + 1);
    let mut reckless_from = if rng.percent(25) { rng.below(length / 2 + 1) } else { length };
    let mut board = puzzle.board();
    let mut letters = Vec::new();
    while letters.len() < length {
        let letter = rng.pick(&MOVES).letter;
        if board.step(letter) {
            letters.push(letter);
        } else if letters.len() >= reckless_from {
            letters.push(letter);
            reckless_from = length;
        }
    }
    letters
}
