//! Planted mistakes in a solution to the puzzle problem.

use super::fake_process::{Session, Stop};
use super::planted::{
    changed_inputs, check_golden, check_named_cases, check_reports, Mistakes, Row,
};
use super::puzzle_program::solve;
use super::text::*;
use crate::tools::interface::Rarity;

const LAST: &str = "Note: the last move, ";
const ALONE: &str = "it passes on each puzzle alone.";
const CENTRE: &str = "it passes when the blank starts in the centre";
const AT_ZERO: &str = "it passes when the input ends right after the last 0.";
const MISSES_Z: &str = "may not recognise the line with Z";
const ANY_Z: &str = "take any Z for the end";
const READING: &str = "how the input is read. The program may leave the line end after a row";
const FAR_OUTSIDE: &str = "on the case far-outside-the-frame.";
const BACK_AND_FORTH: &str = "when the moves after the first illegal one only go back and forth.";
const GOES_ON: &str = "it may go on moving the blank after an illegal move.";
const LIKELIER: &str = "a likelier reason for rejection than the first fault";

#[rustfmt::skip]
const ROWS: &[Row] = &[
    // Tiles and sizes.
    ("z-tile-ends", WRONG, 7, &["Z tile is renamed", ANY_Z, "Z tiles are legal, but the judge's data appears to lack them"]),
    ("y-is-the-blank", WRONG, 7, &["the letters A to X in order"]),
    ("x-is-the-blank", WRONG, 7, &[]),
    ("few-moves 100", WRONG, 8, &["passes with 100 moves and fails with 101", "appears to lack"]),
    ("few-moves 500", WRONG, 14, &["passes with 500 moves and fails with 501", "appears to lack"]),
    ("few-moves 50", WRONG, 7, &["passes with 50 moves and fails with 51"]),
    ("short-lines 40", WRONG, 7, &["passes with 40 characters on a line and fails with 41"]),
    ("few-puzzles 10", CRASH, 67, &["passes with 10 puzzles and fails with 11"]),
    // Reading.
    ("one-line", WRONG, 14, &["one line"]),
    ("one-line throws-in-a-board", WRONG, 8, &["one line"]),
    ("waits-for-the-letter-o", HANG, 7, &[READING]),
    ("line-end-is-a-move", WRONG, 8, &["on one line", "take a line end for a move"]),
    ("leaves-the-line-end", WRONG, 7, &["the line end after each 0 is taken out", "leave that line end unread"]),
    ("moves-as-a-word", WRONG, 13, &[ALONE, "leave the line end after a 0 unread"]),
    ("moves-as-a-word reads-a-short-board", WRONG, 7, &[AT_ZERO, "leave the line end after a 0 unread"]),
    ("reads-25-characters", WRONG, 7, &["the line ends after the rows and after each 0", "take a line end for a tile"]),
    ("reads-too-much", WRONG, 13, &["an empty line is added after each 0", "too many"]),
    ("takes-the-boards-line-end", WRONG, 7, &["the line end between each board and its moves", "take it for a move"]),
    ("skips-leading-space", WRONG, 7, &[CENTRE, "skip or trim a space"]),
    ("skips-after-zero", WRONG, 13, &[CENTRE, "skip or trim a space"]),
    ("trims-rows", WRONG, 7, &[CENTRE, "skip or trim a space"]),
    ("reads-words", WRONG, 7, &[]),
    ("needs-a-move", WRONG, 7, &["moves that cancel"]),
    ("stops-at-illegal", WRONG, 14, &["directly follows the illegal move", "stop reading"]),
    ("leaves-the-zero", WRONG, 13, &["not even the 0", "stop reading"]),
    ("skips-one-after-illegal", WRONG, 13, &["only a line end follows the illegal move", "stop reading"]),
    ("last-move-decides", WRONG, 7, &["directly follows the illegal move", "forget"]),
    ("keeps-the-flag", WRONG, 13, &[ALONE, "such as a flag"]),
    ("only-one-puzzle", WRONG, 13, &[ALONE, "stop after one puzzle"]),
    ("no-closing-z", HANG, 7, &[READING, "never stop at the line with Z"]),
    ("prints-for-z", WRONG, 7, &[AT_ZERO, MISSES_Z, "Puzzle·#0:"]),
    ("reads-past-z", CRASH, 7, &["the whole answer", "EOFError", READING]),
    ("built-in-board", WRONG, 7, &["never reads its standard input"]),
    ("reads-only-moves", WRONG, 7, &["T·R·G·S·J"]),
    ("reads-only-moves no-heading", WRONG, 7, &["T·R·G·S·J"]),
    ("writes-a-file", WRONG, 7, &["(end of output)"]),
    // The moves.
    ("no-right-wall", WRONG, 7, &["the last move, R, takes the blank out of the frame on the right side", "\nR0\n"]),
    ("left-wall-too-near", WRONG, 7, &["\nL0\n"]),
    ("one-bad-cell", WRONG, 7, &["\nL0\n"]),
    ("no-walls", WRONG, 7, &[LAST, "on the top side", "\nA0\n"]),
    ("up-for-down", WRONG, 7, &[]),
    ("down-does-nothing", WRONG, 7, &["\nB0\n"]),
    ("keeps-the-tile", WRONG, 7, &[]),
    ("floods", FLOOD, 7, &["printed more than"]),
    ("waits-for-the-0", HANG, 7, &[]),
    ("crashes-if-it-ends-far-outside", CRASH, 7, &[FAR_OUTSIDE, BACK_AND_FORTH, GOES_ON]),
    ("crashes-on-the-way-back", CRASH, 7, &[FAR_OUTSIDE, BACK_AND_FORTH, GOES_ON]),
    ("crashes-two-cells-outside", CRASH, 7, &[BACK_AND_FORTH, GOES_ON]),
    ("crashes-on-one-step-back", CRASH, 7, &["directly follows the illegal move", "may play a later move"]),
    ("keeps-few-unplayed-moves 40", CRASH, 7, &[FAR_OUTSIDE, "passes with 41 moves and fails with 42"]),
    // Printing.
    ("nul-blank", WRONG, 7, &["\\x00", "NUL"]),
    ("blank-shifted", WRONG, 7, &[">    3  F·G···I·J\\n    F·G·I···J\\n"]),
    ("board-too", WRONG, 7, &[LAST]),
    ("no-heading", WRONG, 7, &[]),
    ("heading-last", WRONG, 7, &[]),
    ("commas", WRONG, 7, &["nearly right, but must be exactly \"A B C D E\""]),
    ("no-colon", WRONG, 7, &["nearly right, but must be exactly \"Puzzle #1:\""]),
    ("no-full-stop", WRONG, 7, &["must be exactly \"This puzzle has no final configuration.\""]),
    ("one-digit", WRONG, 61, &["passes with 9 puzzles and fails with 10", "Puzzle·#0:"]),
    ("lower-case", WRONG, 7, &["the letter case differs", "extra trailing space"]),
    ("debug-line", WRONG, 7, &["answer: \"this is the final board\""]),
    ("trimmed", SPACING, 7, &["trailing spaces are missing", "Luogu"]),
    ("unspaced", SPACING, 7, &["must be spaced as \"A B C D E\"", "Luogu"]),
    ("no-empty-line", SPACING, 13, &["an empty line is missing between puzzles", "Luogu"]),
    ("empty-line-after", SPACING, 7, &["an extra empty line after the last puzzle", "Luogu"]),
    // Two mistakes at once.
    ("debug-line blank-shifted", WRONG, 7, &["without its other text", "has text that is not part of an answer"]),
    ("nul-blank no-right-wall", WRONG, 7, &[LAST, "NUL"]),
    ("lower-case keeps-the-flag", WRONG, 13, &[ALONE, "such as a flag", "letter case", "extra trailing space"]),
    ("no-colon reads-past-z", CRASH, 7, &["Puzzle·#1\\n", READING]),
    ("needs-a-move no-right-wall", WRONG, 7, &["\nR0\n"]),
    ("z-tile-ends empty-line-after", WRONG, 7, &["Z tile is renamed", ANY_Z, "extra empty line", LIKELIER]),
    ("few-moves 100 no-empty-line", WRONG, 8, &["with 100 moves", "Also: Presentation Error", "line is missing", LIKELIER]),
];

