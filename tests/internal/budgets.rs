//! The work on a program is budgeted, and a report says so when a budget runs out.

use super::fake_process::{Process, Session, Stop};
use super::planted::Mistakes;
use super::text::*;
use super::{blocks_program, puzzle_program};
use std::time::Duration;

fn blocks(mistakes: &str, process: &mut Process) -> Result<(), Stop> {
    blocks_program::solve(Mistakes(mistakes), process)
}

#[test]
fn a_runaway_is_one_failure_whichever_limit_it_reaches() {
    for period in 2..5 {
        let mut count = 0;
        let report = Session::new("blocks").stress(&mut |process| {
            blocks("same-stack-hangs", process).map_err(|stop| {
                count += 1;
                match count % period {
                    0 => Stop::OutOfMemory,
                    1 => stop,
                    _ => Stop::Flood(" ".into()),
                }
            })
        });
        assert_has(&report, "\n2\nmove 1 over 0\nmove 0 onto 1\nquit\n");
    }
}

#[test]
fn a_slow_program_is_not_said_to_fail_on_a_smaller_input() {
    let mut session = Session::new("blocks");
    let report = session.stress(&mut |process| {
        let lines = process.input.split(|&byte| byte == b'\n').count() as u32;
        process.time += Duration::from_millis(20) * lines.saturating_sub(23);
        blocks("", process)
    });
    assert!(report.starts_with("Time Limit Exceeded on the case random-200-commands."), "{report}");
    assert_has(&report, "gets the right answer, but takes unusually long");
    assert_lacks(&report, "Smallest");
    assert_eq!(session.saved_input.lines().count(), 202);
    assert!(session.elapsed < Duration::from_secs(15), "{:?}", session.elapsed);
}

#[test]
fn one_slow_run_on_a_busy_machine_changes_no_small_input() {
    let mut quiet = Session::new("blocks");
    quiet.stress(&mut |process| blocks("same-stack-hangs", process));
    for slow_run in 0..quiet.runs {
        let (mut busy, mut count) = (Session::new("blocks"), 0);
        let report = busy.stress(&mut |process| {
            process.time += Duration::from_secs(u64::from(count == slow_run));
            count += 1;
            blocks("same-stack-hangs", process)
        });
        assert_eq!(busy.saved_input.lines().count(), 4, "run {slow_run}: {report}");
    }
}

#[test]
fn a_hang_waits_for_the_full_limit_only_three_times() {
    // The search sees the hang twice, and the smallest input is confirmed once. A quick pass
    // during shrinking is no reason to confirm a larger input first.
    let mut session = Session::new("blocks");
    session.options.timeout = Duration::from_secs(30);
    let report = session.stress(&mut |process| blocks("same-stack-hangs", process));
    assert_has(&report, "Smallest failing input found");
    assert_eq!(session.elapsed.as_secs() / 30, 3, "{:?}", session.elapsed);
}

#[test]
fn the_deadline_is_reported_when_it_cuts_the_work_short() {
    let mut session = Session { run_time: Duration::from_millis(2900), ..Session::new("blocks") };
    let report = session.stress(&mut |process| blocks("spills-up 20", process));
    assert_has(&unwrapped(&report), "the work stopped at its deadline of three minutes");
    assert_lacks(&report, "Smallest");
}

#[test]
fn a_large_file_that_does_not_shrink_takes_a_limited_number_of_runs() {
    let input = "ABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWX \nA0\n".repeat(4000) + "Z\n";
    let mut session = Session::new("puzzle").with_file(&input);
    let report =
        session.stress(&mut |process| match process.word().and(Some(process.input.len())) {
            Some(length) if length == input.len() => Err(Stop::Abort),
            _ => {
                process.position = 0;
                puzzle_program::solve(Mistakes(""), process)
            }
        });
    assert_has(&unwrapped(&report), "the work stopped at its limit of runs");
    assert!(session.runs <= 150 && report.lines().count() <= 24, "{}: {report}", session.runs);
}

#[test]
fn only_a_slow_program_gets_fewer_random_inputs_by_default() {
    for (milliseconds, random) in [(1, 1000), (50, 201), (300, 100)] {
        let mut session =
            Session { run_time: Duration::from_millis(milliseconds), ..Session::new("blocks") };
        session.options.runs = None;
        let report = session.stress(&mut |process| blocks("", process));
        let edge_cases = session.options.fixed_tests(session.tools).len();
        assert_has(
            &report,
            &format!(": {edge_cases} edge cases, and {random} random inputs with seed 1."),
        );
        assert_eq!(report.contains("--runs 1000 runs them all"), random < 1000, "{report}");
    }
}

#[test]
fn a_size_that_only_misses_the_shortened_limit_is_not_said_to_fail() {
    let report = Session::new("blocks").stress(&mut |process| {
        // The experiment on the number of commands is the only input like this.
        let is_slow = process.input.starts_with(b"4\nmove 3 over 0\n") && process.input.len() > 300;
        process.time += Duration::from_secs(is_slow.into());
        blocks("few-commands 30", process)
    });
    assert!(report.starts_with(WRONG), "{report}");
    assert_lacks(&report, "fails with");
}
