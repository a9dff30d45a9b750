//! Checks that a file follows the statement's format exactly.

use crate::puzzle::board::SIDE;
use crate::puzzle::moves::NotAMove;
use crate::read::{quote, Result};
use crate::tools::exact_lines::ExactLines;

pub fn validate(lines: &mut ExactLines) -> Result<()> {
    loop {
        let first = lines.next("a board or the closing \"Z\"")?;
        if first == "Z" {
            return lines.finish("Z");
        }
        if first.trim().eq_ignore_ascii_case("Z") {
            return lines.fault("the closing \"Z\" must be a capital with no spaces around it");
        }
        let mut cells = String::new();
        check_row(lines, &first, &mut cells)?;
        for row in 2..=SIDE {
            let line = lines.next(&format!("row {row} of the board"))?;
            check_row(lines, &line, &mut cells)?;
        }
        if !cells.contains(' ') {
            return lines.fault("the board that ends here has no blank (the blank is a space)");
        }
        check_moves(lines)?;
    }
}

/// Adds the row to `cells`, which holds the rows before it.
fn check_row(lines: &mut ExactLines, row: &str, cells: &mut String) -> Result<()> {
    let (length, shown) = (row.len(), quote(row.as_bytes()));
    if length == SIDE - 1 && !row.contains(' ') && !cells.contains(' ') {
        return lines
            .fault("row has 4 characters: was a blank lost from its start or end in copying?");
    }
    if length > SIDE && row.trim_end().len() <= SIDE {
        return lines.fault(format!("row {shown} has stray spaces past column 5"));
    }
    if length != SIDE {
        let fault = if length < SIDE { "short" } else { "long" };
        return lines.fault(format!("row {shown} is too {fault}: expected 5 characters"));
    }
    if row.starts_with('Z') {
        lines.warn("the row starts with Z, which is legal, but most solutions stop there");
    }
    for cell in row.chars() {
        match cell {
            ' ' if cells.contains(cell) => return lines.fault("a second blank: a board has one"),
            _ if cells.contains(cell) => {
                return lines.fault(format!("tile {cell:?} appears twice"))
            }
            ' ' | 'A'..='Z' => cells.push(cell),
            _ => {
                return lines
                    .fault(format!("{cell:?} is not a capital letter or the blank, a space"))
            }
        }
    }
    Ok(())
}

fn check_moves(lines: &mut ExactLines) -> Result<()> {
    loop {
        let rest = lines.next_after(b"ABLR", "moves or the closing \"0\"")?;
        let fault = match rest.as_bytes() {
            [] => continue,
            [b'0'] => return Ok(()),
            [b'0', b' ', ..] => "stray space after the \"0\"".into(),
            [b'0', extra @ ..] => format!("{} follows the \"0\" on its line", quote(extra)),
            [b' ', ..] => "stray space among the moves".into(),
            [other, ..] => NotAMove(&[*other]).to_string(),
        };
        return lines.fault(fault);
    }
}
