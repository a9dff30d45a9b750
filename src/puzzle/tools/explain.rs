//! Reads a program's output as boards, to tell what kind of mistake it made.

use crate::puzzle::board::SIDE;
use crate::puzzle::solve::NO_ANSWER;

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

/// Takes the expected and the actual line where the outputs first differ.
pub fn explain(_input: &str, expected: &str, actual: &str) -> Option<String> {
    let refuses = |line: &str| line.contains("final");
    let tiles = |line: &str| line.split_whitespace().collect::<String>();
    let sentence = match (refuses(expected), refuses(actual)) {
        (true, true) => {
            return Some(format!("The line must be exactly \"{}\"", NO_ANSWER.trim_end()))
        }
        (true, false) => "A move leaves the frame, so the puzzle has no final configuration.",
        (false, true) if expected.starts_with('\n') => "This puzzle's answer was already complete.",
        _ if expected.starts_with("Puzzle #") => {
            "Each answer opens with \"Puzzle #k:\", from k = 1."
        }
        (false, true) => "Every move stays inside the frame, so the puzzle has a final board.",
        _ if tiles(expected) == tiles(actual) => "The blank is in the wrong cell.",
        _ => return None,
    };
    Some(sentence.into())
}