#[test]
fn each_mistake_gets_its_verdict_and_a_small_input() {
    check_reports("puzzle", solve, ROWS);
}

#[test]
fn whole_reports() {
    check_golden(
        "puzzle",
        solve,
        &[
            "few-moves 50",
            "keeps-the-flag",
            "no-right-wall",
            "no-full-stop",
            "no-closing-z",
            "z-tile-ends empty-line-after",
        ],
    );
}

#[test]
fn the_named_cases_alone_reject_each_mistake() {
    check_named_cases("puzzle", solve, ROWS);
}

#[test]
fn a_failure_on_another_ordinary_case_is_reported_before_one_far_outside_the_frame() {
    let mut session = Session::new("puzzle");
    for (name, input) in (session.tools.named_cases)() {
        if (session.tools.rarity)(input.as_bytes()) == Rarity::Ordinary {
            let report = session.stress(&mut |process| {
                solve(Mistakes("crashes-on-the-way-back"), process)?;
                if process.input == input.as_bytes() {
                    return Err(Stop::Abort);
                }
                Ok(())
            });
            assert_has(&report, &format!("{CRASH} on the case {name}."));
        }
    }
}

#[test]
fn the_moves_after_an_illegal_one_go_back_and_forth_on_the_same_lines() {
    // The blank starts in the centre, so the third step in one direction is illegal.
    let input = |moves| format!("ABCDE\nFGHIJ\nKL MN\nOPQRS\nTUVWX\n{moves}0\nZ\n");
    for (moves, changed) in [
        ("AAAAAAA", "AAABABA"),
        ("BBBLL", "BBBAB"),
        ("ALLL\nLL\nL\n", "ALLL\nRL\nR\n"),
        ("RRRR", "RRRL"),
        // Nothing changes without an illegal move, or after a letter that has no way back.
        ("AALL", "AALL"),
        ("AXAAA", "AXAAA"),
    ] {
        assert_eq!(changed_inputs("puzzle", "back and forth", &input(moves)), [input(changed)]);
    }
}
