//! Planted mistakes in a solution to the puzzle problem.

use super::planted::{check_named_cases, check_reports, Row};
use super::puzzle_program::solve;
use super::text::*;

#[rustfmt::skip]
const ROWS: &[Row] = &[
    // Tiles and sizes.
    ("z-tile-ends", WRONG, 7, &["Z tile is renamed", "Z tiles are legal, but the judge's data appears to lack them"]),
    ("y-is-the-blank", WRONG, 7, &["Y tile is renamed"]),
    ("x-is-the-blank", WRONG, 7, &["X tile is renamed"]),
    ("few-moves 100", WRONG, 8, &["the first 100 moves and fails with 101", "appears to lack"]),
    ("few-moves 500", WRONG, 14, &["the first 500 moves and fails with 501", "appears to lack"]),
    ("few-moves 50", WRONG, 7, &["the first 50 moves and fails with 51"]),
    ("short-lines 40", WRONG, 7, &["lines of 40 characters, and fails on lines of 41"]),
    ("few-puzzles 10", CRASH, 67, &["10 simple puzzles and fails with 11"]),
    // Reading.
    ("one-line", WRONG, 14, &["on one line"]),
    ("line-end-is-a-move", WRONG, 8, &["on one line"]),
    ("leaves-the-line-end", WRONG, 7, &["the line end after each 0 is taken out"]),
    ("moves-as-a-word", WRONG, 13, &["the line end after the 0 is taken out"]),
    ("reads-too-much", WRONG, 13, &["an empty line is added after each 0"]),
    ("takes-the-boards-line-end", WRONG, 7, &["the line end between each board and its moves"]),
    ("skips-leading-space", WRONG, 7, &["the blank in the top-left cell"]),
    ("skips-after-zero", WRONG, 13, &["puzzle 2's blank in the top-left cell"]),
    ("trims-rows", WRONG, 7, &["at the end of a row"]),
    ("reads-words", WRONG, 7, &["with no moves", "lose the blank"]),
    ("needs-a-move", WRONG, 7, &["moves that cancel"]),
    ("stops-at-illegal", WRONG, 14, &["directly follows the illegal move", "stop reading"]),
    ("leaves-the-zero", WRONG, 13, &["not even the 0"]),
    ("last-move-decides", WRONG, 7, &["directly follows the illegal move", "forget"]),
    ("keeps-the-flag", WRONG, 13, &["passes alone", "its flag"]),
    ("only-one-puzzle", WRONG, 13, &["ends before puzzle 2", "go on until the closing Z"]),
    ("no-closing-z", HANG, 7, &["\"Z\" alone"]),
    ("prints-for-z", WRONG, 7, &["\"Z\" alone", "it goes on with \"Puzzle #0:\""]),
    ("reads-past-z", CRASH, 7, &["the output is right", "it reads past \"Z\""]),
    ("built-in-board", WRONG, 7, &["never reads its standard input"]),
    ("reads-only-moves", WRONG, 7, &["the same tiles for a different board"]),
    ("reads-only-moves no-heading", WRONG, 7, &["the same tiles for a different board"]),
    ("writes-a-file", WRONG, 7, &["prints nothing", "Look for fopen"]),
    // The moves.
    ("no-right-wall", WRONG, 7, &["R, which hits the right wall", "R fails from three cells of that column"]),
    ("left-wall-too-near", WRONG, 7, &["it refuses puzzle 1", "L fails from three cells of that column"]),
    ("one-bad-cell", WRONG, 7, &["the last move, L"]),
    ("no-walls", WRONG, 7, &["the last move, A, which hits the top wall"]),
    ("up-for-down", WRONG, 7, &["A, which must move the blank up", "took the blank down"]),
    ("down-does-nothing", WRONG, 7, &["the last move had no effect"]),
    ("keeps-the-tile", WRONG, 7, &["has an extra H, and has no blank"]),
    ("floods", FLOOD, 7, &["printed more than", "the last move,"]),
    ("waits-for-the-0", HANG, 7, &["the last move, A, which hits the top wall"]),
    // Printing.
    ("nul-blank", WRONG, 7, &["\\x00", "NUL"]),
    ("blank-shifted", WRONG, 7, &["the blank in the wrong cell"]),
    ("board-too", WRONG, 7, &["it goes on with"]),
    ("no-heading", WRONG, 7, &["the heading \"Puzzle #1:\" is missing"]),
    ("heading-last", WRONG, 7, &["it prints \"T U V W X\" where the answer has \"Puzzle #1:\""]),
    ("commas", WRONG, 7, &["it prints \"A,B,C,D,E\" where the answer has \"A B C D E\""]),
    ("no-colon", WRONG, 7, &["it prints \"Puzzle #1\" where the answer has \"Puzzle #1:\""]),
    ("no-full-stop", WRONG, 7, &["the answer has \"This puzzle has no final configuration.\""]),
    ("one-digit", WRONG, 61, &["the answer has \"Puzzle #10:\""]),
    ("lower-case", WRONG, 7, &["the letter case differs", "extra trailing space"]),
    ("debug-line", WRONG, 7, &["other text: \"this is the final board\""]),
    ("trimmed", SPACING, 7, &["trailing spaces are missing", "Luogu"]),
    ("unspaced", SPACING, 7, &["must be spaced as \"A B C D E\"", "Luogu"]),
    ("no-empty-line", SPACING, 13, &["an empty line is missing between puzzles", "Luogu"]),
    ("empty-line-after", SPACING, 7, &["an extra empty line after the last puzzle", "Luogu"]),
    // Two mistakes at once.
    ("debug-line blank-shifted", WRONG, 7, &["the blank in the wrong cell", "has text that is not part of an answer"]),
    ("nul-blank no-right-wall", WRONG, 7, &["hits the right wall", "NUL"]),
    ("lower-case keeps-the-flag", WRONG, 13, &["passes alone", "letter case"]),
    ("no-colon reads-past-z", CRASH, 7, &["it prints \"Puzzle #1\"", "it reads past \"Z\""]),
    ("needs-a-move no-right-wall", WRONG, 7, &["hits the right wall"]),
    ("z-tile-ends empty-line-after", WRONG, 7,
        &["z-tile.\nThe likelier reason for rejection is a Presentation Error on every other input.\nCause: there is an extra"]),
    ("few-moves 100 no-empty-line", WRONG, 8, &["The likelier reason for rejection is a Presentation Error on the case two-puzzles"]),
];

#[test]
fn each_mistake_is_named() {
    check_reports("puzzle", solve, ROWS);
}

#[test]
fn the_named_cases_alone_reject_each_mistake() {
    check_named_cases("puzzle", solve, ROWS);
}
