//! Separates an output's format from its content, and compares both with the answer.

use crate::read::plain;
use crate::tools::interface::Tools;
use crate::tools::text::{has_text, lines_with_text, same_but_for_spacing, same_letters};
use std::collections::HashSet;

#[derive(Default)]
pub struct Comparison {
    /// The output without other text and hidden characters.
    pub content: String,
    /// True if the content is the answer, apart from spacing and letter case.
    pub content_is_right: bool,
    /// The first prompt or debug line.
    pub other_text: Option<String>,
    pub case_differs: bool,
    /// This and `spacing_differs` are set only if the content is right. In a wrong answer
    /// they are often just a result of the real mistake.
    pub hidden_character: Option<char>,
    pub spacing_differs: bool,
}

impl Comparison {
    pub fn new(tools: &Tools, expected: &str, output: &[u8]) -> Comparison {
        let output = String::from_utf8_lossy(output);
        if output == expected {
            let content = output.into();
            return Comparison { content, content_is_right: true, ..Comparison::default() };
        }
        let visible = replace_hidden(expected, &output);
        let (content, other_text) = match without_other_text(tools, expected, &visible) {
            Some((content, other_text)) => (content, Some(other_text)),
            None => (visible, None),
        };
        let content_is_right = same_letters(expected, &content)
            && !(tools.spacing_changes_content)(expected, &content);
        // In a wrong answer, only a line that is otherwise right can show its letter case.
        let case_differs = match content_is_right {
            true => differs_in_case((expected, &content)),
            false => line_pairs(expected, &content).any(differs_in_case),
        };
        Comparison {
            hidden_character: output.chars().find(|&c| content_is_right && is_hidden(c)),
            spacing_differs: content_is_right && !content.eq_ignore_ascii_case(expected),
            content,
            content_is_right,
            other_text,
            case_differs,
        }
    }

    /// Returns the first line of the answer that was printed wrongly, and what was printed.
    pub fn first_wrong_line<'a>(&'a self, expected: &'a str) -> Option<(&'a str, &'a str)> {
        line_pairs(expected, &self.content).find(|(right, line)| !same_letters(right, line))
    }
}

fn line_pairs<'a>(expected: &'a str, output: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    lines_with_text(expected).zip(lines_with_text(output))
}

fn differs_in_case((one, other): (&str, &str)) -> bool {
    !same_but_for_spacing(one.as_bytes(), other.as_bytes()) && same_letters(one, other)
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

/// Takes prompts and debug lines out of an output, and returns what is left and the first of
/// them. A line stays if it has the form of a line of an answer, even a wrong one.
fn without_other_text(tools: &Tools, expected: &str, output: &str) -> Option<(String, String)> {
    let is_answer_line = tools.is_answer_line;
    let right: Vec<&str> = lines_with_text(expected).collect();
    // A prompt has no line end, so it spoils the form of the line that follows it.
    let may_have_prompts = output.lines().filter(|line| is_answer_line(line)).count() < right.len();
    let (mut kept, mut count, mut other_text) = (Vec::new(), 0, None);
    for line in output.split_inclusive('\n') {
        let start = match right.get(count) {
            Some(next) if same_letters(next, line) => 0,
            _ if !has_text(line) || is_answer_line(line) => 0,
            Some(next) if may_have_prompts => end_of_prompt(is_answer_line, next, line),
            _ => line.len(),
        };
        let (other, content) = line.split_at(start);
        other_text = other_text.or(has_text(other).then_some(other));
        count += usize::from(has_text(content));
        kept.push(content);
    }
    if count > right.len() {
        other_text = other_text.or(Some(remove_intermediate_states(&right, &mut kept)?));
    }
    let (content, other_text) = (kept.concat(), other_text?.trim_ascii().into());
    // If too few lines are left, or fewer are right, what was taken out was part of the answer.
    let right_lines =
        |text| line_pairs(expected, text).filter(|(right, line)| same_letters(right, line)).count();
    let was_other_text = count >= right.len() && right_lines(&content) >= right_lines(output);
    (was_other_text && !same_letters(expected, output)).then_some((content, other_text))
}

/// Returns where a line like `next` starts inside `line`, or else the length of `line`.
fn end_of_prompt(is_answer_line: fn(&str) -> bool, next: &str, line: &str) -> usize {
    let first_word = next.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
    let start = line.to_ascii_lowercase().rfind(&first_word);
    start.filter(|&start| is_answer_line(&line[start..])).unwrap_or(line.len())
}

/// A debug line can have the answer's form, as when the state is printed after each step.
/// If the lines end with the whole answer, with only such lines before or among it, this
/// removes them and returns the first. Lines after the answer are a fault of content.
fn remove_intermediate_states<'a>(right: &[&str], lines: &mut Vec<&'a str>) -> Option<&'a str> {
    let with_text = || lines.iter().filter(|line| has_text(line));
    let starts_with_answer =
        right.iter().zip(with_text()).all(|(one, other)| same_letters(one, other));
    if starts_with_answer || !same_letters(right.last()?, with_text().next_back()?) {
        return None;
    }
    let mut wanted = right.iter().rev().peekable();
    let (mut kept, mut first_removed) = (Vec::new(), None);
    for &line in lines.iter().rev() {
        match !has_text(line) || wanted.next_if(|next| same_letters(next, line)).is_some() {
            true => kept.push(line),
            false => first_removed = Some(line),
        }
    }
    if wanted.peek().is_some() {
        return None;
    }
    *lines = kept.into_iter().rev().collect();
    first_removed
}
