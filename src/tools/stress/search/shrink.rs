//! Replaces a failing input with a smaller one that has the same fault.
//!
//! The problem offers the candidates. For a runaway, one that misses the shortened
//! time limit is assumed to fail, but an input is shown only after it has failed
//! under the full limit. If it passes instead, the program is slow and not stuck.

use super::finding::Finding;
use super::trials::{Observed, Trials};
use crate::tools::stress::compare::Fault;

const SHRINK_RUNS: usize = 400;
/// A large input is slow to make, even if it need not be run. So it counts as one more run
/// for each `LARGE_INPUT` bytes. The cap leaves enough runs to bisect the largest file.
const LARGE_INPUT: usize = 16 * 1024;
const MOST_EXTRA_RUNS: usize = 7;
/// An input must fail this many more times before a pass on a changed one means anything.
const REPEATS: usize = 4;

pub fn shrink(trials: &mut Trials, finding: &mut Finding) {
    trials.allow(SHRINK_RUNS);
    while finding.repeats {
        let proposal = propose(trials, finding);
        let is_kept = proposal.smallest.map_or(true, |input| confirm(trials, finding, &input));
        if finding.is_only_slow || is_kept && !proposal.is_paused || !trials.has_budget() {
            break;
        }
    }
    finding.cut_short = trials.exhausted;
    // A runaway has already been run twice, and more runs would each take the full limit.
    if finding.fault != Fault::Runaway {
        let (test, timeout) = (finding.shown(), trials.tester.options.timeout);
        let fails_again = |_| {
            let judged = trials.run(&test.input, &test.expected, timeout);
            judged.is_some_and(|again| {
                again.faults.contains(&finding.fault) || again.failure().is_some()
            })
        };
        finding.repeats = (0..REPEATS).all(fails_again);
    }
}

struct Proposal {
    smallest: Option<String>,
    /// True if shrinking stopped to confirm this input, because the program seems slow.
    is_paused: bool,
}

/// Runs the problem's shrinker from the start. No input is run twice, so a second call
/// quickly gets to where the first one stopped or went wrong.
fn propose(trials: &mut Trials, finding: &Finding) -> Proposal {
    let tools = trials.tester.task.tools;
    let rarity = (tools.rarity)(&finding.original.input);
    let mut proposal = Proposal { smallest: None, is_paused: false };
    let mut is_unconfirmed = false;
    (tools.shrink)(&finding.original.input, &mut |input| {
        trials.spend((input.len() / LARGE_INPUT).min(MOST_EXTRA_RUNS));
        if !trials.has_budget() {
            return None;
        }
        // A more unusual input may fail for a reason of its own, and hide this one.
        if !(tools.rarity)(input.as_bytes()).is_within(&rarity) {
            return Some(false);
        }
        if trials.recall(input.as_bytes()).is_none() {
            let progress =
                format!("{}: shrinking, {} lines", finding.verdict, input.lines().count());
            (trials.tester.options.show_progress)(&progress);
            let limit = trials.short_limit();
            let judged = trials.try_run(input, input, limit)?;
            if is_unconfirmed && judged.failure().is_none() && judged.run.time > limit / 2 {
                proposal.is_paused = true;
                return None;
            }
        }
        let observed = trials.recall(input.as_bytes())?;
        let is_kept = match &observed {
            Observed::Faults(faults) => has_same_fault(finding, faults),
            Observed::MissedShortLimit => finding.fault == Fault::Runaway,
        };
        if is_kept {
            is_unconfirmed = matches!(observed, Observed::MissedShortLimit);
            proposal.smallest = Some(input.into());
        }
        Some(is_kept)
    });
    proposal
}

/// Runs an input under the full time limit. If it has the fault, the finding will show it.
fn confirm(trials: &mut Trials, finding: &mut Finding, input: &str) -> bool {
    if input.as_bytes() == finding.shown().input {
        return true;
    }
    let test = trials.tester.task.test(&finding.original.name, input);
    let Some(judged) = trials.run(&test.input, &test.expected, trials.tester.options.timeout)
    else {
        return false;
    };
    let is_kept = has_same_fault(finding, &judged.faults);
    if is_kept {
        (finding.smaller, finding.judged) = (Some(test), judged);
    } else if finding.fault == Fault::Runaway && judged.failure().is_none() {
        finding.is_only_slow = judged.run.time > trials.short_limit();
    }
    is_kept
}

/// An example of a fault of format must have the right content, or it would show two faults.
fn has_same_fault(finding: &Finding, faults: &[Fault]) -> bool {
    let has_only_format = faults.iter().all(Fault::is_format);
    faults.contains(&finding.fault) && has_only_format == finding.fault.is_format()
}
