//! Handles the extra text that comes with data copied from a web page.
//!
//! A label is a heading such as `Sample Input 1`, or a Markdown fence. Labels are
//! skipped. Other extra text, such as comment marks, is named in the error message.
//!
//! Data can look like a label: a row of tiles can spell `INPUT`, and `Input: 3`
//! holds a number. So before a line is skipped, the problem is asked whether its
//! data starts with that line, or somewhere inside it.

use super::buffer::Input;
use super::message::{quote, Result};

/// A line this long is not a label.
const LABEL_LIMIT: usize = 200;
/// Only this many labels in a row are skipped, so that endless labels are refused.
const MOST_LABELS: usize = 10;
/// A heading's letters, in lower case, are one or more of these words.
const HEADING_WORDS: &str =
    "input sample example test case copy 输入输出 输入 样例 示例 复制 輸入輸出 輸入 樣例 範例 複製";
const FENCES: [&str; 2] = ["```", "~~~"];

/// The advice for an input that starts with a count of test cases.
pub const NO_COUNT: &str = "delete any count of test cases, for this problem has none";

/// How to tell where a problem's data starts.
pub struct DataStart {
    /// The number of non-empty lines that `is_here` needs to see.
    pub lines: usize,
    /// Returns true if the data starts with the first of these lines.
    pub is_here: fn(&[&str]) -> bool,
}

/// Skips the headings and fences at the top of a file.
pub fn skip_opening(input: &mut Input, data: &DataStart) -> Result<()> {
    skip_labels(input, data, is_label)
}

pub fn skip_fences(input: &mut Input, data: &DataStart) -> Result<()> {
    skip_labels(input, data, is_fence)
}

fn skip_labels(input: &mut Input, data: &DataStart, is_label: fn(&str) -> bool) -> Result<()> {
    for _ in 0..MOST_LABELS {
        let Some(&line) = input.lines_ahead(1)?.first() else { break };
        let ends: Vec<usize> = label_ends(line).filter(|&end| is_label(&line[..end])).collect();
        if ends.is_empty() {
            break;
        }
        let lines = input.lines_ahead(data.lines)?;
        let line = lines[0];
        let starts_at = |at: usize| (data.is_here)(&[&[&line[at..]], &lines[1..]].concat());
        if starts_at(0) {
            break;
        }
        let data_follows =
            |end: usize| end < line.len() && !is_label(&line[end..]) && starts_at(end);
        if let Some(&end) = ends.iter().find(|&&end| data_follows(end)) {
            // Without a colon, the 3 in `Input 3` could be part of the heading, so we warn.
            let is_marked = line[..end].contains([':', '：', '`', '~']);
            let guessed_data = (!is_marked).then(|| quote(line[end..].trim().as_bytes()));
            input.advance(end);
            if let Some(text) = guessed_data {
                input.warn(format!("took {text} as the start of the data, not of the heading"));
            }
            break;
        }
        if !ends.contains(&line.len()) {
            break;
        }
        let length = line.len();
        input.advance(length);
    }
    Ok(())
}

/// Returns the offsets where a label could end: at the end of the line, or after a
/// space, a colon or a fence. The first space after a colon belongs to the label,
/// but a second one could be a puzzle's blank.
fn label_ends(line: &str) -> impl Iterator<Item = usize> + '_ {
    (1..=line.len().min(LABEL_LIMIT - 1)).filter(|&end| match line.split_at_checked(end) {
        Some((_, "")) => true,
        Some((label, rest)) if label.ends_with([':', '：', '`', '~']) => !rest.starts_with(' '),
        Some((label, _)) => label.ends_with([' ', '\t']),
        None => false,
    })
}

/// Returns true for a heading, a fence, or a heading followed by a fence.
pub fn is_label(line: &str) -> bool {
    let fence = FENCES.iter().find_map(|fence| line.find(fence));
    is_heading(line)
        || is_fence(line)
        || fence.is_some_and(|at| is_heading(&line[..at]) && is_fence(&line[at..]))
}

fn is_heading(line: &str) -> bool {
    let letters = line.replace(|c: char| !c.is_alphabetic(), "").to_lowercase();
    let mut rest = letters.as_str();
    while let Some(shorter) = HEADING_WORDS.split(' ').find_map(|word| rest.strip_prefix(word)) {
        rest = shorter;
    }
    rest.is_empty() && !letters.is_empty()
}

/// Returns true for a fence, with or without the name of a language after it.
pub fn is_fence(line: &str) -> bool {
    let Some(rest) = FENCES.iter().find_map(|fence| line.trim().strip_prefix(fence)) else {
        return false;
    };
    let language = rest.trim_start_matches(['`', '~', ' ']);
    language.is_empty() || language.starts_with(char::is_alphabetic) && !language.contains(' ')
}

/// Removes a fence from the end of `text`, if there is one.
pub fn before_fence(text: &[u8]) -> &[u8] {
    match FENCES.iter().find(|fence| text.ends_with(fence.as_bytes())) {
        Some(fence) => {
            let marks = text.iter().rev().take_while(|byte| fence.as_bytes().contains(byte));
            &text[..text.len() - marks.count()]
        }
        None => text,
    }
}

/// Returns advice to add to an error if `found` looks like a comment or a foreign encoding.
pub fn likely_cause(found: &[u8]) -> &'static str {
    let has = |part: &str| found.windows(part.len()).any(|window| window == part.as_bytes());
    if has("//") || has("/*") || has("*/") || found.trim_ascii().starts_with(b"#") {
        "; if the data is in a comment, remove the comment marks"
    } else if has("\u{fffd}") || has("\0") {
        "; if the file's encoding is GBK, Big5 or UTF-16, save it as UTF-8"
    } else {
        ""
    }
}
