//! Finds a right answer among prompts, debug lines and other text.

use crate::read::quote;
use crate::support::clue::{cause, holds, Clue, Weight};

/// Finds every line of the answer in the output, in order, and quotes what else is there.
pub fn around_answer(expected: &str, actual: &str) -> Option<Clue> {
    let has_text = |line: &&str| !line.trim().is_empty();
    let mut wanted = expected.lines().filter(has_text).peekable();
    let (mut among, mut after) = (None, None);
    for line in actual.lines().filter(has_text) {
        match wanted.peek().map(|right| text_before(right, line)) {
            Some(Some(prompt)) => {
                among = among.or(Some(prompt).filter(has_text));
                wanted.next();
            }
            Some(None) => among = among.or(Some(line)),
            None => after = after.or(Some(line)),
        }
    }
    holds(wanted.peek().is_none())?;
    let extra = among.or(after)?.trim();
    let shown = quote(extra.as_bytes());
    let clue = cause(format!("the right answer is there, with other text around it: {shown}"));

    let first_word =
        |line: &str| Some(line.split_whitespace().next()?.replace(char::is_numeric, ""));
    let is_like_answer = expected.lines().any(|line| first_word(line) == first_word(extra))
        || extra.split(' ').all(|word| word.len() <= 1);
    let hint = "it may be a prompt or a debug line, which a judge takes as output.";
    Some(match (is_like_answer, among) {
        (false, _) => clue.hint(hint).weighs(Weight::Settles),
        (true, Some(_)) => clue.weighs(Weight::Settles),
        // An answer that goes on may come from misreading, which an experiment can show.
        (true, None) => clue,
    })
}

/// What stands before `right`, if `line` ends with that, spacing aside.
fn text_before<'a>(right: &str, line: &'a str) -> Option<&'a str> {
    let mut before = line;
    for character in right.chars().rev().filter(|c| !c.is_whitespace()) {
        before = before.trim_end().strip_suffix(character)?;
    }
    // A digit or a tile too many is a wrong line, not a prompt.
    let is_part = |c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || c.is_whitespace();
    (before.trim().is_empty() || !before.chars().all(is_part)).then_some(before)
}
