//! Names the faults in an output that differs from the answer only in whitespace.

use crate::support::clue::Clue;

/// `unit` is what an answer is made of.
pub fn faults(unit: &str, expected: &str, actual: &[u8]) -> Clue {
    let printed = String::from_utf8_lossy(actual);
    let mut causes = Vec::new();
    if printed.contains("\r\n") {
        causes.push("lines must end in LF, not in CRLF.".to_string());
    }
    let (right, lines) = (lines_with_gaps(expected), lines_with_gaps(&printed));
    if right.len() != lines.len() {
        causes.push("the lines are broken in other places than the answer's.".into());
    } else {
        let pairs = || right.iter().zip(&lines);
        causes.extend(pairs().find_map(|(&(_, right), &(_, line))| in_line(right, line)));
        causes.extend(pairs().enumerate().find_map(|(at, (&(right, text), &(gap, _)))| match at {
            _ if gap == right => None,
            _ if text.is_empty() => {
                Some(format!("there is an extra empty line after the last {unit}."))
            }
            0 => Some("there is an extra empty line before the answer.".into()),
            _ if gap < right => Some(format!("an empty line is missing between {unit}s.")),
            _ => Some(format!("there is an extra empty line before \"{text}\".")),
        }));
    }
    if !printed.ends_with('\n') {
        causes.push("the last line has no newline.".into());
    }
    Clue { causes, ..Clue::default() }
}

/// Each line with text and the number of empty lines before it, then the same for the end.
fn lines_with_gaps(text: &str) -> Vec<(usize, &str)> {
    let (mut lines, mut gap) = (Vec::new(), 0);
    for line in text.lines() {
        match line.trim().is_empty() {
            true => gap += 1,
            false => lines.push((std::mem::take(&mut gap), line)),
        }
    }
    lines.push((gap, ""));
    lines
}

fn in_line(right: &str, line: &str) -> Option<String> {
    if right == line {
        None
    } else if right.trim_end() != line.trim_end() {
        Some(format!("a line must be spaced as \"{right}\"."))
    } else if line.len() >= right.len() {
        Some("a line has an extra trailing space.".into())
    } else {
        Some("a line's trailing spaces are missing; they are part of the answer.".into())
    }
}
