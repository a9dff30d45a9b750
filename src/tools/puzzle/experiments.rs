//! Changes one thing in a failing input, to learn what the failure depends on.
//!
//! The experiments here are about the moves and the number of puzzles. Those about
//! how the input is read are in `reading_experiments`.

use super::case::{self, replacing, to_input, with_each, Puzzle, CENTRE};
use super::directions::{find_move, Move};
use super::read_output::{kind_of, read_output, Kind, Reading};
use super::reading_experiments::{self as reading, Failing, FEW_MOVES, FEW_PUZZLES};
use crate::puzzle::board::SIDE;
use crate::tools::clue::{cause, hint, Clue, Evidence, Progress};
use crate::tools::lab::{require, Lab};
use crate::tools::text::same_letters;
use std::slice::from_ref;

type Experiment = fn(&Failing, &mut dyn Lab) -> Option<Vec<Clue>>;

/// Only the first that shows something is reported, so the more exact ones come first.
/// Each of these explains the failure better than the output does.
const EXPERIMENTS: [Experiment; 11] = [
    reading::tile_that_matters,
    reading::long_lines,
    many_moves,
    many_puzzles,
    reading::text_after_illegal_move,
    reading::several_lines,
    reading::line_ends,
    reading::line_end_after_word,
    reading::cell_of_blank,
    each_alone,
    no_moves,
];

pub fn explain(evidence: &Evidence, lab: &mut dyn Lab) -> Vec<Clue> {
    let puzzles = case::parse(evidence.input);
    let tidied = lab.passes_when_tidy(evidence.input, to_input(&puzzles));
    if let Some(clues) = tidied.or_else(|| reading::built_in_board(&puzzles, evidence, lab)) {
        return clues;
    }
    let reading = match read_output(evidence, &puzzles) {
        Reading::PrintingFault(clue) => return vec![clue],
        other => other,
    };
    let failing = Failing { puzzles: &puzzles, reading: &reading };
    if let Some(clues) = EXPERIMENTS.iter().find_map(|experiment| experiment(&failing, lab)) {
        return clues;
    }
    let further = last_move(&puzzles, lab)
        .or_else(|| closing_z(evidence, lab))
        .or_else(|| board_alone(&puzzles, evidence, lab));
    reading.clue().into_iter().chain(further.into_iter().flatten()).collect()
}

fn many_moves(&Failing { puzzles, .. }: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let (at, puzzle) = puzzles.iter().enumerate().max_by_key(|(_, puzzle)| puzzle.move_count())?;
    let shorter = |count| replacing(puzzles, at, puzzle.first(count));
    let count = lab.last_passing(FEW_MOVES..puzzle.move_count(), shorter)?;
    // The last few moves must pass by themselves, or else they are to blame.
    let long = puzzle.first(count + 1);
    let start = long.moves.len() - FEW_MOVES / 2;
    let ending = long.after(start).unwrap_or_else(|| long.with_moves(&long.moves[start..]));
    lab.passes(replacing(puzzles, at, ending))?;
    Some(vec![
        cause(format!("it passes with the first {count} moves and fails with {}.", count + 1)),
        hint("the buffer for the moves may be too small."),
    ])
}

fn many_puzzles(failing: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let simple = |count| to_input(&vec![Puzzle::alphabet(CENTRE, b"A"); count]);
    let count = lab.last_passing(FEW_PUZZLES..failing.puzzles.len(), simple)?;
    Some(vec![
        cause(format!("it passes with {count} simple puzzles and fails with {}.", count + 1)),
        hint("an array may be too small: the statement sets no limit on the puzzles."),
    ])
}

fn each_alone(&Failing { puzzles, reading }: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    require(puzzles.len() > 1)?;
    puzzles.iter().try_for_each(|puzzle| lab.passes(to_input(from_ref(puzzle))))?;
    let guess = match reading {
        Reading::WronglyRefused(_) if puzzles[0].first_illegal().is_some() => {
            "it may not clear its flag for an illegal move before the next puzzle."
        }
        Reading::EndsEarly(_) => "it may stop after a puzzle. It must go on until the closing Z.",
        _ => "it may keep something from one puzzle to the next, or leave a part unread.",
    };
    let seen = reading.clue();
    Some(seen.into_iter().chain([cause("each puzzle passes alone."), hint(guess)]).collect())
}

