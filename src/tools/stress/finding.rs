//! One fault of the program, with all that the stages learn about it.

use super::compare::{Fault, JudgedRun, Verdict};
use super::task::Test;
use std::collections::HashSet;
use std::rc::Rc;

pub struct Finding {
    pub fault: Fault,
    /// The verdict on the input where the fault was first seen.
    pub verdict: Verdict,
    /// The input where the fault was first seen.
    pub original: Rc<Test>,
    /// True if `original` is the first of the built-in inputs, which is the simplest.
    pub is_on_first_case: bool,
    /// A smaller input with the same fault, if one was found.
    pub smaller: Option<Rc<Test>>,
    /// The run on the input that `shown` returns.
    pub judged: Rc<JudgedRun>,
    /// False if the same input did not fail every time.
    pub repeats: bool,
    /// True if a smaller input took unusually long, but got the right answer.
    pub is_only_slow: bool,
    /// Names the limit, if one stopped shrinking or explaining before it had finished.
    pub cut_short: Option<&'static str>,
    pub clues: Vec<Clue>,
}

/// One sentence of a report's explanation.
pub enum Clue {
    /// Something that was seen, in the output or in another run. It claims no more.
    Cause(String),
    /// A guess at the mistake. It follows a change that was seen to pass, or a crash or a
    /// runaway on the simplest input.
    Hint(String),
    /// A fact about the problem, the judge or the source.
    Note(String),
    Sanitizer(String),
}

impl Finding {
    pub fn new(fault: &Fault, test: &Rc<Test>, judged: &Rc<JudgedRun>) -> Finding {
        Finding {
            fault: fault.clone(),
            verdict: judged.verdict_for(fault),
            original: test.clone(),
            is_on_first_case: false,
            smaller: None,
            judged: judged.clone(),
            repeats: true,
            is_only_slow: false,
            cut_short: None,
            clues: Vec::new(),
        }
    }

    /// Returns the input that the report shows.
    pub fn shown(&self) -> &Test {
        self.smaller.as_ref().unwrap_or(&self.original)
    }

    /// The lowest rank is the most serious.
    fn rank(&self) -> u8 {
        let is_small = |fault: &Fault| matches!(fault, Fault::ExitStatus | Fault::Spacing);
        match self.fault {
            Fault::Spacing => 2,
            Fault::ExitStatus if self.judged.faults.iter().all(is_small) => 1,
            _ => 0,
        }
    }
}

/// The report opens with the verdict of the most serious finding. The earliest wins a tie.
/// If two findings share that verdict, as a prompt and a wrong number do, content leads.
pub fn put_main_first(findings: &mut [Finding]) {
    let Some(main) = findings.iter().min_by_key(|finding| finding.rank()) else { return };
    let verdict = main.verdict;
    findings.sort_by_key(|finding| (finding.verdict != verdict, finding.fault.is_format()));
}

/// Two faults that get the same hint are most likely one mistake, so only the first is kept.
pub fn keep_one_per_hint(findings: &mut Vec<Finding>) {
    let mut hints = HashSet::new();
    let mut is_repeat =
        |clue: &Clue| matches!(clue, Clue::Hint(hint) if !hints.insert(hint.clone()));
    findings.retain(|finding| !finding.clues.iter().any(&mut is_repeat));
}
