//! Lays out the report of a failure: the main finding in full, and then the others.

use super::difference::difference;
use super::excerpt::{self, paragraph};
use super::trace_command::how_to_trace;
use crate::tools::clue::Clue;
use crate::tools::problem::Rarity;
use crate::tools::stress::compare::{output_limit, Verdict};
use crate::tools::stress::run::{Ending, Limit, MEMORY_LIMIT};
use crate::tools::stress::search::{Budget, Finding, Tally, DEADLINE};
use crate::tools::stress::task::Task;
use crate::tools::text::escape_controls;
use std::path::Path;
use std::time::Duration;

const SCREEN_LINES: usize = 24;
/// The comparison of the outputs gets this many rows even if the screen is full.
const FEWEST_ROWS: usize = 2;
/// The most lines that are shown of an input as it was found, and of one that was shrunk.
const LONGEST_ORIGINAL: usize = 8;
const LONGEST_SHRUNK: usize = 100;

pub struct Failure<'a> {
    pub task: Task<'a>,
    pub main: &'a Finding,
    pub others: &'a [Finding],
    /// The time limit and the number of inputs, if a program was run.
    pub program: Option<(Duration, Tally)>,
    pub notes: String,
    pub saved: Option<&'a Path>,
}

impl Failure<'_> {
    pub fn text(&self) -> String {
        let main = self.main;
        let (likelier, later): (Vec<_>, Vec<_>) =
            self.others.iter().partition(|other| self.is_likelier(other));
        let mut top = format!("{} on {}.\n", main.verdict, escape_controls(&main.original.name));
        top.extend(likelier.into_iter().map(|other| self.likelier_reason(other)));
        top += &input(main);

        let mut bottom = self.details(main) + &self.notes_on_input();
        bottom.extend(later.into_iter().map(|other| self.also(other)));
        if [main]
            .into_iter()
            .chain(self.others)
            .any(|found| found.verdict == Verdict::PresentationError)
        {
            bottom +=
                "Note: some sites, such as Luogu, show a Presentation Error as Wrong Answer.\n";
        }
        bottom += &self.notes;
        bottom += &how_to_trace(self.task, main.shown(), self.saved);

        let rows = SCREEN_LINES.saturating_sub(top.lines().count() + bottom.lines().count() + 1);
        let parts = [top, difference(main, rows.max(FEWEST_ROWS)), bottom];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let spaced_out = parts.join("\n");
        match spaced_out.lines().count() <= SCREEN_LINES {
            true => spaced_out,
            false => parts.concat(),
        }
    }

    /// Returns what the input has that the judge's data appears to lack. Without a program
    /// to run, nothing shows that those features are what fails.
    fn rare_features(&self, finding: &Finding) -> Option<Vec<&'static str>> {
        match (self.task.tools.rarity)(&finding.shown().input) {
            Rarity::Rare(features) if self.program.is_some() => Some(features),
            _ => None,
        }
    }

    fn is_likelier(&self, other: &Finding) -> bool {
        self.rare_features(self.main).is_some() && self.rare_features(other).is_none()
    }

    fn likelier_reason(&self, other: &Finding) -> String {
        // The last input has the main fault, which may have hidden this one.
        let earlier_inputs = self.program.map_or(0, |(_, tally)| tally.total() - 1);
        let inputs = match other.inputs_affected >= earlier_inputs {
            true => "every other input".into(),
            false => other.original.name.clone(),
        };
        let reason =
            format!("The likelier reason for rejection is a {} on {inputs}.", other.verdict);
        paragraph("", &reason) + &clues(other)
    }

    fn also(&self, other: &Finding) -> String {
        let place =
            match other.original.name == self.main.original.name && self.main.smaller.is_none() {
                true => "the same input",
                false => &other.original.name,
            };
        let heading = paragraph(
            "Also ",
            &format!("{} {} on {place}.", article(other.verdict), other.verdict),
        );
        match other.fault.is_format() {
            true => heading + &clues(other),
            false => {
                heading + &input(other) + &difference(other, FEWEST_ROWS) + &self.details(other)
            }
        }
    }

    fn details(&self, finding: &Finding) -> String {
        let mut text = self.ending(finding) + &clues(finding);
        text.extend(finding.sanitizer.iter().map(|found| paragraph("Sanitizer: ", found)));
        if let Some(features) = self.rare_features(finding).filter(|_| !finding.fault.is_format()) {
            let features = features.join(" and ");
            let note = format!("{features} are legal, but the judge's data appears to lack them.");
            text += &paragraph("Note: ", &note);
        }
        let limit = match finding.cut_short {
            None => return text,
            Some(Budget::Runs) => "its limit of runs".into(),
            Some(Budget::Deadline) => format!("its deadline of {DEADLINE:?}"),
        };
        let note = format!("the work stopped at {limit}, so a smaller input or a cause may exist.");
        text + &paragraph("Note: ", &note)
    }

    /// Says how the run ended, if it did not end well.
    fn ending(&self, finding: &Finding) -> String {
        let run = &finding.judged.run;
        let mut text = match &run.ending {
            Ending::Exited(_) if finding.verdict != Verdict::RuntimeError => String::new(),
            Ending::Exited(status) => format!("The program ended with exit status {status}.\n"),
            Ending::Crashed(how) => format!("The program ended with {how}.\n"),
            Ending::Stopped(Limit::Time) => {
                let limit = self.program.map_or(Duration::ZERO, |(timeout, _)| timeout);
                format!("The program was still running after {limit:?}.\n")
            }
            Ending::Stopped(Limit::Memory) => {
                format!(
                    "The program ran out of memory, which is limited to {} GiB.\n",
                    MEMORY_LIMIT >> 30
                )
            }
            Ending::Stopped(Limit::Output) => {
                format!(
                    "The program printed more than {} bytes.\n",
                    output_limit(&finding.shown().expected)
                )
            }
        };
        let stderr = excerpt::of_stderr(&run.stderr);
        if !stderr.is_empty() && (!text.is_empty() || run.stdout.is_empty()) {
            text += &format!("Its standard error:\n{stderr}");
        }
        if !finding.repeats {
            text += "The failure did not repeat every time that the same input was run.\n";
        }
        text
    }

    /// Warns if the user's file breaks the statement's format.
    fn notes_on_input(&self) -> String {
        let error = |input| self.task.problem.validation_error(input);
        let note = match (error(&self.main.shown().input), error(&self.main.original.input)) {
            (Some(error), _) => format!("this input, so the fault may be the file's: {error}"),
            (None, Some(error)) => format!("your file ({error}), but takes the small input."),
            (None, None) => return String::new(),
        };
        paragraph("Note: ", &format!("\"judge validate\" refuses {note}"))
    }
}

