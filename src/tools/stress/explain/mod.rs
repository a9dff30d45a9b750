//! Says why a run failed, as causes and hints.
//!
//! A cause states only what was seen: in the output on the input that is shown, or
//! in another run that it describes. Anything more general is a hint. The questions
//! come in a fixed order, because each one makes sense only after the one before:
//! does the failure repeat, does the program read its input, what had it printed
//! when it ended, and what do the problem's own experiments show?

mod format;
mod input_use;

use super::compare::{exception, Fault};
use super::run::Ending;
use super::search::{Finding, Trials};
use super::task::Task;
use crate::tools::clue::{cause, hint, wrong_line, Clue, Evidence, Progress};
use crate::tools::lab::{Lab, Trial};
use crate::tools::text::{has_text, quote_text};
use input_use::{no_output_hint, InputUse};

const EXPERIMENT_RUNS: usize = 100;

/// Explains a finding with the help of more runs. `file_calls` names the ways in which
/// the program's language opens a file.
pub fn with_experiments(trials: &mut Trials, finding: &mut Finding, file_calls: &str) {
    let task = trials.tester.task;
    (trials.tester.options.show_progress)(&format!("{}: looking for the cause", finding.verdict));
    trials.allow(EXPERIMENT_RUNS);
    finding.clues = if !finding.repeats {
        vec![hint("the program may read uninitialised memory, or past the end of an array.")]
    } else if finding.is_only_slow {
        vec![
            cause("on a smaller input it gives the right answer, but takes unusually long."),
            hint("it may be too slow, and not stuck in a loop."),
        ]
    } else if finding.fault.is_format() {
        format::explain(task.tools, finding)
    } else {
        match input_use::examine(trials, finding, file_calls) {
            InputUse::NeverRead(clues) => clues,
            InputUse::SameOutput(clues) => [clues, explain_failure(task, finding, trials)].concat(),
            InputUse::NoOutput(clues) => [explain_failure(task, finding, trials), clues].concat(),
            InputUse::Normal => explain_failure(task, finding, trials),
        }
    };
    finding.cut_short = trials.exhausted.or(finding.cut_short);
}

/// Explains a finding from its output alone.
pub fn from_output(task: Task, finding: &mut Finding, file_calls: &str) {
    finding.clues = if finding.fault.is_format() {
        format::explain(task.tools, finding)
    } else if finding.judged.run.stdout.trim_ascii().is_empty() {
        vec![cause("the output is empty."), no_output_hint(file_calls)]
    } else {
        explain_failure(task, finding, &mut NoProgram)
    };
}

fn explain_failure(task: Task, finding: &Finding, lab: &mut dyn Lab) -> Vec<Clue> {
    let (test, comparison) = (finding.shown(), &finding.judged.comparison);
    let progress = match (&finding.fault, &finding.judged.run.ending) {
        (Fault::WrongContent, _) => Progress::Finished,
        (_, Ending::Exited(_)) => Progress::Aborted,
        _ => Progress::Killed,
    };
    let evidence = Evidence {
        input: &test.input,
        expected: &test.expected,
        content: &comparison.content,
        substitute: comparison.substitute.as_deref(),
        progress,
    };
    let mut clues = what_was_printed(finding, &evidence);
    let of_problem = (task.tools.explain)(&evidence, lab);
    let is_explained = !of_problem.is_empty();
    clues.extend(of_problem);
    let stderr = &finding.judged.run.stderr;
    let terminator = task.tools.terminator;
    if progress != Progress::Finished && exception::is_end_of_input(stderr) {
        clues.push(format::reads_past(terminator));
    }
    // A signal with no exception is more likely to come from damaged memory.
    let may_be_reading = finding.fault == Fault::Runaway || exception::find(stderr).is_some();
    if comparison.content_is_right && may_be_reading && !is_explained {
        clues.push(hint(format!("it may go on reading after \"{terminator}\".")));
    }
    clues
}

/// Describes the parts of an output that mean the same in every problem.
fn what_was_printed(finding: &Finding, evidence: &Evidence) -> Vec<Clue> {
    let is_finished = evidence.progress == Progress::Finished;
    let mismatch = evidence.mismatch().map(|mismatch| (mismatch.expected, mismatch.printed));
    match (mismatch, evidence.substitute) {
        _ if is_finished && finding.judged.run.stdout.trim_ascii().is_empty() => {
            vec![cause("the program printed nothing.")]
        }
        _ if finding.judged.comparison.content_is_right && has_text(evidence.expected) => {
            vec![cause("it prints the whole right answer, but then does not end properly.")]
        }
        (Some((None, Some(extra))), _) => {
            vec![cause(format!(
                "after the last line of the answer, it goes on with {}.",
                quote_text(extra)
            ))]
        }
        (Some((Some(expected), _)), Some(printed)) if !is_finished => {
            vec![wrong_line(printed, expected)]
        }
        _ => Vec::new(),
    }
}

/// The lab for an output that comes from a file: no experiment shows anything.
struct NoProgram;

impl Lab for NoProgram {
    fn run_briefly(&mut self, _: &str, _: &str) -> Trial {
        Trial::Unknown
    }

    fn run_fully(&mut self, _: &str) -> Trial {
        Trial::Unknown
    }

    fn output_for(&mut self, _: &str) -> Option<String> {
        None
    }
}