fn no_moves(failing: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let with_a_move = |puzzle: &Puzzle| match puzzle.move_count() {
        0 => puzzle.with_moves_that_cancel(),
        _ => puzzle.clone(),
    };
    lab.passes(with_each(failing.puzzles, with_a_move))?;
    Some(vec![cause("it fails with no moves, and passes with two moves that cancel.")])
}

/// Blames the last move of a single puzzle, if the puzzle passes without it.
fn last_move(puzzles: &[Puzzle], lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let [puzzle] = puzzles else { return None };
    let before = puzzle.without_last_move()?;
    let (last, start) = (find_move(puzzle.letters().last()?)?, before.played()?);
    // A program that cannot read a puzzle with no moves gets two moves that cancel.
    let stand_in = (before.move_count() == 0).then(|| to_input(&[start.with_moves_that_cancel()]));
    lab.passes(to_input(from_ref(&before))).or_else(|| lab.passes(stand_in?))?;

    let hits_wall = puzzle.first_illegal().is_some();
    let rule = match hits_wall {
        true => format!("hits the {} wall", last.wall),
        false => format!("must move the blank {}", last.direction),
    };
    let letter = char::from(last.letter);
    let blame = cause(format!("the fault appears at the last move, {letter}, which {rule}."));
    Some([blame].into_iter().chain(one_direction(start.blank(), last, lab)).collect())
}

/// Tries a move from three cells that are equally far from its wall, and the opposite
/// move from their mirror images. One such pair could differ by luck.
fn one_direction(blank: usize, last: Move, lab: &mut dyn Lab) -> Option<Clue> {
    let (row, column, far) = (blank / SIDE, blank % SIDE, SIDE - 1);
    for along in 1..far {
        let (cell, mirrored) = match last.letter {
            b'A' | b'B' => (row * SIDE + along, (far - row) * SIDE + along),
            _ => (along * SIDE + column, along * SIDE + far - column),
        };
        lab.passes(to_input(&[Puzzle::alphabet(mirrored, &[last.opposite])]))?;
        lab.fails(to_input(&[Puzzle::alphabet(cell, &[last.letter])]))?;
    }
    let line = if b"AB".contains(&last.letter) { "row" } else { "column" };
    let [letter, opposite] = [last.letter, last.opposite].map(char::from);
    Some(cause(format!(
        "{letter} fails from three cells of that {line}. In the mirrored puzzles, {opposite} passes."
    )))
}

/// Finds out whether the program misses the closing Z. If it has printed a wrong line, that
/// line is the real fault, so this experiment is not made.
fn closing_z(evidence: &Evidence, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    require(match evidence.mismatch().map(|mismatch| (mismatch.expected, mismatch.printed)) {
        // The whole answer is there, and then the program fails or prints more.
        None => evidence.progress != Progress::Finished,
        Some((None, _)) => true,
        // The rest of the answer may have been lost in a buffer.
        Some((_, None)) => evidence.progress == Progress::Killed,
        Some(_) => false,
    })?;
    require(lab.passes(to_input(&[Puzzle::alphabet(CENTRE, b"A")])).is_none())?;
    lab.fails(to_input(&[]))?;
    Some(vec![
        cause("it fails even on \"Z\" alone, where it must print nothing and stop."),
        hint("it may not recognise the closing Z."),
    ])
}

/// Finds out whether the board goes wrong before any move is made.
fn board_alone(puzzles: &[Puzzle], evidence: &Evidence, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let [puzzle] = puzzles else { return None };
    match evidence.progress {
        Progress::Finished => require(evidence.content.contains(char::is_alphabetic))?,
        _ => require(!evidence.has_whole_answer())?,
    }
    let unmoved = to_input(&[puzzle.with_moves(b"")]);
    lab.fails(&unmoved)?;
    let tiles: String = puzzle.cells.iter().copied().map(char::from).collect();
    let is_intact = |output: String| {
        let rows: String = output.lines().filter(|line| kind_of(line) == Some(Kind::Row)).collect();
        rows.is_empty() || same_letters(&rows, &tiles)
    };
    let guess = match lab.output_for(&unmoved).is_some_and(is_intact) {
        true => "the mistake may be in how it reads or prints a puzzle, and not in the moves.",
        false => "it may lose the blank when it reads a row, as `cin >>`, `scanf(\"%s\")` and `split` do.",
    };
    let seen =
        (puzzle.move_count() > 0).then(|| cause("it also fails on this board with no moves."));
    Some(seen.into_iter().chain([hint(guess)]).collect())
}
