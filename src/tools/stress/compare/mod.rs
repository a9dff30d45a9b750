//! Compares a run with the right answer, and lists its faults.
//!
//! A fault of format, such as a debug line, shows on nearly every input and could
//! hide a mistake in the logic. So `content` first sets aside every kind of format,
//! and compares what remains. This file adds how the run ended, and names each
//! fault's verdict. Two runs fail in the same way if they share a `Fault`.

mod content;

pub use content::{is_hidden, Comparison};

use super::exception;
use super::run::{Ending, Limit, Run};
use crate::tools::interface::Tools;

#[derive(Clone, PartialEq)]
pub enum Fault {
    // Testing continues past these faults of format.
    Spacing,
    LetterCase,
    OtherText,
    HiddenCharacter,
    /// The exit status is not 0, but the program is known to end so after a right answer.
    ExitStatus,

    // Testing stops at these.
    WrongContent,
    /// Holds the exception's signature, which is empty if there was no exception.
    Crash(String),
    /// It ran out of time, memory or output. Which comes first can be a matter of luck.
    Runaway,
}

/// The name that a judge gives to a fault, such as "Wrong Answer".
pub type Verdict = &'static str;

pub struct JudgedRun {
    pub run: Run,
    pub comparison: Comparison,
    /// Empty if the run passed. The fault that a judge would report comes first.
    pub faults: Vec<Fault>,
}

impl Fault {
    pub fn is_format(&self) -> bool {
        !matches!(self, Fault::WrongContent | Fault::Crash(_) | Fault::Runaway)
    }
}

impl JudgedRun {
    /// `harmless` is the signature of an earlier bad ending that followed a right answer.
    pub fn new(tools: &Tools, expected: &str, run: Run, harmless: Option<&str>) -> JudgedRun {
        let comparison = Comparison::new(tools, expected, &run.stdout);
        let signature = exception::signature(&run.stderr);
        let is_harmless = harmless.map_or(comparison.content_is_right, |known| known == signature);
        let of_ending = match run.ending {
            Ending::Exited(0) => None,
            Ending::Exited(_) if is_harmless => Some(Fault::ExitStatus),
            Ending::Exited(_) | Ending::Crashed(_) => Some(Fault::Crash(signature)),
            Ending::Stopped(_) => Some(Fault::Runaway),
        };
        // After a crash or a runaway, a missing end of the output is not a further fault.
        let is_complete = of_ending.as_ref().map_or(true, Fault::is_format);
        let of_output = [
            (Fault::WrongContent, is_complete && !comparison.content_is_right),
            (Fault::OtherText, comparison.other_text.is_some()),
            (Fault::LetterCase, comparison.case_differs),
            (Fault::HiddenCharacter, comparison.hidden_character.is_some()),
            (Fault::Spacing, is_complete && comparison.spacing_differs),
        ];
        let of_output = of_output.into_iter().filter_map(|(fault, found)| found.then_some(fault));
        JudgedRun { faults: of_ending.into_iter().chain(of_output).collect(), run, comparison }
    }

    /// Returns the fault that is not one of format, if there is one.
    pub fn failure(&self) -> Option<&Fault> {
        self.faults.iter().find(|fault| !fault.is_format())
    }

    pub fn verdict_for(&self, fault: &Fault) -> Verdict {
        match (fault, &self.run.ending) {
            (Fault::Runaway, Ending::Stopped(Limit::Memory)) => "Memory Limit Exceeded",
            (Fault::Runaway, Ending::Stopped(Limit::Output)) => "Output Limit Exceeded",
            (Fault::Runaway, _) => "Time Limit Exceeded",
            (Fault::ExitStatus | Fault::Crash(_), _) => "Runtime Error",
            (Fault::Spacing, _) => "Presentation Error",
            _ => "Wrong Answer",
        }
    }
}

/// The limit is hundreds of times a built-in input's answer, and twice a large file's.
pub fn output_limit(expected: &str) -> usize {
    (2 * expected.len()).max(1 << 20)
}
