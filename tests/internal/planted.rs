//! Checks a table of planted mistakes. Their whole reports are kept as a golden file.

use super::fake_process::{Process, Session, Stop};
use super::text::*;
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
    let mut reports = String::new();
    for &(mistakes, ..) in rows {
        let report =
            Session::new(problem).stress(&mut |process| solution(Mistakes(mistakes), process));
        reports += &format!("===== {mistakes}\n{report}\n");
    }
    assert_golden(&format!("reports-{problem}"), &reports);
    for &(mistakes, verdict, most_lines, parts) in rows {
        // The golden file has a fast program's reports, and a slow one must get the same.
        let mut session = Session { run_time: Duration::from_millis(300), ..Session::new(problem) };
        let report = session.stress(&mut |process| solution(Mistakes(mistakes), process));
        let (input, named) = (&session.saved_input, format!("===== {mistakes}\n{report}\n"));
        assert_has(&reports, &named);
        assert!(report.starts_with(verdict) && input.lines().count() <= most_lines, "{named}");
        parts.iter().chain([&&**input]).for_each(|part| assert_has(&unwrapped(&named), part));

        let may_be_long = input.lines().count() > 13 || report.contains("\nAlso ");
        assert!(report.lines().count() <= 24 || may_be_long, "{named}");
        assert!(report.lines().all(|line| line.chars().count() <= 80), "{named}");
        assert_eq!(session.task.problem.validation_error(input.as_bytes()), None, "{named}");
        let is_like_judges =
            |line: &str| line.len() <= 70 && (line == "Z" || !line.starts_with('Z'));
        assert!(input.lines().all(is_like_judges), "{named}");
        let has_moves =
            input.lines().skip(5).step_by(6).any(|line| line.contains(['A', 'B', 'L', 'R']));
        let suggests_trace = report.contains(&format!("judge trace {problem} failed.in"));
        assert_eq!(suggests_trace, input.contains(" o") || has_moves, "{named}");
        assert!(
            ![HANG, CRASH].contains(&verdict) || !report.contains("(end of output)"),
            "{named}"
        );
    }
}

pub fn check_named_cases(problem: &str, solution: Solution, rows: &[Row]) {
    let session = Session::new(problem);
    let passes =
        |mistakes| session.passes_named_cases(&mut |process| solution(Mistakes(mistakes), process));
    assert!(passes(""));
    rows.iter().for_each(|(mistakes, ..)| assert!(!passes(mistakes), "{mistakes}"));
}
