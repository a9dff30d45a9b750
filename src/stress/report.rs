//! Words what was found, on one screen where the input allows.

use super::difference::{first_difference, side_by_side};
use super::memory::MEMORY_LIMIT;
use super::tester::Finding;
use super::verdict::{output_limit, visible, Verdict};
use crate::problem::Problem;
use crate::read::decode_all;
use crate::support::clue::Clue;
use crate::support::platform::HERE;
use crate::support::wrap::{wrap, COLUMNS};
use std::fmt::{self, Display};
use std::path::Path;
use std::time::Duration;

const SCREEN_LINES: usize = 24;
/// Outputs this short are shown whole, whatever else the report holds.
const SHORT_OUTPUT: usize = 6;
/// A longer input is left out if the user has it in a file.
const SHORT_INPUT: usize = 8;
/// A longer one is cut.
const LONG_INPUT: usize = 100;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub finding: &'a Finding,
    /// `None` if no program was run.
    pub time_limit: Option<Duration>,
    pub clues: Vec<Clue>,
    /// The place and the fault that the sanitizers name.
    pub sanitized: Option<String>,
    pub lesser: Vec<(Verdict, Vec<Clue>)>,
    pub notes: Vec<String>,
    pub saved: Option<&'a Path>,
}

pub fn passed(summary: &str, notes: &[String]) -> String {
    format!("{summary}\n{}", noted(notes))
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Finding { verdict, test, .. } = self.finding;
        let top = format!("{verdict} on {}.\n{}", test.name, self.input());
        let bottom = [self.ending(), self.explanation(), self.how_to_trace()].concat();
        let room = SCREEN_LINES.saturating_sub(top.lines().count() + bottom.lines().count() + 1);
        let parts = [top, self.comparison(room.max(SHORT_OUTPUT)), bottom];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let airy = parts.join("\n");
        f.write_str(&if airy.lines().count() <= SCREEN_LINES { airy } else { parts.concat() })
    }
}

impl Report<'_> {
    fn input(&self) -> String {
        let Finding { test, repeats, .. } = self.finding;
        let text = decode_all(&test.input);
        let count = text.lines().count();
        let heading = match (&test.path, repeats) {
            (Some(_), _) if count > SHORT_INPUT => return String::new(),
            (None, true) => "Smallest failing input found:",
            _ => "The input:",
        };
        let safe = |line: &str| {
            line.replace(char::is_control, "?").chars().take(2 * COLUMNS).collect::<String>()
        };
        let mut shown: String =
            text.lines().take(LONG_INPUT).map(|line| safe(line) + "\n").collect();
        if count > LONG_INPUT || text.lines().any(|line| line.len() > 2 * COLUMNS) {
            shown += "(cut short; --save FILE keeps all of it)\n";
        }
        format!("{heading}\n{shown}")
    }

    fn comparison(&self, rows: usize) -> String {
        let Finding { verdict, test, run, .. } = self.finding;
        let (expected, actual) = (test.expected.as_bytes(), &run.stdout[..]);
        let whole = || side_by_side(expected, actual, rows);
        let first = || first_difference(expected, actual);
        let mut right = visible(expected);
        let text = match verdict {
            Verdict::WrongAnswer | Verdict::Presentation => whole().or_else(first),
            // After a hang or a crash, what is missing may only have been buffered.
            _ if visible(actual).all(|byte| right.next() == Some(byte)) => None,
            _ => first(),
        };
        text.unwrap_or_default()
    }

    /// How the run ended, if it did not end well.
    fn ending(&self) -> String {
        let Finding { verdict, test, run, repeats, .. } = self.finding;
        let mut text = match (verdict, run.ending) {
            (Verdict::Runtime | Verdict::Status, Ok(status)) => {
                format!("The program ended with {status}.\n")
            }
            (Verdict::TimeLimit, _) => {
                let limit = self.time_limit.unwrap_or_default();
                format!("The program was still running after {limit:?}.\n")
            }
            (Verdict::MemoryLimit, _) => {
                format!("The program held more than {} GiB of memory.\n", MEMORY_LIMIT >> 30)
            }
            (Verdict::OutputLimit, _) => {
                format!("The program printed more than {} bytes.\n", output_limit(&test.expected))
            }
            _ => String::new(),
        };
        let stderr = run.stderr.excerpt();
        if !stderr.is_empty() && (!text.is_empty() || run.stdout.is_empty()) {
            text += &format!("Its standard error:\n{stderr}");
        }
        if !repeats {
            text += "The failure did not repeat every time that the same input was run.\n";
        }
        text
    }

    fn explanation(&self) -> String {
        let Finding { verdict, test, .. } = self.finding;
        let mut text = told(&self.clues);
        if let Some(finding) = &self.sanitized {
            text += &wrap("Sanitizer: ", finding);
        }
        let rare = (self.problem.cases.rare)(&test.input);
        // With no program to run, nothing shows that the rare thing is what fails.
        if !rare.is_empty() && !verdict.is_lesser() && self.time_limit.is_some() {
            let things = rare.join(" and ");
            let lacks = format!("{things} are legal, but the judge's data appears to lack them");
            let doubt = "so this may not be why it rejects the program";
            text += &wrap("Note: ", &format!("{lacks}, {doubt}."));
        }
        let refusal = match (self.problem.refusal(&test.input), &test.refusal) {
            (Some(fault), _) => {
                Some(format!("this input, so the fault may be the file's: {fault}"))
            }
            (None, Some(fault)) => Some(format!("your file ({fault}), but takes the small input.")),
            (None, None) => None,
        };
        text.extend(refusal.map(|it| wrap("Note: ", &format!("\"judge validate\" refuses {it}"))));
        if *verdict == Verdict::Presentation {
            text += "Note: some sites, Luogu among them, show this verdict as Wrong Answer.\n";
        }
        for (verdict, clues) in &self.lesser {
            let luogu = if *verdict == Verdict::Presentation {
                ", which some sites, such as Luogu, call Wrong Answer"
            } else {
                ""
            };
            text += &format!("Also a {verdict}{luogu}.\n{}", told(clues));
        }
        text + &noted(&self.notes)
    }

    fn how_to_trace(&self) -> String {
        let test = &self.finding.test;
        if !(self.problem.explain.has_steps)(&test.input) {
            return String::new();
        }
        let trace = format!("judge trace {}", self.problem.name);
        let print = HERE.print_command(&test.input).filter(|it| it.len() + 4 <= COLUMNS);
        let commands = match (self.saved.or(test.path.as_deref()), print) {
            (Some(path), _) => vec![format!("{trace} {}", HERE.quote(&path.to_string_lossy()))],
            (None, Some(print)) => vec![format!("{print} |"), trace],
            _ => {
                return format!(
                    "To see each step, run again with --save FILE, then: {trace} FILE\n"
                )
            }
        };
        let one_line = format!("To see each step: {}\n", commands.join(" "));
        match one_line.len() <= COLUMNS {
            true => one_line,
            false => format!("To see each step:\n  {}\n", commands.join("\n  ")),
        }
    }
}

fn told(clues: &[Clue]) -> String {
    let causes = clues.iter().flat_map(|clue| &clue.causes).map(|text| wrap("Cause: ", text));
    causes
        .chain(clues.iter().flat_map(|clue| &clue.hint).map(|text| wrap("Hint: ", text)))
        .collect()
}

fn noted(notes: &[String]) -> String {
    notes.iter().map(|note| wrap("Note: ", note)).collect()
}
