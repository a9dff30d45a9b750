//! The table of experiments on a failing input, and the changes that it names.
//!
//! Most wrong solutions to this problem move the blank correctly, but lose their
//! place in the input: at a space, a line end or an illegal move.

use super::case::{parse, to_input, Puzzle, CENTRE};
use super::directions::find_move;
use crate::puzzle::board::SIDE;
use crate::tools::experiment::{Change, Experiment, Size, Variant};

pub const EXPERIMENTS: &[Experiment] = &[
    Experiment::Change(Change {
        words: "when the same input is laid out as the statement asks",
        hint: None,
        apply: |input| changed(input, Puzzle::clone),
    }),
    Experiment::Change(Change {
        words: "when the Z tile is renamed",
        hint: Some("it may take any Z for the end of the input, which is Z alone on a line."),
        apply: |input| changed(input, |puzzle| puzzle.renamed(b'Z')),
    }),
    Experiment::Change(Change {
        words: "when the tiles are the letters A to X in order",
        hint: None,
        apply: |input| changed(input, |puzzle| Puzzle::alphabet(puzzle.blank(), &puzzle.moves)),
    }),
    // This comes before the sizes, because fewer moves also keep the blank near the frame.
    Experiment::Change(Change {
        words: "when the moves after the first illegal one only go back and forth",
        hint: Some(
            "it may go on moving the blank after an illegal move. It must only read the rest of \
             the moves, up to the 0.",
        ),
        apply: |input| changed(input, back_and_forth_after_illegal_move),
    }),
    Experiment::Size(Size {
        unit: "characters on a line",
        least: 8,
        measure: |input| largest(input, Puzzle::widest_line),
        resize: |input, width| with_each(input, |puzzle| puzzle.wrapped(width)),
    }),
    Experiment::Size(Size {
        unit: "moves",
        least: 8,
        measure: |input| largest(input, Puzzle::move_count),
        resize: |input, count| with_each(input, |puzzle| puzzle.first(count)),
    }),
    Experiment::Size(Size {
        unit: "puzzles",
        least: 3,
        measure: |input| parse(input).len(),
        resize: |_, count| to_input(&vec![Puzzle::alphabet(CENTRE, b"A"); count]),
    }),
    Experiment::Change(Change {
        words: "when the 0 directly follows the illegal move",
        hint: Some(
            "it may stop reading at an illegal move, though it must read up to the 0. Or it \
             may play a later move, and then go wrong or forget the illegal one.",
        ),
        apply: zero_after_illegal_move,
    }),
    Experiment::Change(Change {
        words: "when the moves and their 0 are on one line",
        hint: Some("it may read only one line of moves, or take a line end for a move."),
        apply: |input| {
            changed(input, |puzzle| puzzle.with_moves(&Vec::from_iter(puzzle.letters())))
        },
    }),
    Experiment::Change(Change {
        words: "when nothing follows the illegal move, not even the 0",
        hint: Some(STOPS_READING),
        apply: |input| rewritten(input, |puzzle| ending_at_illegal_move(puzzle, "")),
    }),
    Experiment::Change(Change {
        words: "when only a line end follows the illegal move, with no 0",
        hint: Some(STOPS_READING),
        apply: |input| rewritten(input, |puzzle| ending_at_illegal_move(puzzle, "\n")),
    }),
    Experiment::Change(Change {
        words: "when the line end after each 0 is taken out",
        hint: Some(
            "it may leave that line end unread, and take it for the start of the next board, \
             as getline does after cin >>, or nextLine after next.",
        ),
        apply: |input| rewritten(input, |puzzle| with_line_ends(puzzle, "\n", "\n", "")),
    }),
    Experiment::Change(Change {
        words: "when an empty line is added after each 0",
        hint: Some("it may read one character or one line too many after the moves."),
        apply: |input| rewritten(input, |puzzle| with_line_ends(puzzle, "\n", "\n", "\n\n")),
    }),
    Experiment::Change(Change {
        words: "when the input ends right after the last 0",
        hint: Some(
            "it may leave the line end after a 0 unread, as cin >> does. Or it may not \
             recognise the line with Z.",
        ),
        apply: |input| {
            let legal = to_input(&parse(input));
            vec![Variant { text: legal.trim_end_matches("\nZ\n").into(), legal }]
        },
    }),
    Experiment::Change(Change {
        words: "when the line end between each board and its moves is taken out",
        hint: Some("it may leave that line end unread, and then take it for a move."),
        apply: |input| rewritten(input, |puzzle| with_line_ends(puzzle, "\n", "", "\n")),
    }),
    Experiment::Change(Change {
        words: "when the line ends after the rows and after each 0 are taken out",
        hint: Some("it may take a line end for a tile."),
        apply: |input| rewritten(input, |puzzle| with_line_ends(puzzle, "", "", "")),
    }),
    Experiment::Change(Change {
        words: "when the blank starts in the centre",
        hint: Some(
            "it may skip or trim a space when it reads a row, as cin >>, scanf(\" \") and strip \
             do. Or it may treat the cells beside a wall wrongly.",
        ),
        apply: |input| changed(input, with_blank_in_centre),
    }),
    Experiment::Change(Change {
        words: "on each puzzle alone",
        hint: Some(
            "it may keep something, such as a flag, from one puzzle to the next. Or it may \
             leave the line end after a 0 unread, or stop after one puzzle.",
        ),
        apply: |input| parse(input).into_iter().map(|one| Variant::of(to_input(&[one]))).collect(),
    }),
    Experiment::Change(Change {
        words: "when a puzzle with no moves gets two moves that cancel",
        hint: None,
        apply: |input| changed(input, with_some_moves),
    }),
    Experiment::LastStep(rule_of_illegal_last_move),
];

