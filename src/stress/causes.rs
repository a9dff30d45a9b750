//! Decides what can be said of why a run failed, from its output and from experiments.

use super::spacing;
use super::tester::Finding;
use super::verdict::{same_but_for_spacing, visible, Verdict};
use crate::problem::Problem;
use crate::read::quote;
use crate::support::clue::{cause, holds, Clue, Lab, Weight};

const FILES: &str = "it may use files in place of standard input and output. Look for freopen \
                     or a name such as input.txt; a judge builds C and C++ with -DONLINE_JUDGE.";

type Passes<'a> = &'a mut dyn FnMut(&str) -> Option<bool>;

/// `passes` runs the program on another input, if there is a program.
pub fn explain(problem: &Problem, found: &Finding, passes: Option<Passes>) -> Vec<Clue> {
    let Finding { verdict, test, run, .. } = found;
    let spacing = || spacing::faults(problem.explain.answer_unit, &test.expected, &run.stdout);
    let shown = match verdict {
        _ if !found.repeats => {
            let hint = "the program may read uninitialised memory, or past the end of an array.";
            return vec![Clue::default().hint(hint)];
        }
        Verdict::Presentation => return vec![spacing()],
        Verdict::Status => return vec![status(found)],
        Verdict::WrongAnswer => from_output(problem, found),
        _ => None,
    };
    let weight = shown.as_ref().map(|clue| clue.weight);
    let mut no_program = |_: &str| None;
    let has_program = passes.is_some();
    let printed_more = *verdict == Verdict::WrongAnswer && !run.stdout.is_empty();
    let overran = run.read_input && (verdict.is_limit() || printed_more);
    let mut lab = Lab { run: passes.map_or(&mut no_program, |passes| passes), overran };

    if weight != Some(Weight::Settles) {
        if let Some(proved) =
            has_program.then(|| (problem.explain.experiment)(&test.input, &mut lab)).flatten()
        {
            return shown
                .filter(|_| weight == Some(Weight::Adds))
                .into_iter()
                .chain([proved])
                .collect();
        }
    }
    // A program that reads its input and prints something does not use files.
    let is_silent = visible(&run.stdout).next().is_none();
    let may_use_files = is_silent || !run.read_input && *verdict != Verdict::WrongAnswer;
    let fails_simplest = may_use_files && (!has_program || lab.fails(problem.simplest()).is_some());
    shown.into_iter().chain(fails_simplest.then(|| Clue::default().hint(FILES))).collect()
}

fn status(found: &Finding) -> Clue {
    let answer = match found.run.stdout == found.test.expected.as_bytes() {
        true => "the output is right",
        false => "the output is right but for its spacing",
    };
    let clue = cause(format!("{answer}, but a judge also needs exit status 0."));
    match found.run.stderr.exception() {
        Some(_) => {
            clue.hint("the exception comes after the answer, so it may read on past the end.")
        }
        None => clue.hint("does main return 0?"),
    }
}

fn from_output(problem: &Problem, Finding { test, run, .. }: &Finding) -> Option<Clue> {
    let (expected, actual) = (&test.expected, String::from_utf8_lossy(&run.stdout));
    let same_letters = |one: &str, other: &str| {
        same_but_for_spacing(one.to_lowercase().as_bytes(), other.to_lowercase().as_bytes())
    };
    let read_output = || (problem.explain.read_output)(&test.input, expected, &actual);
    if actual.trim().is_empty() {
        let hint = read_output().and_then(|clue| clue.hint);
        Some(Clue { hint, ..cause("the program printed nothing.").weighs(Weight::Symptom) })
    } else if actual.contains('\0') {
        Some(cause("the output has a NUL byte, which a terminal hides."))
    } else if same_but_for_spacing(expected.as_bytes(), &run.stdout) {
        read_output()
    } else if same_letters(expected, &actual) {
        Some(cause("only the letter case differs.").weighs(Weight::Settles))
    } else {
        text_around(expected, &actual).or_else(read_output)
    }
}

/// Finds every line of the answer in the output, in order, and quotes what else is there.
fn text_around(expected: &str, actual: &str) -> Option<Clue> {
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
    let clue = cause(format!(
        "the right answer is there, with other text around it: {}.",
        quote(extra.as_bytes())
    ));
    // More of what an answer is made of is no prompt, and an experiment may explain it.
    let first_word =
        |line: &str| line.split_whitespace().next().map(|it| it.replace(char::is_numeric, ""));
    let is_like_answer = expected.lines().any(|line| first_word(line) == first_word(extra));
    Some(match is_like_answer || extra.split(' ').all(|word| word.len() <= 1) {
        true => clue,
        false => clue
            .hint("it may be a prompt or a debug line, which a judge takes as output.")
            .weighs(Weight::Settles),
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
