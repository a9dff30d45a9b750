//! Makes a failing input smaller, and keeps it legal.

use super::case::{self, to_input, Puzzle, CENTRE, LINE_LIMIT};
use crate::tools::interface::KeepIfFailing;
use crate::tools::shrink::{drop_items, least_failing};

/// At most this many moves are played on the board in advance, in one step.
const MOVES_IN_ADVANCE: usize = 16;

pub fn shrink(input: &[u8], keep_if_failing: KeepIfFailing) -> Option<()> {
    let mut puzzles = case::parse(input);
    if !keep_if_failing(&to_input(&puzzles))? {
        return None;
    }
    puzzles
        .truncate(least_failing(puzzles.len(), |count| offer(&puzzles[..count], keep_if_failing))?);
    loop {
        let before = puzzles.clone();
        puzzles = drop_items(puzzles, |kept| offer(kept, keep_if_failing))?;
        for at in 0..puzzles.len() {
            // Dropping a line end must not make a long line where there was none.
            let width = if puzzles[at].has_long_line() { usize::MAX } else { LINE_LIMIT };
            let fails =
                |puzzle: &Puzzle| keep_if_failing(&replacing(&puzzles, at, puzzle.wrapped(width)));
            puzzles[at] = simplify(puzzles[at].clone(), fails)?.wrapped(width);
        }
        if puzzles == before {
            return Some(());
        }
    }
}

/// Returns the input with the puzzle at index `at` replaced.
fn replacing(puzzles: &[Puzzle], at: usize, puzzle: Puzzle) -> String {
    to_input(&[&puzzles[..at], &[puzzle], &puzzles[at + 1..]].concat())
}

/// Offers the puzzles as an input, unless there are none.
fn offer(puzzles: &[Puzzle], keep_if_failing: KeepIfFailing) -> Option<bool> {
    Some(!puzzles.is_empty() && keep_if_failing(&to_input(puzzles))?)
}

fn simplify(mut puzzle: Puzzle, mut fails: impl FnMut(&Puzzle) -> Option<bool>) -> Option<Puzzle> {
    for blank in [CENTRE, puzzle.blank()] {
        let plain = Puzzle::alphabet(blank, &puzzle.moves);
        if fails(&plain)? {
            puzzle = plain;
            break;
        }
    }
    puzzle = puzzle.first(least_failing(puzzle.move_count(), |count| fails(&puzzle.first(count)))?);
    puzzle.moves = drop_items(puzzle.moves.clone(), |moves| fails(&puzzle.with_moves(moves)))?;
    // Moves that only bring the blank to where it fails can be played in advance.
    for length in (1..=puzzle.moves.len().min(MOVES_IN_ADVANCE)).rev() {
        match puzzle.after(length).filter(|later| !later.has_leading_z()) {
            Some(later) if fails(&later)? => return Some(later),
            _ => {}
        }
    }
    Some(puzzle)
}
