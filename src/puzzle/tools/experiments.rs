//! Changes one thing in a failing input, to learn what the failure depends on.

use super::captions::{find_move, Move, MOVES};
use super::case::{self, replacing, to_input, Puzzle, CENTRE};
use crate::puzzle::board::SIDE;
use crate::support::clue::{cause, holds, Clue, Lab};
use std::slice::from_ref;

type Experiment = fn(&[Puzzle], &mut Lab) -> Option<Clue>;

/// The first that shows something is told, so the more exact ones come first.
const EXPERIMENTS: [Experiment; 11] = [
    z_renamed,
    shorter_lines,
    fewer_moves,
    nothing_after_the_illegal_move,
    lines_joined,
    blank_elsewhere,
    each_alone,
    moves_that_cancel,
    mirrored,
    without_the_last_move,
    z_alone,
];
/// A slip in the rules shows within this many moves.
const FEW_MOVES: usize = 16;
const UNREAD: &str = "it may stop reading at an illegal move, and so leave the 0 unread.";

pub fn experiment(input: &[u8], lab: &mut Lab) -> Option<Clue> {
    let puzzles = case::parse(input);
    let tidied = lab.tidied(input, to_input(&puzzles));
    tidied.or_else(|| EXPERIMENTS.iter().find_map(|experiment| experiment(&puzzles, lab)))
}

/// The input with every puzzle changed.
fn all(puzzles: &[Puzzle], change: impl Fn(&Puzzle) -> Puzzle) -> String {
    to_input(&puzzles.iter().map(change).collect::<Vec<_>>())
}

fn z_renamed(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    lab.passes(all(puzzles, Puzzle::without_z))?;
    let clue = cause("it passes when the Z tile is renamed.");
    Some(clue.hint("it may take any Z for the end of the input, which is Z alone on a line."))
}

fn shorter_lines(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    let width = puzzles.iter().map(|puzzle| puzzle.moves.len() + 1).max()?;
    holds(width > FEW_MOVES)?;
    lab.passes(all(puzzles, |puzzle| puzzle.wrapped(FEW_MOVES / 2)))?;
    let limit = lab.limit(width, |width| all(puzzles, |puzzle| puzzle.wrapped(width.max(1))))?;
    let text = format!("it passes when the same moves are on lines of up to {limit} characters.");
    Some(cause(text).hint("the buffer for a line may be too small."))
}

fn fewer_moves(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    let (at, puzzle) = puzzles.iter().enumerate().max_by_key(|(_, it)| it.move_count())?;
    holds(puzzle.move_count() > FEW_MOVES)?;
    let limit = lab.limit(puzzle.move_count(), |count| replacing(puzzles, at, puzzle.first(count)));
    let limit = limit.filter(|&limit| limit >= FEW_MOVES)?;
    // The last few moves must not be at fault themselves.
    let long = puzzle.first(limit + 1);
    let start = long.moves.len() - FEW_MOVES / 2;
    let ending = long.after(start).unwrap_or_else(|| long.with_moves(&long.moves[start..]));
    lab.passes(replacing(puzzles, at, ending))?;
    let text = format!("it passes with up to {limit} moves, and fails with {}.", limit + 1);
    Some(cause(text).hint("the buffer for the moves may be too small."))
}

fn nothing_after_the_illegal_move(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    let end = |it: &Puzzle| it.first_illegal().map_or(it.moves.len(), |at| at + 1);
    lab.passes(all(puzzles, |puzzle| puzzle.with_moves(&puzzle.moves[..end(puzzle)])))?;
    if puzzles.iter().any(|puzzle| puzzle.moves.contains(&b'\n')) {
        lab.passes(to_input(&[Puzzle::alphabet(CENTRE, b"A\nL\n")]))?;
    }
    let clue = cause("it passes without what follows the illegal move.");
    Some(clue.hint("it may stop reading before the 0, or let a later move clear the fault."))
}

fn lines_joined(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    lab.passes(all(puzzles, |puzzle| puzzle.with_moves(&puzzle.letters().collect::<Vec<_>>())))?;
    let clue = cause("it passes when the same moves and their 0 are on one line.");
    Some(clue.hint("it may read only one line of moves, or take a line end for a move."))
}

