//! Makes a failing input smaller, and keeps it legal.

use super::case::{self, replacing, to_input, Puzzle, CENTRE, LINE_LIMIT};
use crate::support::clue::holds;
use crate::support::shrink::{drop_items, least_failing, StillFails};

pub fn shrink(input: &[u8], still_fails: StillFails) -> Option<()> {
    let mut puzzles = case::parse(input);
    holds(still_fails(&to_input(&puzzles))?)?;
    loop {
        let before = puzzles.clone();
        puzzles =
            drop_items(puzzles, |kept| Some(!kept.is_empty() && still_fails(&to_input(kept))?))?;
        for at in 0..puzzles.len() {
            // Dropping a line end must not make a long line where there was none.
            let width = if puzzles[at].has_long_line() { usize::MAX } else { LINE_LIMIT };
            let fails = |it: &Puzzle| still_fails(&replacing(&puzzles, at, it.wrapped(width)));
            puzzles[at] = simplify(puzzles[at].clone(), fails)?.wrapped(width);
        }
        if puzzles == before {
            return Some(());
        }
    }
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
    // Moves that only bring the blank to the trouble can be made in advance.
    for length in (1..=puzzle.moves.len().min(16)).rev() {
        match puzzle.after(length).filter(|later| !later.has_leading_z()) {
            Some(later) if fails(&later)? => return Some(later),
            _ => {}
        }
    }
    Some(puzzle)
}
