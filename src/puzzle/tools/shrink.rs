//! Makes a failing input smaller, and keeps it legal.

use super::case::{from_input, to_input, Puzzle};
use crate::problem::StillFails;
use crate::puzzle::board::SIDE;
use crate::support::shrink::drop_items;

pub fn shrink(input: &str, still_fails: StillFails) -> String {
    let mut fails = |puzzles: &[Puzzle]| !puzzles.is_empty() && still_fails(&to_input(puzzles));
    let mut puzzles = from_input(input);
    loop {
        let before = puzzles.clone();
        puzzles = drop_items(puzzles, &mut fails);
        for i in 0..puzzles.len() {
            puzzles[i] = simplify(puzzles[i].clone(), |puzzle| {
                fails(&[&puzzles[..i], std::slice::from_ref(puzzle), &puzzles[i + 1..]].concat())
            });
        }
        if puzzles == before {
            return to_input(&puzzles);
        }
    }
}

fn simplify(mut puzzle: Puzzle, mut fails: impl FnMut(&Puzzle) -> bool) -> Puzzle {
    let plain = Puzzle::alphabet(puzzle.blank(), &puzzle.moves);
    if fails(&plain) {
        puzzle = plain;
    }
    let with_moves = |moves: &[u8]| Puzzle { cells: puzzle.cells.clone(), moves: moves.to_vec() };
    puzzle.moves = drop_items(puzzle.moves.clone(), |moves| fails(&with_moves(moves)));
    // Moves that only bring the blank to the trouble can be made in advance.
    let counts = (1..=puzzle.moves.len().min(16)).rev();
    let later = counts.filter_map(|count| start_after(&puzzle, count)).find(|later| fails(later));
    later.unwrap_or(puzzle)
}

fn start_after(puzzle: &Puzzle, count: usize) -> Option<Puzzle> {
    let (made, left) = puzzle.moves.split_at(count);
    let mut board = puzzle.board();
    let legal = board.run(made) == count;
    let cells = (0..SIDE).flat_map(|row| board.row(row)).copied().collect();
    let later = Puzzle { cells, moves: left.to_vec() };
    (legal && !later.has_leading_z()).then_some(later)
}
