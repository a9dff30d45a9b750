//! Checks a table of planted mistakes.

use super::fake_process::{Process, Session, Stop};
use super::text::*;
use crate::tools::exact_lines::ExactLines;
use crate::tools::experiment::Experiment;
use std::time::Duration;

/// The names of the mistakes to make, separated by spaces, and perhaps a size.
#[derive(Clone, Copy)]
pub struct Mistakes<'a>(pub &'a str);

impl Mistakes<'_> {
    pub fn has(self, name: &str) -> bool {
        self.0.contains(name) && self.0.split(' ').any(|word| word == name)
    }

    pub fn size(self) -> usize {
        self.0.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0)
    }
}

pub type Solution = fn(Mistakes, &mut Process) -> Result<(), Stop>;
/// The mistakes, the verdict, the most lines in the small input, and parts of the report.
pub type Row = (&'static str, &'static str, usize, &'static [&'static str]);

pub fn check_reports(problem: &str, solution: Solution, rows: &[Row]) {
    for &(mistakes, verdict, most_lines, parts) in rows {
        let mut session = Session::new(problem);
        let report = session.stress(&mut |process| solution(Mistakes(mistakes), process));
        let (input, named) = (&session.saved_input, format!("===== {mistakes}\n{report}"));
        assert!(report.starts_with(verdict) && input.lines().count() <= most_lines, "{named}");
        assert!(
            (session.tools.validate)(&mut ExactLines::new(input.as_bytes())).is_ok(),
            "{named}"
        );
        let is_like_judges =
            |line: &str| line.len() <= 70 && (line == "Z" || !line.starts_with('Z'));
        assert!(input.lines().all(is_like_judges), "{named}");

        // A row lists every cause and every hint, so that none can appear unnoticed.
        let text = unwrapped(&named);
        parts.iter().chain([&&**input]).for_each(|part| assert_has(&text, part));
        for claim in
            text.lines().filter(|line| line.starts_with("Cause:") || line.starts_with("Hint:"))
        {
            assert!(
                parts.iter().any(|part| claim.contains(part)),
                "unexpected {claim:?} in {named}"
            );
        }
        // The rule for the last step never follows a cause, and a trace needs steps to show.
        let has_rule = text.contains("Note: the last ");
        assert!(!has_rule || parts.iter().any(|part| part.contains("the last ")), "{named}");
        let has_no_steps =
            ["1\nquit\n", "ABCDE\nFGHIJ\nKL MN\nOPQRS\nTUVWX\n0\nZ\n"].contains(&&**input);
        assert!(!(has_no_steps && text.contains("judge trace")), "{named}");

        let may_be_long = input.lines().count() > 13 || report.contains("\nAlso: ");
        assert!(report.lines().count() <= 24 || may_be_long, "{named}");
        assert!(report.lines().all(|line| line.chars().count() <= 80), "{named}");

        let mut slow = Session { run_time: Duration::from_millis(300), ..Session::new(problem) };
        assert_eq!(slow.stress(&mut |process| solution(Mistakes(mistakes), process)), report);
    }
}

/// Keeps the whole reports of a few mistakes that differ in kind, for people to review.
pub fn check_golden(problem: &str, solution: Solution, chosen: &[&str]) {
    let report = |mistakes: &&str| {
        let report =
            Session::new(problem).stress(&mut |process| solution(Mistakes(mistakes), process));
        format!("===== {mistakes}\n{report}\n")
    };
    assert_golden(&format!("reports-{problem}"), &chosen.iter().map(report).collect::<String>());
}

pub fn check_named_cases(problem: &str, solution: Solution, rows: &[Row]) {
    let session = Session::new(problem);
    let passes =
        |mistakes| session.passes_named_cases(&mut |process| solution(Mistakes(mistakes), process));
    assert!(passes(""));
    rows.iter().for_each(|(mistakes, ..)| assert!(!passes(mistakes), "{mistakes}"));
}

/// Returns the inputs that an experiment makes. The experiment is named by some of its words.
pub fn changed_inputs(problem: &str, words: &str, input: &str) -> Vec<String> {
    let change = Session::new(problem).tools.experiments.iter().find_map(|row| match row {
        Experiment::Change(change) if change.words.contains(words) => Some(change),
        _ => None,
    });
    (change.unwrap().apply)(input.as_bytes()).into_iter().map(|variant| variant.text).collect()
}
