//! Goes down a problem's table of experiments, and reports the first that shows something.

use crate::tools::experiment::{Change, Experiment, Size, Variant};
use crate::tools::shrink::least_failing;
use crate::tools::stress::compare::Fault;
use crate::tools::stress::finding::{Clue, Finding};
use crate::tools::stress::run::{Ending, Limit};
use crate::tools::stress::tester::Tester;
use std::time::Duration;

pub fn run(tester: &mut Tester, finding: &Finding) -> Vec<Clue> {
    let clues = tester.tools.experiments.iter().find_map(|experiment| match experiment {
        Experiment::Size(size) => first_failing_size(tester, finding, size),
        Experiment::Change(change) => passing_change(tester, finding, change),
        // A crash or a hang may come from reading the step, and have nothing to do with its rule.
        Experiment::LastStep(_) if finding.fault != Fault::WrongContent => None,
        Experiment::LastStep(without_last_step) => {
            let (shorter, rule) = without_last_step(&finding.shown().input)?;
            passes(tester, finding, &Variant::of(shorter)).then(|| vec![Clue::Note(rule)])
        }
    });
    // A pass that needs more than half the limit shows that the program is slow. The shrunk input
    // then only just times out, so a changed one may pass by luck, or just by being shorter.
    let has_timed_out = finding.judged.run.ending == Ending::Stopped(Limit::Time);
    if has_timed_out && tester.slowest_pass > tester.options.timeout / 2 {
        return Vec::new();
    }
    clues.unwrap_or_default()
}

fn first_failing_size(tester: &mut Tester, finding: &Finding, size: &Size) -> Option<Vec<Clue>> {
    let (input, least) = (&finding.shown().input, size.least);
    let most = (size.measure)(input);
    let resized = |count| Variant::of((size.resize)(input, count));
    let mut passes_with = |count| passes(tester, finding, &resized(count));
    if most <= least || passes_with(most) || !passes_with(least) {
        return None;
    }
    let failing = least + least_failing(most - least, |more| Some(!passes_with(least + more)))?;
    let (passing, unit) = (failing - 1, size.unit);
    // That size may only have missed the shortened limit, so it gets the full one.
    let has_failed = has_failed(tester, finding, &resized(failing), tester.options.timeout)?;
    let cause = format!("it passes with {passing} {unit} and fails with {failing}.");
    has_failed.then(|| vec![Clue::Cause(cause)])
}

fn passing_change(tester: &mut Tester, finding: &Finding, change: &Change) -> Option<Vec<Clue>> {
    let variants = (change.apply)(&finding.shown().input);
    if variants.is_empty() || !variants.iter().all(|variant| passes(tester, finding, variant)) {
        return None;
    }
    let mut clues = vec![Clue::Cause(format!("it passes {}.", change.words))];
    clues.extend(change.hint.map(String::from).map(Clue::Hint));
    Some(clues)
}

/// Returns true only if the program was seen to pass, within a shortened time limit.
fn passes(tester: &mut Tester, finding: &Finding, variant: &Variant) -> bool {
    has_failed(tester, finding, variant, tester.short_limit()) == Some(false)
}

/// Returns whether the program fails on a changed input, or `None` if that is not known.
/// Faults of format are ignored, because a program that has one shows it on every input.
fn has_failed(
    tester: &mut Tester,
    finding: &Finding,
    variant: &Variant,
    limit: Duration,
) -> Option<bool> {
    // A bad exit status is ignored only if it has a finding of its own, which is not this one.
    let ignores_status = tester.harmless_ending.is_some() && finding.fault != Fault::ExitStatus;
    let faults = tester.outcome(&variant.text, &variant.legal, limit)??;
    let has_bad_status = faults.contains(&Fault::ExitStatus) && !ignores_status;
    Some(has_bad_status || !faults.iter().all(Fault::is_format))
}
