//! Describes each fault of format.

use crate::tools::clue::{cause, hint, Clue};
use crate::tools::problem::StressTools;
use crate::tools::stress::compare::{exception, Comparison, Fault};
use crate::tools::stress::search::Finding;
use crate::tools::text::{has_text, quote_text};

pub fn explain(tools: &StressTools, finding: &Finding) -> Vec<Clue> {
    let comparison = &finding.judged.comparison;
    let Comparison { other_text, line_in_wrong_case, hidden_character, .. } = comparison;
    let quoted = |text: &Option<String>| quote_text(text.as_deref().unwrap_or_default());
    match finding.fault {
        Fault::Spacing => {
            spacing(tools.answer_unit, &finding.shown().expected, &comparison.content)
        }
        Fault::ExitStatus => exit_status(tools.terminator, finding),
        Fault::LetterCase => {
            vec![cause(format!("the letter case differs from {}.", quoted(line_in_wrong_case)))]
        }
        Fault::HiddenCharacter => vec![cause(match hidden_character.unwrap_or_default() {
            '\0' => "the output has a NUL byte, which a terminal hides.".into(),
            other => format!(
                "the output has U+{:04X}, a character that is hard to see.",
                u32::from(other)
            ),
        })],
        _ => vec![
            cause(match comparison.content_is_right {
                true => {
                    format!("the right answer is there, with other text: {}", quoted(other_text))
                }
                false => {
                    format!(
                        "the output has text that is not part of an answer: {}",
                        quoted(other_text)
                    )
                }
            }),
            hint("a judge takes a prompt, a message or a debug line as part of the answer."),
        ],
    }
}

pub fn reads_past(terminator: &str) -> Clue {
    cause(format!("it reads past \"{terminator}\": the exception says that no input is left."))
}

fn exit_status(terminator: &str, finding: &Finding) -> Vec<Clue> {
    let answer = match finding.judged.faults.len() {
        1 => "the output is right",
        _ => "the output is right apart from its format",
    };
    let stderr = &finding.judged.run.stderr;
    let reason = if exception::is_end_of_input(stderr) {
        reads_past(terminator)
    } else if exception::find(stderr).is_some() {
        hint(format!("the exception comes after the answer, so it may read past \"{terminator}\"."))
    } else {
        hint("does main return 0?")
    };
    vec![cause(format!("{answer}, but a judge also needs exit status 0.")), reason]
}

/// `unit` is what an answer lists, such as "puzzle".
fn spacing(unit: &str, expected: &str, printed: &str) -> Vec<Clue> {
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
    causes.into_iter().map(cause).collect()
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
