//! Replaces a failing input with a smaller one that has the same fault.
//!
//! The problem offers the candidates. For a runaway, one that misses the shortened
//! time limit is assumed to fail, but an input is shown only after it has failed
//! under the full limit. If it passes instead, the program is slow and not stuck.

use super::compare::Fault;
use super::finding::Finding;
use super::task::Test;
use super::tester::Tester;
use crate::tools::interface::Rarity;
use std::rc::Rc;

const SHRINK_RUNS: usize = 400;
/// A large input is slow to make, even if it need not be run. So it counts as one more run
/// for each `LARGE_INPUT` bytes. The cap leaves enough runs to bisect the largest file.
const LARGE_INPUT: usize = 16 * 1024;
const MOST_EXTRA_RUNS: usize = 7;
/// An input must fail this many more times before a pass on a changed one means anything.
const REPEATS: usize = 4;

pub fn shrink(tester: &mut Tester, finding: &mut Finding) {
    if !finding.repeats {
        return;
    }
    tester.allow(SHRINK_RUNS);
    while let Some(smallest) = propose(tester, finding) {
        // If the input does not fail after all, the shrinker starts again, knowing that.
        if confirm(tester, finding, &smallest) || finding.is_only_slow {
            break;
        }
    }
    finding.cut_short = tester.exhausted;
    // A runaway has already been run twice, and more runs would each take the full limit.
    if finding.fault != Fault::Runaway {
        let (test, timeout) = (finding.shown(), tester.options.timeout);
        finding.repeats = (0..REPEATS).all(|_| {
            tester.run(&test.input, &test.expected, timeout).is_ok_and(|again| {
                again.faults.contains(&finding.fault) || again.failure().is_some()
            })
        });
    }
}

/// Runs the problem's shrinker from the start, and returns the last input that it kept.
/// No input is run twice, so a second call quickly gets to where the first one went wrong.
fn propose(tester: &mut Tester, finding: &mut Finding) -> Option<String> {
    let (tools, original) = (tester.tools, finding.original.clone());
    let rarity = (tools.rarity)(&original.input);
    let (mut smallest, is_runaway) = (None::<String>, finding.fault == Fault::Runaway);
    (tools.shrink)(&original.input, &mut |input| {
        tester.spend((input.len() / LARGE_INPUT).min(MOST_EXTRA_RUNS));
        if !tester.has_budget() {
            return None;
        }
        // A more unusual input may fail for a reason of its own, and hide this one.
        if !matches!(rarity, Rarity::Rare(_)) && (tools.rarity)(input.as_bytes()) > rarity {
            return Some(false);
        }
        let progress = format!("{}: shrinking, {} bytes", finding.verdict, input.len());
        (tester.options.show_progress)(&progress);
        let (limit, time_before) = (tester.short_limit(), tester.total_run_time);
        let faults = tester.outcome(input, input, limit)?;
        let is_kept = faults.map_or(is_runaway, |faults| faults.contains(&finding.fault));
        if is_kept {
            smallest = Some(input.into());
        } else if is_runaway && tester.total_run_time - time_before > limit / 2 {
            // This run only just met the limit, so those that missed it may be slow and not
            // stuck. Finding that out now saves many more runs that would all be as slow.
            let is_stuck = smallest.as_ref().map_or(true, |kept| confirm(tester, finding, kept));
            return is_stuck.then_some(false);
        }
        Some(is_kept)
    });
    smallest.filter(|_| !finding.is_only_slow)
}

/// Runs an input under the full time limit. If it has the fault, the finding will show it.
fn confirm(tester: &mut Tester, finding: &mut Finding, input: &str) -> bool {
    if input.as_bytes() == finding.shown().input {
        return true;
    }
    let test = Test::new(tester.tools, finding.original.name.clone(), input);
    let Ok(judged) = tester.run(&test.input, &test.expected, tester.options.timeout) else {
        return false;
    };
    let is_kept = judged.faults.contains(&finding.fault);
    if is_kept {
        (finding.smaller, finding.judged) = (Some(test), Rc::new(judged));
    } else if finding.fault == Fault::Runaway && judged.failure().is_none() {
        finding.is_only_slow = judged.run.time > tester.short_limit();
    }
    is_kept
}
