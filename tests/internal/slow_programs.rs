//! After a time-out, the experiments give no cause if one of their passes needs over half the
//! limit. So a program that hangs gets its cause only if it is quick on the inputs that it passes.

use super::fake_process::{Process, Session, Stop};
use super::planted::Mistakes;
use super::puzzle_program;
use super::text::*;
use std::time::Duration;

const PLAIN: &str = "ABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWX \nA0\n";
const WITH_Z_TILE: &str = "ABCDE\nFGHIJ\nKLZNO\nPQRST\nUVWX \nA0\n";
const Z_IS_THE_CAUSE: &str = "Cause: it passes when the Z tile is renamed.";

fn puzzle_count(process: &Process) -> u32 {
    process.input.iter().filter(|&&byte| byte == b'0').count() as u32
}

/// One Z ends the input, so any other is a tile.
fn has_z_tile(process: &Process) -> bool {
    process.input.iter().filter(|&&byte| byte == b'Z').count() > 1
}

fn hang_on_z_tile(process: &Process) -> Result<(), Stop> {
    if has_z_tile(process) {
        return Err(Stop::Hang);
    }
    Ok(())
}

/// Makes a session that tests one file of these puzzles, under a limit of one second.
fn session_with(puzzles: &[&str]) -> Session {
    let mut session = Session::new("puzzle").with_file(&(puzzles.concat() + "Z\n"));
    session.options.timeout = Duration::from_secs(1);
    session
}

/// Tests a program under a limit of one second. It is right, but it takes this many
/// milliseconds for each puzzle, and does `on_z_tile` first if a tile is a Z.
fn report(
    puzzles: &[&str],
    milliseconds: u64,
    on_z_tile: fn(&mut Process) -> Result<(), Stop>,
) -> String {
    session_with(puzzles).stress(&mut |process| {
        process.time += Duration::from_millis(milliseconds) * puzzle_count(process);
        puzzle_program::solve(Mistakes(""), process)?;
        if has_z_tile(process) {
            on_z_tile(process)?;
        }
        Ok(())
    })
}

#[test]
fn a_change_explains_a_time_out_only_if_it_passes_within_half_the_limit() {
    let hang = |_: &mut Process| Err(Stop::Hang);
    assert_has(&report(&[WITH_Z_TILE], 490, hang), Z_IS_THE_CAUSE);
    assert_lacks(&report(&[WITH_Z_TILE], 510, hang), "Cause:");
}

#[test]
fn a_slow_pass_still_explains_a_crash() {
    assert_has(&report(&[WITH_Z_TILE], 900, |_| Err(Stop::Abort)), Z_IS_THE_CAUSE);
}

#[test]
fn a_slow_pass_still_explains_running_out_of_memory_or_printing_too_much() {
    assert_has(&report(&[WITH_Z_TILE], 510, |_| Err(Stop::OutOfMemory)), Z_IS_THE_CAUSE);
    assert_has(&report(&[WITH_Z_TILE], 510, |_| Err(Stop::Flood(" ".into()))), Z_IS_THE_CAUSE);
}

#[test]
fn noise_at_the_edge_of_the_limit_is_not_a_cause() {
    // Two puzzles only just pass without the noise, and each alone needs less than half the limit.
    let report = report(&[PLAIN, WITH_Z_TILE], 490, |process| {
        process.time += Duration::from_millis(30);
        Ok(())
    });
    assert!(report.starts_with(HANG), "{report}");
    assert_lacks(&report, "Cause:");
}

#[test]
fn a_slow_pass_that_is_remembered_from_shrinking_is_not_a_cause() {
    let report = report(&[PLAIN, PLAIN], 600, |_| Ok(()));
    assert!(report.starts_with(HANG), "{report}");
    assert_lacks(&report, "Cause:");
}

#[test]
fn a_hang_keeps_its_cause_when_only_a_larger_input_was_slow() {
    let puzzles = [PLAIN, PLAIN, PLAIN, WITH_Z_TILE];
    assert_has(&report(&puzzles, 300, |_| Err(Stop::Hang)), Z_IS_THE_CAUSE);
}

#[test]
fn a_slow_pass_is_not_forgotten_after_a_fast_one() {
    // The search for the first failing number of puzzles tries three, and then larger numbers.
    let report_if_three_puzzles_take = |milliseconds| {
        session_with(&[PLAIN; 8]).stress(&mut |process| {
            puzzle_program::solve(Mistakes(""), process)?;
            match puzzle_count(process) {
                3 => process.time += Duration::from_millis(milliseconds),
                8.. => return Err(Stop::Hang),
                _ => process.time += Duration::from_millis(100),
            }
            Ok(())
        })
    };
    let cause = "Cause: it passes with 7 puzzles and fails with 8.";
    assert_has(&report_if_three_puzzles_take(490), cause);
    assert_lacks(&report_if_three_puzzles_take(510), cause);
}

#[test]
fn a_slow_run_with_only_a_fault_of_format_is_a_slow_pass() {
    let report_if_it_takes = |milliseconds| {
        session_with(&[WITH_Z_TILE]).stress(&mut |process| {
            process.time = Duration::from_millis(milliseconds);
            puzzle_program::solve(Mistakes("empty-line-after"), process)?;
            hang_on_z_tile(process)
        })
    };
    assert_has(&report_if_it_takes(490), Z_IS_THE_CAUSE);
    assert_lacks(&report_if_it_takes(510), Z_IS_THE_CAUSE);
}

#[test]
fn a_slow_run_that_is_wrong_or_unfinished_is_not_a_slow_pass() {
    // Renaming the Z tile leaves the other tiles out of order. That run is wrong after 510 ms,
    // or misses the shortened limit of 600 ms. The next experiment puts the tiles in order.
    let puzzle = WITH_Z_TILE.replace("ABCDE", "BACDE");
    for milliseconds in [510, 700] {
        let report = session_with(&[&puzzle]).stress(&mut |process| {
            process.time = Duration::from_millis(100);
            puzzle_program::solve(Mistakes(""), process)?;
            if process.input.starts_with(b"BACDE") {
                process.time = Duration::from_millis(milliseconds);
                process.stdout.clear();
            }
            hang_on_z_tile(process)
        });
        assert_has(&report, "Cause: it passes when the tiles are the letters A to X in order.");
    }
}

#[test]
fn waiting_for_a_busy_processor_changes_neither_the_report_nor_the_number_of_runs() {
    let stress_with_waiting = |milliseconds| {
        let mut session = session_with(&[WITH_Z_TILE; 4]);
        let report = session.stress(&mut |process| {
            process.waiting = Duration::from_millis(milliseconds);
            puzzle_program::solve(Mistakes(""), process)?;
            hang_on_z_tile(process)
        });
        assert_has(&report, Z_IS_THE_CAUSE);
        (report, session.runs)
    };
    assert_eq!(stress_with_waiting(900), stress_with_waiting(0));
}
