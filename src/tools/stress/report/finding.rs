//! Lays out every fault in the same way: its verdict, its input, the difference, its causes.

use super::difference::difference;
use super::excerpt::{self, paragraph};
use crate::read::{decode_all, Error};
use crate::tools::exact_lines::{with_exact_line_ends, ExactLines};
use crate::tools::interface::{Rarity, Tools};
use crate::tools::stress::compare::{output_limit, Fault};
use crate::tools::stress::finding::{Clue, Finding};
use crate::tools::stress::run::{Ending, Limit};
use crate::tools::stress::task::Options;
use crate::tools::text::escape_controls;

const SCREEN_LINES: usize = 24;
/// The difference gets this many rows even if the screen is full.
const FEWEST_ROWS: usize = 3;
const MOST_ROWS: usize = 10;
/// The most lines that are shown of the user's own file, and of an input of ours.
const LONGEST_FILE: usize = 8;
const LONGEST_INPUT: usize = 100;

/// `options` is `None` if no program was run. `ending` follows the first fault.
pub fn all(tools: &Tools, options: Option<&Options>, findings: &[Finding], ending: &str) -> String {
    // Without a program to run, nothing shows that the rare features are what fails.
    let rare = |finding| options.and_then(|_| rare_features(tools, finding));
    let mut text = String::new();
    for (index, finding) in findings.iter().enumerate() {
        let also = if index == 0 { "" } else { "\nAlso: " };
        let name = escape_controls(&finding.original.name);
        let mut top = format!("{also}{} on {name}.\n", finding.verdict);
        let mut notes = notes(finding);
        let is_same_input = index > 0 && findings[index - 1].shown().input == finding.shown().input;
        if is_same_input {
            top += "The input is the same as above.\n";
        } else {
            top += &input(finding);
            notes.extend(note_if_invalid(tools, finding, options.is_some()));
        }
        if let Some(features) = rare(finding) {
            notes.push(format!("{features} are legal, but the judge's data appears to lack them."));
        } else if index > 0 && rare(&findings[0]).is_some() {
            notes.push("this is a likelier reason for rejection than the first fault.".into());
        }

        let mut bottom = how_it_ended(finding, options);
        if is_same_input && bottom == how_it_ended(&findings[index - 1], options) {
            bottom.clear();
        }
        let (hints, evidence): (Vec<_>, Vec<_>) =
            finding.clues.iter().partition(|clue| matches!(clue, Clue::Hint(_)));
        bottom.extend(evidence.into_iter().chain(hints).map(clue));
        bottom.extend(notes.iter().map(|note| paragraph("Note: ", note)));
        if index == 0 {
            bottom += ending;
        }

        // The difference also has a heading, and may have a line that says it was cut.
        let used = top.lines().count() + bottom.lines().count() + 2;
        let rows = SCREEN_LINES.saturating_sub(used).clamp(FEWEST_ROWS, MOST_ROWS);
        text += &(top + &difference(finding, rows) + &bottom);
    }
    text
}

fn input(finding: &Finding) -> String {
    let test = finding.shown();
    let is_smallest = finding.repeats && finding.cut_short.is_none() && !finding.is_only_slow;
    let heading = match finding.smaller {
        Some(_) if is_smallest => "Smallest failing input found",
        Some(_) => "A smaller failing input",
        None => "The input",
    };
    let text = decode_all(&test.input);
    match (text.lines().count(), &test.path) {
        (count, Some(_)) if count > LONGEST_FILE => String::new(),
        (count, _) if count > LONGEST_INPUT => format!("{heading}: {count} lines.\n"),
        _ => format!("{heading}:\n{}", excerpt::of_input(&text)),
    }
}

/// Says how the run ended, if it ended badly, and shows what the program said about it.
fn how_it_ended(finding: &Finding, options: Option<&Options>) -> String {
    let run = &finding.judged.run;
    let ending = match &run.ending {
        Ending::Exited(0) => None,
        Ending::Exited(status) => Some(format!("ended with exit status {status}")),
        Ending::Crashed(how) => Some(format!("ended with {how}")),
        Ending::Stopped(Limit::Time) => {
            options.map(|options| format!("was still running after {:?}", options.timeout))
        }
        Ending::Stopped(Limit::Memory) => Some("ran out of memory".into()),
        Ending::Stopped(Limit::Output) => {
            Some(format!("printed more than {} bytes", output_limit(&finding.shown().expected)))
        }
    };
    let mut text = ending.map_or(String::new(), |ending| format!("The program {ending}.\n"));
    let stderr = excerpt::of_stderr(&run.stderr);
    if !stderr.is_empty() && (!text.is_empty() || run.stdout.is_empty()) {
        text += &format!("Its standard error:\n{stderr}");
    }
    text
}

fn clue(clue: &Clue) -> String {
    match clue {
        Clue::Cause(text) => paragraph("Cause: ", text),
        Clue::Hint(text) => paragraph("Hint: ", text),
        Clue::Note(text) => paragraph("Note: ", text),
        Clue::Sanitizer(text) => paragraph("Sanitizer: ", text),
    }
}

fn notes(finding: &Finding) -> Vec<String> {
    let mut notes = Vec::from_iter(finding.cut_short.map(|limit| {
        format!("the work stopped at {limit}, so a smaller input or a cause may exist.")
    }));
    if finding.fault == Fault::Spacing {
        notes.push("some sites, such as Luogu, show a Presentation Error as Wrong Answer.".into());
    }
    notes
}

/// Most programs read any line ends, so those are named only if a tidy copy of the input was
/// tried. Shrinking tries that copy first, and if it has the fault, it is shown instead.
fn note_if_invalid(tools: &Tools, finding: &Finding, program_was_run: bool) -> Option<String> {
    let tidy_copy_was_tried = program_was_run && finding.repeats && !finding.is_only_slow;
    let shown = &finding.shown().input;
    let input = if tidy_copy_was_tried { shown.clone() } else { with_exact_line_ends(shown) };
    let Err(Error::BadInput(error)) = (tools.validate)(&mut ExactLines::new(&input[..])) else {
        return None;
    };
    Some(format!("\"judge validate\" refuses this input: {error}"))
}

/// Names what the input has that the judge's data appears to lack.
fn rare_features(tools: &Tools, finding: &Finding) -> Option<String> {
    match (tools.rarity)(&finding.shown().input) {
        Rarity::Rare(features) if !finding.fault.is_format() => Some(features.join(" and ")),
        _ => None,
    }
}
