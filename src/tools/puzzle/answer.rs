//! Recognises the parts of an answer in another program's output.

use crate::puzzle::board::SIDE;
use crate::puzzle::solve::NO_ANSWER;
use crate::tools::text::{is_nearly, without_spacing};

pub fn is_answer_line(line: &str) -> bool {
    is_row(line) || is_heading(line) || is_nearly(line, NO_ANSWER)
}

/// A row has four or five tiles, with spaces between them or as one word of capitals.
fn is_row(line: &str) -> bool {
    let tiles = || line.chars().filter(|tile| !tile.is_ascii_whitespace());
    let count = tiles().count();
    let is_spaced =
        || line.split_ascii_whitespace().count() == count && line.contains(char::is_alphabetic);
    (SIDE - 1..=SIDE).contains(&count)
        && (tiles().all(|tile| tile.is_ascii_uppercase()) || is_spaced())
}

fn is_heading(line: &str) -> bool {
    let text = Vec::from_iter(without_spacing(line.as_bytes())).to_ascii_lowercase();
    let number = text.strip_prefix(b"puzzle#").and_then(|rest| rest.strip_suffix(b":"));
    number.is_some_and(|number| String::from_utf8_lossy(number).parse::<i64>().is_ok())
}

/// The blank is a tile, so two outputs that differ only in whitespace can still show
/// different boards. An output whose rows cannot be read is not blamed for that.
pub fn blank_is_misplaced(expected: &str, actual: &str) -> bool {
    let (expected, actual) = (blank_cells(expected), blank_cells(actual));
    expected.len() == actual.len() && expected != actual
}

/// Returns the row and the column of the blank in each board of an output.
fn blank_cells(output: &str) -> Vec<(usize, usize)> {
    let has_width_of_row = |line: &&str| (SIDE - 1..=SIDE).contains(&gaps(line).count());
    let rows: Vec<&str> = output.lines().filter(has_width_of_row).collect();
    rows.chunks_exact(SIDE).filter_map(blank_cell).collect()
}

fn blank_cell(rows: &[&str]) -> Option<(usize, usize)> {
    let row = rows.iter().position(|row| gaps(row).count() < SIDE)?;
    // A full row shows how this program spaces its tiles. The blank is where a gap is wider.
    let full_row = rows.iter().rfind(|row| gaps(row).count() == SIDE)?;
    let wider = gaps(rows[row]).zip(gaps(full_row)).position(|(gap, usual)| gap > usual);
    Some((row, wider.unwrap_or(SIDE - 1)))
}

/// Returns the width of the gap before each tile of a line.
fn gaps(line: &str) -> impl Iterator<Item = usize> + '_ {
    line.trim_end().split_inclusive(|c: char| !c.is_whitespace()).map(|cell| cell.len() - 1)
}
