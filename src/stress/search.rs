//! Looks for the worst failure, makes sure of it, and makes it small.

use super::causes;
use super::inputs::{Inputs, Test};
use super::tester::{progress, Finding, Halt, Tester};
use super::trials::Trials;
use super::verdict::Verdict;
use crate::support::clue::Clue;
use std::time::{Duration, Instant};

/// The time from the start of the failing run to the report.
const REPORT_TIME: Duration = Duration::from_secs(10);
/// The least that these two stages get, however slow the runs are.
const SHRINK_TIME: Duration = Duration::from_secs(3);
const EXPERIMENT_TIME: Duration = Duration::from_secs(2);
/// How often a small input must fail again before an experiment's pass means something.
const STEADY_RUNS: usize = 4;

#[derive(Default)]
pub struct Search {
    pub worst: Option<Finding>,
    /// Why the worst fails.
    pub clues: Vec<Clue>,
    /// The other faults, of spacing or exit status.
    pub lesser: Vec<(Verdict, Vec<Clue>)>,
    pub notes: Vec<String>,
}

pub fn search(tester: &mut Tester, inputs: &mut Inputs) -> Result<Search, Halt> {
    let mut search = Search::default();
    let searched = run_all(tester, inputs, &mut search);
    progress("");
    searched.map(|()| search)
}

fn run_all(tester: &mut Tester, inputs: &mut Inputs, search: &mut Search) -> Result<(), Halt> {
    let mut lesser: Vec<Finding> = Vec::new();
    let mut passed_over = Vec::new();
    let total = inputs.total;
    'inputs: for (number, test) in (1u64..).zip(inputs) {
        progress(&format!("input {number} of {total}"));
        let mut started = Instant::now();
        while let Some(found) = tester.test(&test, tester.timeout)? {
            if lesser.iter().any(|known| known.verdict == found.verdict) {
                break;
            }
            let mut found = confirm(tester, found, started)?;
            if found.verdict == Verdict::TimeLimit && !found.repeats {
                if passed_over.last() == Some(&test.name) {
                    break;
                }
                passed_over.push(test.name.clone());
            } else if found.verdict.is_lesser() {
                if found.verdict == Verdict::Status {
                    tester.excused = Some(found.run.stderr.clone());
                }
                lesser.push(found);
            } else {
                search.clues = experiment(tester, &mut found, &mut lesser, started);
                search.worst = Some(found);
                break 'inputs;
            }
            started = Instant::now();
        }
    }

    lesser.sort_by_key(|found| found.verdict == Verdict::Presentation);
    let mut lesser = lesser.into_iter().map(|it| (causes::explain(tester.problem, &it, None), it));
    if search.worst.is_none() {
        (search.clues, search.worst) =
            lesser.next().map_or((vec![], None), |(clues, it)| (clues, Some(it)));
    }
    search.lesser = lesser.map(|(clues, it)| (it.verdict, clues)).collect();
    if let [first, more @ ..] = &passed_over[..] {
        let others =
            if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
        search
            .notes
            .push(format!("a time-out on {first}{others} did not repeat, and was passed over."));
    }
    Ok(())
}

/// Runs a failure again. If it repeats, gives the smallest input that has it too.
fn confirm(tester: &mut Tester, found: Finding, started: Instant) -> Result<Finding, Halt> {
    // A hang need not wait out the full limit here, for the last run below does.
    let is_hang = found.verdict == Verdict::TimeLimit;
    if is_hang {
        tester.time_a_run(&found)?;
    }
    let limit = if is_hang { tester.short_limit(&found) } else { tester.timeout };
    let is_same = |again: &Finding| again.verdict == found.verdict;
    if tester.test(&found.test, limit)?.filter(is_same).is_none() {
        return Ok(Finding { repeats: false, ..found });
    }
    // Set aside the last run, and time for the experiments.
    let left = REPORT_TIME.saturating_sub(started.elapsed() + found.run.time + EXPERIMENT_TIME);
    let deadline = Instant::now() + left.max(SHRINK_TIME);
    if let Some(small) = Trials::new(tester, &found, deadline).shrink() {
        let refusal = found.test.refusal.clone();
        let test = Test { refusal, ..Test::new(tester.problem, &found.test.name, &small) };
        if let Some(again) = tester.test(&test, tester.timeout)?.filter(is_same) {
            return Ok(again);
        }
    }
    let repeats = tester.test(&found.test, tester.timeout)?.is_some_and(|again| is_same(&again));
    Ok(Finding { repeats, ..found })
}

/// Explains a failure, and adds to `lesser` any new fault that shows on the way.
fn experiment(
    tester: &mut Tester,
    found: &mut Finding,
    lesser: &mut Vec<Finding>,
    started: Instant,
) -> Vec<Clue> {
    progress(&format!("{}: looking for the cause", found.verdict));
    let (problem, limit) = (tester.problem, tester.short_limit(found));
    let deadline = (started + REPORT_TIME).max(Instant::now() + EXPERIMENT_TIME);
    // Slow runs leave the time to the experiments.
    let steady_until = Instant::now() + EXPERIMENT_TIME / 4;
    for _ in 0..STEADY_RUNS {
        if found.repeats && Instant::now() + limit.min(found.run.time) < steady_until {
            let again = tester.test(&found.test, limit);
            found.repeats =
                again.map_or(true, |again| again.is_some_and(|it| !it.verdict.is_lesser()));
        }
    }
    let mut trials = Trials::new(tester, found, deadline);
    let clues = causes::explain(problem, found, Some(&mut |input| trials.passes(input)));
    let is_new = |seen: &Finding| lesser.iter().all(|known| known.verdict != seen.verdict);
    let new = trials.lesser.filter(is_new);
    lesser.extend(new);
    clues
}
