//! The rule that keeps a busy machine from causing Time Limit Exceeded.

use crate::tools::stress::run::usage::Usage;
use std::time::Duration;

#[test]
fn time_is_up_when_the_clock_has_passed_and_waiting_for_a_processor_does_not_explain_it() {
    // The limit is 600 ms.
    for (clock, cpu_time, is_asleep, is_out) in [
        (599, 0, true, false),
        (599, 1100, false, false),
        (601, 0, true, true),
        (601, 600, false, true),
        (601, 599, false, false),
        (5999, 599, false, false),
        (6000, 0, false, true),
    ] {
        let [limit, clock, cpu_time] = [600, clock, cpu_time].map(Duration::from_millis);
        let usage = Usage { cpu_time, ..Usage::default() };
        assert_eq!(usage.is_out_of_time(limit, clock, is_asleep), is_out, "{clock:?} {cpu_time:?}");
    }
    assert!(!Usage::default().is_out_of_time(Duration::MAX, Duration::MAX, false));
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
