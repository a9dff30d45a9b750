//! One fault of the program, with all that the stages learn about it.

use crate::tools::clue::Clue;
use crate::tools::stress::compare::{Fault, JudgedRun, Verdict};
use crate::tools::stress::task::Test;

pub struct Finding {
    pub fault: Fault,
    /// The verdict on the input where the fault was first seen.
    pub verdict: Verdict,
    /// The input where the fault was first seen.
    pub original: Test,
    /// A smaller input with the same fault, if one was found.
    pub smaller: Option<Test>,
    /// The run on the input that `shown` returns.
    pub judged: JudgedRun,
    /// The number of inputs on which the search saw this fault.
    pub inputs_affected: u64,
    /// False if the same input did not fail every time.
    pub repeats: bool,
    /// True if a smaller input took unusually long, but got the right answer.
    pub is_only_slow: bool,
    /// Set if shrinking or explaining was stopped before it had finished.
    pub cut_short: Option<Budget>,
    pub clues: Vec<Clue>,
    /// What the sanitizers say about the input that is shown.
    pub sanitizer: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Budget {
    Runs,
    Deadline,
}

impl Finding {
    pub fn new(fault: &Fault, test: &Test, judged: &JudgedRun) -> Finding {
        Finding {
            fault: fault.clone(),
            verdict: judged.verdict_for(fault),
            original: test.clone(),
            smaller: None,
            judged: judged.clone(),
            inputs_affected: 1,
            repeats: true,
            is_only_slow: false,
            cut_short: None,
            clues: Vec::new(),
            sanitizer: None,
        }
    }

    /// Returns the input that the report shows.
    pub fn shown(&self) -> &Test {
        self.smaller.as_ref().unwrap_or(&self.original)
    }

    /// Returns true if the answer is right apart from its spacing or the exit status.
    fn is_minor(&self) -> bool {
        match self.fault {
            Fault::Spacing => true,
            Fault::ExitStatus => {
                self.judged.faults[1..].iter().all(|other| *other == Fault::Spacing)
            }
            _ => false,
        }
    }
}

/// Takes findings in the order of discovery, and moves the one that opens the report to
/// the front. Scripts read that verdict. It is the first that is not minor, or else a bad
/// exit status, or else spacing. Among faults with that verdict, content comes first.
pub fn put_main_first(findings: &mut [Finding]) {
    let rank = |finding: &&Finding| (finding.is_minor(), finding.fault == Fault::Spacing);
    let Some(verdict) = findings.iter().min_by_key(rank).map(|first| first.verdict) else { return };
    findings.sort_by_key(|finding| (finding.verdict != verdict, finding.fault.is_format()));
}
