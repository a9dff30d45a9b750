//! Checks that a file follows the statement's format exactly.

use super::case::JUDGE_MAX_BLOCKS;
use crate::blocks::parse::number;
use crate::read::{quote, Result};
use crate::tools::exact_lines::ExactLines;
use std::ops::RangeInclusive;

pub fn validate(lines: &mut ExactLines) -> Result<()> {
    let line = spaced_line(lines, "the number of blocks")?;
    let size = check_number(lines, &line, "the number of blocks", 1..=JUDGE_MAX_BLOCKS)?;
    loop {
        let line = spaced_line(lines, "a command or \"quit\"")?;
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["quit"] => return lines.finish("quit"),
            ["move" | "pile", a, "onto" | "over", b] => {
                for block in [a, b] {
                    check_number(lines, block, "a block number", 0..=size - 1)?;
                }
            }
            _ => {
                let found = quote(line.as_bytes());
                let expected = "\"quit\" or one lower-case command, move|pile A onto|over B";
                return lines.fault(format!("found {found}, expected {expected}"));
            }
        }
    }
}

fn spaced_line(lines: &mut ExactLines, expected: &str) -> Result<String> {
    let line = lines.next(expected)?;
    if line.ends_with(' ') {
        lines.fault("stray space at the end of the line")
    } else if line.starts_with(' ') {
        lines.fault("stray space at the start of the line")
    } else if line.contains("  ") {
        lines.fault("more than one space between words")
    } else {
        Ok(line)
    }
}

fn check_number(
    lines: &ExactLines,
    word: &str,
    what: &str,
    range: RangeInclusive<usize>,
) -> Result<usize> {
    let found = quote(word.as_bytes());
    match number(word.as_bytes()).filter(|value| range.contains(value)) {
        Some(value) if value.to_string() == word => Ok(value),
        Some(_) => lines.fault(format!("{found} has a leading zero")),
        None => {
            let (low, high) = range.into_inner();
            lines.fault(format!("found {found}, expected {what}, {low} to {high}"))
        }
    }
}
