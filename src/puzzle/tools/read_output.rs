//! Reads a program's output as boards, to tell what kind of mistake it made.

use super::case;
use crate::puzzle::board::SIDE;
use crate::puzzle::solve::NO_ANSWER;
use crate::support::clue::{cause, Clue, Weight};

/// The blank is a tile, so two outputs that differ only in whitespace can still
/// show different boards. Output with no rows to read gets the benefit of the doubt.
pub fn blank_is_misplaced(expected: &str, actual: &str) -> bool {
    let (expected, actual) = (blank_cells(expected), blank_cells(actual));
    expected.len() == actual.len() && expected != actual
}

/// For each board printed, the row and the column of its blank.
fn blank_cells(output: &str) -> Vec<(usize, usize)> {
    let is_row = |gaps: &Vec<usize>| gaps.len() == SIDE || gaps.len() == SIDE - 1;
    let rows: Vec<Vec<usize>> = output.lines().map(gaps_before_tiles).filter(is_row).collect();
    let blank_cell = |board: &[Vec<usize>]| {
        let row = board.iter().position(|gaps| gaps.len() < SIDE)?;
        // A full row shows how this program spaces its tiles.
        let usual = board.iter().rfind(|gaps| gaps.len() == SIDE)?;
        let wider = board[row].iter().zip(usual).position(|(gap, usual)| gap > usual);
        Some((row, wider.unwrap_or(SIDE - 1)))
    };
    rows.chunks_exact(SIDE).filter_map(blank_cell).collect()
}

fn gaps_before_tiles(line: &str) -> Vec<usize> {
    line.trim_end()
        .split_inclusive(|c: char| !c.is_whitespace())
        .map(|cell| cell.len() - 1)
        .collect()
}

/// Goes by the first line that differs in more than spacing.
pub fn read_output(input: &[u8], expected: &str, actual: &str) -> Option<Clue> {
    let squeezed = |line: &str| line.split_whitespace().collect::<String>();
    let mut printed = actual.lines().filter(|line| !line.trim().is_empty());
    let mut number = 0;
    for right in expected.lines().filter(|line| !line.is_empty()) {
        number += usize::from(right.starts_with("Puzzle #"));
        match printed.next() {
            Some(line) if squeezed(line) == squeezed(right) => {}
            // The row with the blank is the only one that has two spaces together.
            Some(_) if number == 1 && right.contains("  ") && has_no_moves(input) => {
                return Some(misread_board())
            }
            Some(line) => return wrong_line(number, right, line),
            None => {
                let clue = cause(format!("the output stops before puzzle {number} is answered."));
                let has_z = case::parse(input).get(number - 1)?.cells.contains(&b'Z');
                let hint = has_z.then(|| "it may take that puzzle's Z tile for the end.".into());
                return Some(Clue { hint, weight: Weight::Symptom, ..clue });
            }
        }
    }
    let misplaced = cause("the tiles are in the right order, but the blank is in the wrong cell.");
    let unread = "it may leave part of a puzzle unread, such as the 0 or the line end after it.";
    match printed.next() {
        None => Some(misplaced.weighs(Weight::Symptom)),
        Some(line) => line.starts_with("Puzzle #").then(|| Clue::default().hint(unread)),
    }
}

fn has_no_moves(input: &[u8]) -> bool {
    case::parse(input).first().is_some_and(|puzzle| puzzle.moves.is_empty())
}

fn misread_board() -> Clue {
    let clue = cause("puzzle 1 has no moves, yet its board does not come out as it went in.");
    let hint =
        "it may read a row as a word, as `cin >>` and `scanf(\"%s\")` do, and lose the blank.";
    clue.hint(hint).weighs(Weight::Symptom)
}

fn wrong_line(number: usize, right: &str, line: &str) -> Option<Clue> {
    let refuses =
        |line: &str| ["this", "final", "config"].iter().any(|it| line.to_lowercase().contains(it));
    let is_title = right.starts_with("Puzzle #");
    let is_misworded = match is_title {
        true => !refuses(line) && line.contains(|c: char| c.is_lowercase() || c == '#'),
        false => right == NO_ANSWER.trim_end() && refuses(line),
    };
    if is_misworded {
        return Some(
            cause(format!("the line must be exactly \"{right}\"")).weighs(Weight::Settles),
        );
    }
    let symptom = match (is_title, refuses(right), refuses(line)) {
        (true, ..) => format!("something else is printed where \"{right}\" belongs."),
        (_, true, _) => {
            format!("puzzle {number} has an illegal move, so its answer is \"{right}\"")
        }
        (_, _, true) => format!("the output refuses puzzle {number}, which has a final board."),
        _ => return None,
    };
    Some(cause(symptom).weighs(Weight::Symptom))
}
