//! Tells the user what failed.

use super::difference::Difference;
use super::process::OUTPUT_LIMIT;
use super::verdict::{same_but_for_spacing, Verdict};
use super::{Finding, Options};
use crate::cli::failure::Failure;
use crate::problem::Problem;
use std::io::{self, Write};
use std::path::Path;

/// Prints the finding and saves its input. Either is done even if the other fails.
pub fn report(problem: &Problem, options: &Options, number: u64, finding: &Finding) -> Failure {
    let Finding { verdict, input, .. } = finding;
    let saved = options.save.as_deref().map(|path| (path, std::fs::write(path, input)));
    let saved_at = saved.as_ref().and_then(|(path, result)| result.is_ok().then_some(*path));
    let paragraphs = [
        Some(format!("{verdict} on input {number} with seed {}.\n", options.seed)),
        Some(format!("Smallest failing input found:\n{input}")),
        compare(problem, finding),
        ending(options, finding),
        Some(how_to_trace(problem, input, saved_at)),
    ];
    let text = paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let printed = io::stdout().write_all(text.as_bytes()).map_err(Failure::from);
    match (saved, printed) {
        (Some((path, Err(error))), _) => {
            Failure::Trouble(format!("cannot write {path:?}: {error}"))
        }
        (_, Err(trouble @ Failure::Trouble(_))) => trouble,
        _ => Failure::Rejected,
    }
}

/// Expected against actual, and the cause if it is evident.
fn compare(problem: &Problem, finding: &Finding) -> Option<String> {
    let (expected, actual) = (finding.expected.as_bytes(), &finding.run.stdout[..]);
    let mut at = Difference::first(expected, actual)?;
    let mut text = format!("First difference, at line {} (· is a space):\n{}", at.line, at.show());
    let wrong = finding.verdict == Verdict::WrongAnswer;
    // Spacing is the lesser fault, so it must not hide the greater one.
    if wrong && !same_but_for_spacing(expected, actual) {
        if let Some(later) =
            Difference::first_in_text(expected, actual).filter(|later| *later != at)
        {
            text += &format!("Spacing aside, at line {}:\n{}", later.line, later.show());
            at = later;
        }
    }
    let cause = match finding.verdict {
        Verdict::Presentation => at.layout_fault(problem.answer_unit),
        Verdict::WrongAnswer => at.text_fault().or_else(|| {
            let [expected, actual] = [at.expected, at.actual].map(String::from_utf8_lossy);
            (problem.explain)(&finding.input, &expected, &actual)
        }),
        _ => None,
    };
    Some(text + &cause.map_or(String::new(), |cause| cause + "\n"))
}

/// How a run ended, if it did not end well.
fn ending(options: &Options, Finding { verdict, expected, run, .. }: &Finding) -> Option<String> {
    let mut text = match (verdict, run.status) {
        (Verdict::OutputLimit, _) => {
            format!("The program printed more than {OUTPUT_LIMIT} bytes.\n")
        }
        (Verdict::TimeLimit, _) => {
            format!("The program was still running after {:?}.\n", options.timeout)
        }
        (Verdict::Runtime, Some(status)) => format!("The program ended with {status}.\n"),
        _ => return None,
    };
    if run.status.is_some_and(|status| status.code().is_some()) && run.stdout == expected.as_bytes()
    {
        text += "Its output is right, but a judge also needs status 0: does main return 0?\n";
    }
    if !run.stderr.is_empty() {
        text += "Its standard error begins:\n";
    }
    for line in String::from_utf8_lossy(&run.stderr).lines().take(12) {
        let safe = |c: char| {
            if c.is_control() && c != '\t' {
                c.escape_debug().to_string()
            } else {
                c.into()
            }
        };
        text += &format!("  {}\n", line.chars().take(160).map(safe).collect::<String>());
    }
    Some(text)
}

fn how_to_trace(problem: &Problem, input: &str, saved_at: Option<&Path>) -> String {
    let trace = format!("judge trace {}", problem.name);
    let command = match saved_at.map(Path::to_string_lossy) {
        Some(path) if path.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c)) => {
            format!("{trace} {path}")
        }
        Some(path) => format!("{trace} '{}'", path.replace('\'', r"'\''")),
        None if input.len() <= 200 => format!("printf '{}' | {trace}", input.replace('\n', r"\n")),
        None => format!("{trace} FILE   (run again with --save FILE to get the file)"),
    };
    format!("To see each step:\n  {command}\n")
}
