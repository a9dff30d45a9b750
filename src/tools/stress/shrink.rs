//! Replaces a failing input with a smaller one that has the same fault.
//!
//! The problem offers the candidates. For a runaway, one that misses the shortened
//! time limit is assumed to fail, but an input is shown only after it has failed
//! under the full limit. If it passes instead, the program is slow and not stuck.

use super::compare::Fault;
use super::finding::Finding;
use super::task::Test;
use super::tester::Tester;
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
    // `is_assumed` is true if the smallest input has only missed the shortened limit.
    let (mut smallest, mut is_assumed) = (None::<String>, false);
    (tools.shrink)(&original.input, &mut |input| {
        tester.spend((input.len() / LARGE_INPUT).min(MOST_EXTRA_RUNS));
        if !tester.has_budget() {
            return None;
        }
        // A more unusual input may fail for a reason of its own, and hide this one.
        if !(tools.rarity)(input.as_bytes()).is_within(&rarity) {
            return Some(false);
        }
        let progress = format!("{}: shrinking, {} bytes", finding.verdict, input.len());
        (tester.options.show_progress)(&progress);
        let limit = tester.short_limit();
        let outcome = tester.outcome(input, input, limit)?;
        let Some(faults) = outcome.faults else {
            is_assumed = finding.fault == Fault::Runaway;
            if is_assumed {
                smallest = Some(input.into());
            }
            return Some(is_assumed);
        };
        if has_same_fault(finding, &faults) {
            (smallest, is_assumed) = (Some(input.into()), false);
            return Some(true);
        }
        // A slow pass casts doubt on an input that was only assumed to fail, so that is checked.
        let is_slow_pass = faults.iter().all(Fault::is_format) && outcome.time > limit / 2;
        if is_slow_pass && std::mem::take(&mut is_assumed) {
            return confirm(tester, finding, smallest.as_ref()?).then_some(false);
        }
        Some(false)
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
    let is_kept = has_same_fault(finding, &judged.faults);
    if is_kept {
        (finding.smaller, finding.judged) = (Some(test), Rc::new(judged));
    } else if finding.fault == Fault::Runaway && judged.failure().is_none() {
        finding.is_only_slow = judged.run.time > tester.short_limit();
    }
    is_kept
}

/// An example of a fault of format must not gain a worse fault, or it would show two.
fn has_same_fault(finding: &Finding, faults: &[Fault]) -> bool {
    let is_worse = finding.judged.failure().is_none() && !faults.iter().all(Fault::is_format);
    faults.contains(&finding.fault) && !is_worse
}
