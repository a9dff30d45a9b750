//! Goes down a problem's table of experiments, and reports the first that shows something.

use crate::tools::experiment::{Change, Experiment, Size, Variant};
use crate::tools::shrink::least_failing;
use crate::tools::stress::compare::Fault;
use crate::tools::stress::finding::{Clue, Finding};
use crate::tools::stress::tester::Tester;
use crate::tools::text::quote_text;
use std::time::Duration;

pub fn run(tester: &mut Tester, finding: &Finding) -> Vec<Clue> {
    let shown = tester.tools.experiments.iter().find_map(|experiment| match experiment {
        Experiment::Size(size) => first_failing_size(tester, finding, size),
        Experiment::Change(change) => passing_change(tester, finding, change),
    });
    shown.or_else(|| fails_on_empty_input(tester, finding)).unwrap_or_default()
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
    fails(tester, finding, &resized(failing)).then(|| {
        vec![Clue::Cause(format!("it passes with {passing} {unit} and fails with {failing}."))]
    })
}

fn passing_change(tester: &mut Tester, finding: &Finding, change: &Change) -> Option<Vec<Clue>> {
    let input = &finding.shown().input;
    let variants = (change.apply)(input);
    if variants.is_empty() || !variants.iter().all(|variant| passes(tester, finding, variant)) {
        return None;
    }
    let mut clues = vec![Clue::Cause(format!("it passes {}.", change.words))];
    clues.extend(change.hint.map(Clue::Hint));
    // A crash or a hang may come from reading the step, and have nothing to do with its rule.
    if finding.fault == Fault::WrongContent {
        clues.extend((tester.tools.rule_of_last_step)(input).map(Clue::Note));
    }
    Some(clues)
}

fn fails_on_empty_input(tester: &mut Tester, finding: &Finding) -> Option<Vec<Clue>> {
    let input = tester.tools.empty_input?;
    let text =
        format!("it fails even on {} alone, where it must print nothing.", quote_text(input));
    fails(tester, finding, &Variant::of(input)).then(|| vec![Clue::Cause(text)])
}

/// Returns true only if the program was seen to pass, within a shortened time limit.
fn passes(tester: &mut Tester, finding: &Finding, variant: &Variant) -> bool {
    has_failed(tester, finding, variant, tester.short_limit()) == Some(false)
}

/// Returns true only if the program was seen to fail, under the full time limit.
fn fails(tester: &mut Tester, finding: &Finding, variant: &Variant) -> bool {
    has_failed(tester, finding, variant, tester.options.timeout) == Some(true)
}

/// A fault of format does not count, and nor does a bad exit status that is reported apart.
fn has_failed(
    tester: &mut Tester,
    finding: &Finding,
    variant: &Variant,
    limit: Duration,
) -> Option<bool> {
    let status_counts = finding.fault == Fault::ExitStatus || tester.harmless_ending.is_none();
    let counts = |fault: &Fault| !fault.is_format() || *fault == Fault::ExitStatus && status_counts;
    Some(tester.outcome(&variant.text, &variant.legal, limit)??.iter().any(counts))
}
