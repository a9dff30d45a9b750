//! Takes prompts and debug lines out of an output.
//!
//! A line is kept if it has the form of a line of the answer, even if it is wrong.
//! So this works on wrong answers too, which is where debug lines are most common.

use crate::tools::clue::first_mismatch;
use crate::tools::text::{has_text, lines_with_text, same_letters};

pub struct Separated {
    pub content: String,
    /// The first text that was taken out, if the content has the right number of lines.
    pub other_text: Option<String>,
    /// If lines are missing, the text that was taken out where the first wrong line is.
    /// It may be a misspelt line of the answer.
    pub substitute: Option<String>,
}

pub fn separate(is_answer_line: fn(&str) -> bool, expected: &str, output: &str) -> Separated {
    let right: Vec<&str> = lines_with_text(expected).collect();
    // A prompt has no line end, so the line after it no longer looks like part of an answer.
    // If enough lines do look like that, there is no prompt to search for.
    let may_have_prompts = output.lines().filter(|line| is_answer_line(line)).count() < right.len();
    let (mut kept, mut count) = (Vec::new(), 0);
    // Each text that is taken out, with the number of lines of content before it.
    let mut removed = Vec::new();
    for line in output.split_inclusive('\n') {
        let next = right.get(count).copied();
        let start = if !has_text(line) || is_answer_line(line) {
            0
        } else {
            match next {
                Some(next) if same_letters(next, line) => 0,
                Some(next) if may_have_prompts => end_of_prompt(is_answer_line, next, line),
                _ => line.len(),
            }
        };
        let (other, content) = line.split_at(start);
        removed.extend(has_text(other).then_some((count, other)));
        count += usize::from(has_text(content));
        kept.push(content);
    }
    if count > right.len() {
        if let Some(first) = remove_intermediate_states(&right, &mut kept) {
            removed.push((0, first));
            count = right.len();
        }
    }
    let content = kept.concat();
    let wrong_at = first_mismatch(expected, &content).map(|mismatch| mismatch.index);
    // If more lines were taken out there than are missing, the first ones are debug lines.
    let at_wrong_line = removed.iter().rev().filter(|(at, _)| Some(*at) == wrong_at);
    let substitute = at_wrong_line.take(right.len().saturating_sub(count)).last();
    let other_text = removed.first().filter(|_| count == right.len());
    let [substitute, other_text] =
        [substitute, other_text].map(|found| found.map(|(_, text)| text.trim_ascii().into()));
    Separated { content, other_text, substitute }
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
