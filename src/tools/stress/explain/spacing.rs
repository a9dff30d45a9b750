//! Says how the spacing of an output differs from the answer's.

use crate::tools::text::{has_text, quote_text};

/// `unit` is what an answer lists, such as "puzzle".
pub fn causes(unit: &str, expected: &str, printed: &str) -> Vec<String> {
    let mut causes = Vec::new();
    if printed.contains("\r\n") {
        causes.push("lines must end in LF, not in CRLF.".to_string());
    }
    let (right, lines) = (lines_with_gaps(expected), lines_with_gaps(printed));
    if right.len() != lines.len() {
        causes.push("the lines are broken in other places than the answer's.".into());
    } else {
        let pairs = || right.iter().zip(&lines);
        causes.extend(pairs().find_map(|(&(_, right), &(_, line))| spacing_in_line(right, line)));
        causes.extend(pairs().enumerate().find_map(|(at, (&(right, text), &(gap, _)))| match at {
            _ if gap == right => None,
            _ if text.is_empty() => {
                Some(format!("there is an extra empty line after the last {unit}."))
            }
            0 => Some("there is an extra empty line before the answer.".into()),
            _ if gap < right => Some(format!("an empty line is missing between {unit}s.")),
            _ => Some(format!("there is an extra empty line before {}.", quote_text(text))),
        }));
    }
    if printed.lines().any(|line| !line.is_empty() && !has_text(line)) {
        causes.push("a line that looks empty holds whitespace.".into());
    }
    if printed.rsplit('\n').next().is_some_and(has_text) {
        causes.push("the last line has no newline.".into());
    }
    causes
}

/// Pairs each non-empty line with the number of empty lines before it. A last pair, with
/// no text, counts the empty lines at the end.
fn lines_with_gaps(text: &str) -> Vec<(usize, &str)> {
    let (mut lines, mut gap) = (Vec::new(), 0);
    for line in text.lines() {
        match has_text(line) {
            true => lines.push((std::mem::take(&mut gap), line)),
            false => gap += 1,
        }
    }
    lines.push((gap, ""));
    lines
}

fn spacing_in_line(right: &str, line: &str) -> Option<String> {
    let (right_text, text) = (right.trim_ascii_end(), line.trim_ascii_end());
    let (right_end, end) = (&right[right_text.len()..], &line[text.len()..]);
    if !right_text.eq_ignore_ascii_case(text) {
        Some(format!("a line must be spaced as {}.", quote_text(right)))
    } else if end.contains('\t') {
        Some("a line has a trailing tab.".into())
    } else if end.contains(|character| character != ' ') {
        Some(format!(
            "a line ends with the control character \"{}\".",
            end.trim_matches(' ').as_bytes().escape_ascii()
        ))
    } else if end.len() > right_end.len() {
        Some("a line has an extra trailing space.".into())
    } else if end.len() < right_end.len() {
        Some("a line's trailing spaces are missing; they are part of the answer.".into())
    } else {
        None
    }
}
