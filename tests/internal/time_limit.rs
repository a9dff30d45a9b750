//! The rules that keep a busy machine or a full pipe from causing Time Limit Exceeded.

use crate::tools::stress::run::usage::{Stopwatch, Usage};
use std::time::Duration;

/// What a check finds.
#[derive(Clone, Copy)]
struct State {
    is_measured: bool,
    is_ready: bool,
    bytes_waiting: usize,
}

const READY: State = State { is_measured: true, is_ready: true, bytes_waiting: 0 };
const ASLEEP: State = State { is_ready: false, ..READY };
const ON_A_FULL_PIPE: State = State { bytes_waiting: 4096, ..ASLEEP };

/// Each check has the clock and the CPU time in milliseconds, and the program's state.
fn stopwatch_after(checks: &[(u64, u64, State)]) -> Stopwatch {
    let mut stopwatch = Stopwatch::default();
    for &(clock, cpu_time, State { is_measured, is_ready, bytes_waiting }) in checks {
        let cpu_time = Duration::from_millis(cpu_time);
        let usage = Usage { is_measured, cpu_time, is_ready, memory: 0 };
        stopwatch.record(Duration::from_millis(clock), &usage, bytes_waiting);
    }
    stopwatch
}

fn is_late_for_600_ms(checks: &[(u64, u64, State)]) -> bool {
    let stopwatch = stopwatch_after(checks);
    assert!(!stopwatch.is_late(Duration::MAX));
    stopwatch.is_late(Duration::from_millis(600))
}

/// Returns the time, in milliseconds, of a run that ends when the clock is at 910.
fn time_of_run(checks: &[(u64, u64, State)]) -> u128 {
    stopwatch_after(checks).counted_time(Duration::from_millis(910)).as_millis()
}

#[test]
fn the_time_of_a_run_leaves_out_waiting() {
    assert_eq!(time_of_run(&[(900, 100, READY)]), 110);
    assert_eq!(time_of_run(&[(900, 100, ON_A_FULL_PIPE)]), 110);
    assert_eq!(time_of_run(&[(200, 0, ASLEEP), (900, 100, READY)]), 310);
}

#[test]
fn the_time_of_a_run_is_the_clock_if_no_waiting_was_seen() {
    assert_eq!(time_of_run(&[]), 910);
    assert_eq!(time_of_run(&[(900, 0, ASLEEP)]), 910);
    assert_eq!(time_of_run(&[(900, 1700, READY)]), 910);
    assert_eq!(time_of_run(&[(900, 0, State { is_measured: false, ..ON_A_FULL_PIPE })]), 910);
}

#[test]
fn computing_and_sleeping_add_up() {
    assert!(is_late_for_600_ms(&[(400, 0, ASLEEP), (601, 201, READY)]));
    assert!(is_late_for_600_ms(&[(400, 400, READY), (601, 400, ASLEEP)]));
    assert!(is_late_for_600_ms(&[(601, 601, READY)]));
    assert!(is_late_for_600_ms(&[(300, 0, ASLEEP), (601, 0, ASLEEP)]));
}

#[test]
fn a_run_is_not_late_before_the_clock_has_passed_the_limit() {
    assert!(!is_late_for_600_ms(&[(300, 0, ASLEEP), (600, 0, ASLEEP)]));
    assert!(!is_late_for_600_ms(&[(600, 1100, READY)]));
}

#[test]
fn waiting_for_a_processor_does_not_count_until_ten_times_the_limit() {
    assert!(!is_late_for_600_ms(&[(3000, 300, READY), (3300, 300, ASLEEP)]));
    assert!(!is_late_for_600_ms(&[(5999, 600, READY)]));
    assert!(is_late_for_600_ms(&[(6000, 0, READY)]));
}

#[test]
fn waiting_on_a_full_pipe_does_not_count_but_filling_it_does() {
    assert!(!is_late_for_600_ms(&[(3000, 300, ON_A_FULL_PIPE), (3300, 300, ASLEEP)]));
    assert!(is_late_for_600_ms(&[(601, 601, ON_A_FULL_PIPE)]));
    assert!(is_late_for_600_ms(&[(601, 0, State { bytes_waiting: 4095, ..ASLEEP })]));
    assert!(is_late_for_600_ms(&[(6000, 0, ON_A_FULL_PIPE)]));
}

#[test]
fn the_clock_alone_decides_for_a_program_that_cannot_be_measured() {
    let Usage { is_measured, is_ready, .. } = Usage::of_groups(&[]);
    for bytes_waiting in [0, 4096] {
        assert!(is_late_for_600_ms(&[(601, 0, State { is_measured, is_ready, bytes_waiting })]));
    }
}

/// A busy machine may hide a part of the sleep from the checks, so a tenth of it is enough.
#[test]
#[cfg(unix)]
fn a_real_run_records_its_time() {
    use crate::tools::stress::run::{Ending, Limits, Program};
    let limits = Limits { time: Duration::from_secs(600), output: 0 };
    let run = Program::new(&["sleep", "2"]).run(None, limits).unwrap();
    assert!(run.ending == Ending::Exited(0));
    assert!(run.time >= Duration::from_millis(200), "{:?}", run.time);
}

/// Starts a program in a group of its own, and waits until its usage is as wanted.
#[cfg(target_os = "linux")]
fn assert_reaches(command: &[&str], is_wanted: fn(Usage) -> bool) {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};
    let mut program = Command::new(command[0]);
    program.args(&command[1..]).env("SPIN_IN_A_THREAD", "1").stdout(Stdio::null());
    let mut child = program.process_group(0).spawn().unwrap();
    let is_reached = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_wanted(Usage::of_groups(&[child.id()]))
    });
    Command::new("sh").args(["-c", &format!("kill -9 -{}", child.id())]).status().unwrap();
    child.wait().unwrap();
    assert!(is_reached, "{command:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn every_process_and_every_thread_of_the_group_is_measured() {
    if std::env::var_os("SPIN_IN_A_THREAD").is_some() {
        let spinner =
            std::thread::spawn(|| std::iter::repeat(1).any(|n| std::hint::black_box(n) < 1));
        spinner.join().unwrap();
    }
    let is_working = |usage: Usage| usage.is_ready && usage.cpu_time > Duration::from_millis(200);
    let this_binary = std::env::current_exe().unwrap();
    assert_reaches(&[this_binary.to_str().unwrap(), "every_thread_of_the_group"], is_working);
    assert_reaches(&["sh", "-c", "while :; do :; done & wait"], is_working);
    // The time of a child that has ended still counts, and the parent is then asleep. On a
    // busy machine `/proc` credits only a part of the child's second, so a tenth is enough.
    assert_reaches(
        &["sh", "-c", "(ulimit -t 1; while :; do :; done) & wait; sleep 999"],
        |usage| !usage.is_ready && usage.cpu_time >= Duration::from_millis(100),
    );
}