const STOPS_READING: &str = "it may stop reading at an illegal move. It must read up to the 0.";

fn largest(input: &[u8], measure: fn(&Puzzle) -> usize) -> usize {
    parse(input).iter().map(measure).max().unwrap_or(0)
}

/// Returns the input with every puzzle changed in the same way.
fn with_each(input: &[u8], change: impl Fn(&Puzzle) -> Puzzle) -> String {
    to_input(&Vec::from_iter(parse(input).iter().map(change)))
}

fn changed(input: &[u8], change: fn(&Puzzle) -> Puzzle) -> Vec<Variant> {
    vec![Variant::of(with_each(input, change))]
}

/// Writes each puzzle in a form that need not be legal. A misread Z can be right by luck,
/// so the same puzzles must also pass with one more after them.
fn rewritten(input: &[u8], write: fn(&Puzzle) -> String) -> Vec<Variant> {
    let puzzles = parse(input);
    let longer = [&puzzles[..], &[Puzzle::alphabet(CENTRE, b"AL")]].concat();
    let variant = |puzzles: Vec<Puzzle>| Variant {
        text: puzzles.iter().map(write).collect::<String>() + "Z\n",
        legal: to_input(&puzzles),
    };
    vec![variant(puzzles), variant(longer)]
}

fn with_line_ends(puzzle: &Puzzle, after_row: &str, after_board: &str, after_zero: &str) -> String {
    let rows: Vec<_> = puzzle.cells.chunks(SIDE).map(String::from_utf8_lossy).collect();
    let moves = String::from_utf8_lossy(&puzzle.moves);
    format!("{}{after_board}{moves}0{after_zero}", rows.join(after_row))
}

/// Turns `AAAAA` into `ABABA`, if the first `A` is illegal. The number of moves and the line
/// ends stay as they are, so a program with a short buffer usually still fails. But if the overflow
/// writes over the program's count of moves, it may pass with the new letters.
fn back_and_forth_after_illegal_move(puzzle: &Puzzle) -> Puzzle {
    let mut puzzle = puzzle.clone();
    let Some(at) = puzzle.first_illegal() else { return puzzle };
    let Some(illegal) = find_move(puzzle.moves[at]) else { return puzzle };
    let later_moves = puzzle.moves[at + 1..].iter_mut().filter(|byte| **byte != b'\n');
    let back_and_forth = [illegal.opposite, illegal.letter].into_iter().cycle();
    for (letter, replacement) in later_moves.zip(back_and_forth) {
        *letter = replacement;
    }
    puzzle
}

fn up_to_illegal_move(puzzle: &Puzzle) -> Puzzle {
    let end = puzzle.first_illegal().map_or(puzzle.moves.len(), |at| at + 1);
    puzzle.with_moves(&puzzle.moves[..end])
}

fn zero_after_illegal_move(input: &[u8]) -> Vec<Variant> {
    let mut variants = changed(input, up_to_illegal_move);
    // The cut may also join lines. A program that cannot read two lines has another fault.
    if parse(input).iter().any(|puzzle| puzzle.moves.contains(&b'\n')) {
        variants.push(Variant::of(to_input(&[Puzzle::alphabet(CENTRE, b"A\nL\n")])));
    }
    variants
}

fn ending_at_illegal_move(puzzle: &Puzzle, ending: &str) -> String {
    let text = up_to_illegal_move(puzzle).to_string();
    match puzzle.first_illegal() {
        Some(_) => text.trim_end_matches(['0', '\n']).to_string() + ending,
        None => text,
    }
}

/// A puzzle with an illegal move stays as it is, since that move might become legal.
fn with_blank_in_centre(puzzle: &Puzzle) -> Puzzle {
    let mut centred = puzzle.clone();
    if [0, SIDE - 1].contains(&(puzzle.blank() % SIDE)) && puzzle.first_illegal().is_none() {
        centred.cells.swap(puzzle.blank(), CENTRE);
    }
    centred
}

fn with_some_moves(puzzle: &Puzzle) -> Puzzle {
    match puzzle.move_count() {
        0 => puzzle.with_moves(if puzzle.blank() % SIDE == 0 { b"RL" } else { b"LR" }),
        _ => puzzle.clone(),
    }
}

/// Returns the input without its last move, and why that move is illegal, if it is.
fn rule_of_illegal_last_move(input: &[u8]) -> Option<(String, String)> {
    let mut puzzles = parse(input);
    let last = puzzles.last_mut()?;
    let &[letter] = last.moves[last.first_illegal()?..].trim_ascii_end() else { return None };
    *last = last.first(last.move_count() - 1);
    let rule = format!(
        "the last move, {}, takes the blank out of the frame on the {} side, so the puzzle has \
         no final configuration.",
        char::from(letter),
        find_move(letter)?.wall
    );
    Some((to_input(&puzzles), rule))
}
