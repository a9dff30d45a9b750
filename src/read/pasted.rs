//! What comes with data that was copied from a page: headings and Markdown
//! fences, which are skipped, and other things, which an error names.
//!
//! A row of tiles can spell `INPUT`, and `Input: 3` holds data. So a line that
//! looks like a label is skipped only after the problem has said that its data
//! starts neither with that line nor inside it.

use super::{quote, Input, Result};

/// A line this long is not a label.
const LABEL_LIMIT: usize = 200;
/// More labels than this in a row are not decoration, and may never end.
const MOST_LABELS: usize = 10;
/// A heading's letters, in lower case, are one or more of these words.
const HEADING_WORDS: &str =
    "input sample example test case copy 输入输出 输入 样例 示例 复制 輸入輸出 輸入 樣例 範例 複製";
const FENCES: [&str; 2] = ["```", "~~~"];

/// Ends an error that a leading number has caused.
pub const NO_COUNT: &str = "delete any count of test cases, for this problem has none";

/// How to tell where a problem's data starts.
pub struct DataStart {
    /// How many lines with text it takes to tell.
    pub lines: usize,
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
            // With no colon, the 3 of `Input 3` might only number the heading.
            let is_marked = line[..end].contains([':', '：', '`', '~']);
            let doubt = (!is_marked).then(|| quote(line[end..].trim().as_bytes()));
            input.advance(end);
            if let Some(text) = doubt {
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

/// Where a label could end: with its line, or after a space, a colon or a fence.
/// One space after a colon belongs to the label, and a second may be a blank.
fn label_ends(line: &str) -> impl Iterator<Item = usize> + '_ {
    (1..=line.len().min(LABEL_LIMIT - 1)).filter(|&end| match line.split_at_checked(end) {
        Some((_, "")) => true,
        Some((label, rest)) if label.ends_with([':', '：', '`', '~']) => !rest.starts_with(' '),
        Some((label, _)) => label.ends_with([' ', '\t']),
        None => false,
    })
}

/// A heading, a fence, or the one and then the other.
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

/// A fence, with or without the name of a language.
fn is_fence(line: &str) -> bool {
    let Some(rest) = FENCES.iter().find_map(|fence| line.trim().strip_prefix(fence)) else {
        return false;
    };
    let language = rest.trim_start_matches(['`', '~', ' ']);
    language.is_empty() || language.starts_with(char::is_alphabetic) && !language.contains(' ')
}

/// The text without the fence, if any, that is glued to its end.
pub fn before_fence(text: &[u8]) -> &[u8] {
    match FENCES.iter().find(|fence| text.ends_with(fence.as_bytes())) {
        Some(fence) => {
            let marks = text.iter().rev().take_while(|byte| fence.as_bytes().contains(byte));
            &text[..text.len() - marks.count()]
        }
        None => text,
    }
}

/// An ending for an error about `found`, if that looks like more than a typo.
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
