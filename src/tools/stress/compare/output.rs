//! Separates an output's format from its content, and compares both with the answer.

use super::other_text::{separate, Separated};
use crate::read::plain;
use crate::tools::problem::StressTools;
use crate::tools::text::{lines_with_text, same_but_for_spacing, same_letters};
use std::collections::HashSet;

#[derive(Clone, Default)]
pub struct Comparison {
    /// The output without other text and hidden characters.
    pub content: String,
    /// True if the content is the answer, apart from spacing and letter case.
    pub content_is_right: bool,
    /// A line that does not look like part of an answer, and was printed in place of one.
    pub substitute: Option<String>,

    /// The first prompt or debug line.
    pub other_text: Option<String>,
    /// The first line of the answer that was printed in another letter case.
    pub line_in_wrong_case: Option<String>,
    /// This and `spacing_differs` are set only if the content is right. In a wrong answer
    /// they are often just a result of the real mistake.
    pub hidden_character: Option<char>,
    pub spacing_differs: bool,
}

impl Comparison {
    pub fn new(tools: &StressTools, expected: &str, output: &[u8]) -> Comparison {
        let output = String::from_utf8_lossy(output);
        if output == expected {
            let content = output.into();
            return Comparison { content, content_is_right: true, ..Comparison::default() };
        }
        let visible = replace_hidden(expected, &output);
        let Separated { content, other_text, substitute } = match same_letters(expected, &visible) {
            true => Separated { content: visible, other_text: None, substitute: None },
            false => separate(tools.is_answer_line, expected, &visible),
        };
        let content_is_right = same_letters(expected, &content)
            && !(tools.spacing_changes_content)(expected, &content);
        Comparison {
            line_in_wrong_case: line_in_wrong_case(expected, &content, content_is_right),
            hidden_character: output.chars().find(|&c| content_is_right && is_hidden(c)),
            spacing_differs: content_is_right && !content.eq_ignore_ascii_case(expected),
            content,
            content_is_right,
            substitute,
            other_text,
        }
    }
}

/// Returns true for a character that a terminal shows as a space or as nothing.
pub fn is_hidden(character: char) -> bool {
    character == '\0' || plain(character) != Some(character)
}

/// Replaces each hidden character with what it looks like. A NUL may be an extra byte or
/// may stand for a space, so it is dropped only where that gives a line of the answer.
fn replace_hidden(expected: &str, output: &str) -> String {
    let text: String = output.chars().filter_map(plain).collect();
    if !text.contains('\0') {
        return text;
    }
    let right_lines: HashSet<&str> = expected.lines().chain([""]).collect();
    let replace_nul = |line: &str| {
        let shorter = line.replace('\0', "");
        match right_lines.contains(shorter.trim_end_matches(['\r', '\n'])) {
            true => shorter,
            false => line.replace('\0', " "),
        }
    };
    text.split_inclusive('\n').map(replace_nul).collect()
}

fn line_in_wrong_case(expected: &str, content: &str, content_is_right: bool) -> Option<String> {
    let differs_in_case = |one: &str, other: &str| {
        same_letters(one, other) && !same_but_for_spacing(one.as_bytes(), other.as_bytes())
    };
    let mut pairs = lines_with_text(expected).zip(lines_with_text(content));
    let line = pairs.find(|(right, printed)| differs_in_case(right, printed)).map(|pair| pair.0);
    // If the lines are broken in other places, no pair shows it, but the whole text does.
    let whole = (content_is_right && differs_in_case(expected, content)).then_some(expected);
    line.or(whole.and_then(|text| text.lines().next())).map(String::from)
}
