//! Reads one board as people type it, and reports what is wrong with it.

use super::board::{Board, BLANK, SIDE};
use crate::read::{is_printable, is_whitespace, pasted, quote, Error, Input, Result, QUOTE_LIMIT};

/// What people write for the blank, since a space is hard to see.
const BLANK_MARKS: [u8; 3] = *b"*#_";
const ONE_BLANK: &str = "exactly one (the blank is a space)";
const SHORT_ROW: &str = "the row has 4 characters, so its blank was taken to be last; \
                         if it was first, put the space back";
const SPACE_AT_BOTH_ENDS: &str = "the row has a space at both ends, so its blank was taken to \
                                  be first; if it is last, delete the first space";

/// Returns true if the lines start with a board.
pub fn is_board(lines: &[&str]) -> bool {
    let text = lines.join("\n");
    let board = read_rows(&mut Input::new(text.as_bytes()), margin(lines));
    matches!(board, Ok(Some(_)))
}

/// Returns how far the next board is indented.
pub fn margin_ahead(input: &mut Input) -> Result<usize> {
    match input.peek()? {
        Some(b' ' | b'\t') => Ok(margin(&input.lines_ahead(SIDE)?)),
        _ => Ok(0),
    }
}

/// Only one row can start with the blank, so spaces that start every row are indentation.
fn margin(lines: &[&str]) -> usize {
    let indent = |row: &&str| row.len() - row.trim_start_matches([' ', '\t']).len();
    lines.iter().take(SIDE).map(indent).min().filter(|_| lines.len() > 1).unwrap_or(0)
}

/// Returns `None` if the input ends before the first row.
pub fn read_rows(input: &mut Input, margin: usize) -> Result<Option<Board>> {
    let mut rows = [[BLANK; SIDE]; SIDE];
    let mut line = Vec::with_capacity(2 * QUOTE_LIMIT);
    let (mut blanks, mut short_line, mut marks) = (0, None, Vec::new());
    let (mut widths, mut ambiguous_line) = ([0; SIDE], None);
    for (row, cells) in rows.iter_mut().enumerate() {
        if !read_line(input, margin, &mut line)? {
            return match row {
                0 => Ok(None),
                _ => {
                    Err(input.error("the end of the input", &format!("row {} of a board", row + 1)))
                }
            };
        }
        *cells = to_cells(&line).map_err(|fault| bad_row(input, &line, row, fault))?;
        for (column, cell) in cells.iter().enumerate() {
            blanks += usize::from(*cell == BLANK);
            if BLANK_MARKS.contains(cell) {
                marks.push((input.line(), row, column));
            }
        }
        let is_short = cells[SIDE - 1] == BLANK && line.get(SIDE - 1) != Some(&BLANK);
        if blanks > 1 {
            let place = if is_short { "at the end of the short" } else { "in the" };
            let found = format!("a second blank {place} row {}", quote(&line));
            return Err(input.error(&found, &format!("{ONE_BLANK}{}", pasted::likely_cause(&line))));
        }
        if is_short {
            short_line = Some(input.line());
        }
        if cells[0] == BLANK && line.get(SIDE) == Some(&BLANK) {
            ambiguous_line = Some(input.line());
        }
        widths[row] = line.len();
    }
    // If all five rows are padded alike, the last space is padding and nothing is in doubt.
    if let Some(number) = ambiguous_line.filter(|_| widths != [widths[0]; SIDE]) {
        input.warn_at(number, SPACE_AT_BOTH_ENDS);
    }
    if let Some(number) = short_line {
        input.warn_at(number, SHORT_ROW);
    }
    if let (0, &[(number, row, column)]) = (blanks, &marks[..]) {
        let mark = char::from(std::mem::replace(&mut rows[row][column], BLANK));
        input.warn_at(
            number,
            format_args!("no row has a space, so \"{mark}\" was taken as the blank"),
        );
    }
    let board = Board::new(rows);
    board.map(Some).ok_or_else(|| input.error("no blank in the board that ends here", ONE_BLANK))
}

/// Reads the next non-empty line without its indentation, or returns false at the end.
/// Long runs of spaces are cut short. So is a line that is too long to be a row,
/// because it might never end.
fn read_line(input: &mut Input, margin: usize, line: &mut Vec<u8>) -> Result<bool> {
    let (mut has_text, mut indent) = (false, 0);
    line.clear();
    while let Some(byte) = input.peek()? {
        match byte {
            b'\n' if has_text => break,
            b'\n' => {
                line.clear();
                indent = 0;
            }
            _ if indent < margin => indent += 1,
            _ if is_whitespace(byte) && line.len() > QUOTE_LIMIT => {}
            _ if has_text && line.len() > QUOTE_LIMIT + 1 => break,
            _ => {
                line.push(byte);
                has_text |= !is_whitespace(byte);
            }
        }
        input.advance(1);
    }
    Ok(has_text)
}

/// Drops whitespace past the last column, and restores a lost trailing blank.
fn to_cells(line: &[u8]) -> std::result::Result<[u8; SIDE], &'static str> {
    let trailing = line.iter().rev().take_while(|&&byte| is_whitespace(byte));
    let kept = &line[..line.len() - trailing.count()];
    if !kept.iter().all(|&byte| is_printable(byte)) {
        Err("not printable ASCII")
    } else if kept.len() > SIDE {
        Err("too long")
    } else if line.len() < SIDE - 1 {
        Err("too short")
    } else {
        Ok(std::array::from_fn(|column| kept.get(column).copied().unwrap_or(BLANK)))
    }
}

fn bad_row(input: &mut Input, line: &[u8], row: usize, fault: &str) -> Error {
    let expected = format!("the 5 characters of row {}{}", row + 1, pasted::likely_cause(line));
    input.error(&format!("{}, which is {fault}", quote(line)), &expected)
}
