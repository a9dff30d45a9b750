//! Says what the input and the difference cannot show about a fault.
//!
//! Each sentence states what was seen: in the run that is shown, in the source, or in an
//! experiment. Only a hint is a guess.

mod experiments;
mod spacing;

use super::compare::Fault;
use super::exception;
use super::finding::{Clue, Finding};
use super::run::Ending;
use super::task::FileUse;
use super::tester::Tester;
use crate::tools::interface::Tools;
use crate::tools::text::{has_any, has_text, is_nearly, quote_text};

const EXPERIMENT_RUNS: usize = 100;
/// Parts of the messages about a missing file.
const MISSING_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "NotFound,", "No such file"];
const NO_FILES: &str = "a judge gives the input on standard input, and reads standard output";
const CHECK_READING: &str = "if nothing above shows the mistake, check how the input is read.";

/// Explains a finding, with the help of more runs.
pub fn explain(tester: &mut Tester, finding: &mut Finding, file_use: &dyn Fn() -> FileUse) {
    (tester.options.show_progress)(&format!("{}: looking for the cause", finding.verdict));
    tester.allow(EXPERIMENT_RUNS);
    finding.clues = clues(tester, finding, file_use);
    finding.cut_short = tester.exhausted.or(finding.cut_short);
}

fn clues(tester: &mut Tester, finding: &Finding, file_use: &dyn Fn() -> FileUse) -> Vec<Clue> {
    let run = &finding.judged.run;
    if !finding.repeats {
        return vec![cause("the same input does not fail every time that it is run.")];
    } else if finding.is_only_slow {
        return vec![cause("a smaller input gets the right answer, but takes unusually long.")];
    } else if !run.read_input && !finding.fault.is_format() {
        return unread_input(finding, file_use());
    }
    let mut clues = from_output(tester.tools, finding);
    // If the output shows the fault by itself, no part of the input is to blame.
    let has_bad_ending =
        matches!(finding.fault, Fault::ExitStatus | Fault::Crash(_) | Fault::Runaway);
    if clues.is_empty() || has_bad_ending {
        let found = experiments::run(tester, finding);
        if found.is_empty() && finding.is_on_first_case && crashes_or_runs_away(finding) {
            clues.push(Clue::Hint(format!("{CHECK_READING} {}", tester.tools.reading_mistakes)));
        }
        clues.extend(found);
    }
    if finding.fault == Fault::WrongContent && run.stdout.is_empty() {
        if let FileUse::Found(place) = file_use() {
            clues.push(Clue::Note(format!("{place}, but {NO_FILES}.")));
        }
    }
    clues
}

/// An exception after the right answer is a crash too, but a mere exit status is not.
fn crashes_or_runs_away(finding: &Finding) -> bool {
    match finding.fault {
        Fault::Crash(_) | Fault::Runaway => true,
        Fault::ExitStatus => exception::find(&finding.judged.run.stderr).is_some(),
        _ => false,
    }
}

/// Explains a finding from its output alone.
pub fn from_output(tools: &Tools, finding: &Finding) -> Vec<Clue> {
    let (expected, comparison) = (&finding.shown().expected, &finding.judged.comparison);
    let text = match finding.fault {
        Fault::Spacing => {
            let causes = spacing::causes(tools.answer_unit, expected, &comparison.content);
            return causes.into_iter().map(Clue::Cause).collect();
        }
        Fault::LetterCase => Some("the letter case differs.".into()),
        Fault::OtherText => comparison.other_text.as_deref().map(|text| {
            format!("the output has text that is not part of an answer: {}", quote_text(text))
        }),
        Fault::HiddenCharacter => comparison.hidden_character.map(|hidden| match hidden {
            '\0' => "the output has a NUL byte, which a terminal hides.".into(),
            _ => {
                format!("the output has U+{:04X}, a character that is hard to see.", hidden as u32)
            }
        }),
        Fault::WrongContent => {
            let wrong_line = comparison.first_wrong_line(expected);
            wrong_line.filter(|(right, line)| is_nearly(line, right)).map(|(right, _)| {
                format!("a line is nearly right, but must be exactly {}.", quote_text(right))
            })
        }
        Fault::ExitStatus | Fault::Crash(_) | Fault::Runaway => {
            let text = "it prints the whole answer, but then does not end with exit status 0.";
            (comparison.content_is_right && has_text(expected)).then(|| text.into())
        }
    };
    Vec::from_iter(text.map(Clue::Cause))
}

/// A file is mentioned only if the source or the way that the run ended points to one.
fn unread_input(finding: &Finding, file_use: FileUse) -> Vec<Clue> {
    let run = &finding.judged.run;
    let ended_normally = run.ending == Ending::Exited(0);
    let misses_a_file = has_any(&run.stderr, &MISSING_FILE);
    let mut clues = vec![cause(match run.ending {
        _ if ended_normally => "it never reads its standard input.",
        Ending::Stopped(_) => "it was stopped before it read its input.",
        _ => "it ended before it read its input.",
    })];
    match file_use {
        FileUse::Found(place) => clues.push(Clue::Note(format!("{place}, but {NO_FILES}."))),
        FileUse::Unknown if ended_normally || misses_a_file => {
            clues.push(Clue::Note(format!("if it uses a file, change that: {NO_FILES}.")));
        }
        _ => {}
    }
    clues
}

fn cause(text: &str) -> Clue {
    Clue::Cause(text.into())
}