fn blank_elsewhere(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    puzzles.iter().enumerate().find_map(|(at, puzzle)| {
        // If it takes a move to fail, the cell is to blame only where any move will do.
        if !puzzle.moves.is_empty() {
            holds(puzzles.len() == 1 && puzzle.first_illegal().is_none())?;
            let others = MOVES.map(|it| puzzle.with_moves(&[it.letter]));
            let mut legal = others.iter().filter(|other| other.first_illegal().is_none());
            legal.try_for_each(|other| lab.fails(to_input(from_ref(other))))?;
        }
        let mut moved = puzzle.clone();
        moved.cells.swap(puzzle.blank(), CENTRE);
        lab.passes(replacing(puzzles, at, moved))?;
        let skipped = "it may skip spaces when it reads, as `cin >>` and `scanf(\" \")` do.";
        let (place, hint) = match (puzzle.blank() / SIDE, puzzle.blank() % SIDE) {
            (0, 0) => ("in the top-left cell".into(), Some(skipped)),
            (_, 0) => ("at the start of a row".into(), Some(skipped)),
            (_, 4) => ("at the end of a row".into(), Some("it may trim the row's last space.")),
            (row, column) => (format!("in row {}, column {}", row + 1, column + 1), None),
        };
        let clue = cause(format!("it passes with the blank elsewhere, and fails with it {place}."));
        Some(Clue { hint: hint.filter(|_| puzzle.moves.is_empty()).map(String::from), ..clue })
    })
}

fn each_alone(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    holds(puzzles.len() > 1)?;
    puzzles.iter().try_for_each(|puzzle| lab.passes(to_input(from_ref(puzzle))))?;
    let fewer = puzzles.len() - 1;
    if fewer > 3 && lab.passes(to_input(&puzzles[1..])).is_some() {
        return Some(cause(format!(
            "it passes with {fewer} of these puzzles, and with each alone."
        )));
    }
    let clue = cause("each puzzle passes alone.");
    Some(clue.hint("it may keep something from one puzzle to the next, or leave a part unread."))
}

fn moves_that_cancel(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    let there_and_back = |it: &Puzzle| match it.blank() % SIDE {
        _ if !it.moves.is_empty() => it.clone(),
        0 => it.with_moves(b"RL"),
        _ => it.with_moves(b"LR"),
    };
    lab.passes(all(puzzles, there_and_back))?;
    Some(cause("it fails on no moves, and passes with two moves that cancel."))
}

/// The one puzzle up to its last move, that move, and whether it hits a wall.
fn last_move(puzzles: &[Puzzle]) -> Option<(Puzzle, Move, bool)> {
    let [puzzle] = puzzles else { return None };
    let before = puzzle.first(puzzle.move_count().checked_sub(1)?);
    holds(before.first_illegal().is_none())?;
    Some((before, find_move(puzzle.letters().last()?)?, puzzle.first_illegal().is_some()))
}

fn mirrored(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    let (before, last, hits_wall) = last_move(puzzles)?;
    lab.passes(to_input(&[before]))?;
    let mut mirror = puzzles[0].clone();
    mirror.cells.chunks_mut(SIDE).for_each(<[u8]>::reverse);
    let pair = if b"LR".contains(&last.letter) { b"LR" } else { b"AB" };
    if pair == b"AB" {
        mirror.cells.reverse();
    }
    let other =
        |letter: u8| pair.iter().position(|&it| it == letter).map_or(letter, |at| pair[1 - at]);
    mirror.moves.iter_mut().for_each(|letter| *letter = other(*letter));
    lab.passes(to_input(&[mirror]))?;

    let [letter, twin] = [last.letter, other(last.letter)].map(char::from);
    let action = match hits_wall {
        true => format!("into the {} wall", last.wall),
        false => format!("a legal move {}", last.direction),
    };
    Some(cause(format!("it fails on {letter}, {action}, and passes on its mirror image, {twin}.")))
}

fn without_the_last_move(puzzles: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    let (before, last, hits_wall) = last_move(puzzles)?;
    lab.passes(to_input(&[before]))?;
    let duty = match hits_wall {
        true => format!("hits the {} wall, so there is no final configuration", last.wall),
        false => format!("must move the blank {}", last.direction),
    };
    let place = format!("the fault appears at the last move, {}", char::from(last.letter));
    let hint = (hits_wall && lab.hung).then(|| UNREAD.into());
    Some(Clue { hint, ..cause(format!("{place}, which {duty}. Before it, the output is right.")) })
}

fn z_alone(_: &[Puzzle], lab: &mut Lab) -> Option<Clue> {
    holds(lab.hung || lab.printed)?;
    lab.fails(to_input(&[Puzzle::alphabet(CENTRE, b"A")]))?;
    lab.fails(to_input(&[]))?;
    let clue = cause("it fails even on \"Z\" alone, where it must print nothing and stop.");
    Some(clue.hint("it may not recognise the closing Z."))
}