fn input(finding: &Finding) -> String {
    let test = finding.shown();
    let is_smallest = finding.repeats && finding.cut_short.is_none() && !finding.is_only_slow;
    let (heading, most_lines) = match (&finding.smaller, is_smallest) {
        (Some(_), true) => ("Smallest failing input found", LONGEST_SHRUNK),
        (Some(_), false) => ("A smaller failing input", LONGEST_SHRUNK),
        (None, true) if test.path.is_none() => ("The input", LONGEST_SHRUNK),
        (None, _) => ("The input", LONGEST_ORIGINAL),
    };
    match excerpt::line_count(&test.input) {
        count if count <= most_lines => format!("{heading}:\n{}", excerpt::of_input(&test.input)),
        _ if test.path.is_some() => String::new(),
        count => format!("{heading}: {count} lines, which --save FILE writes to a file.\n"),
    }
}

/// Lists the causes, and then only the first hint, since a second guess would confuse.
fn clues(finding: &Finding) -> String {
    let (mut causes, mut first_hint) = (String::new(), None);
    for clue in &finding.clues {
        match clue {
            Clue::Cause(text) => causes += &paragraph("Cause: ", text),
            Clue::Hint(text) => first_hint = first_hint.or(Some(text)),
        }
    }
    causes + &first_hint.map_or(String::new(), |text| paragraph("Hint: ", text))
}

fn article(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::LimitExceeded(Limit::Output) => "an",
        _ => "a",
    }
}
