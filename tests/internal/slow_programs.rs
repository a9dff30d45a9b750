//! A program that is only slow gets no cause, and one that hangs still gets its own.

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

/// Tests a program under a limit of one second. It is right, but it takes this many
/// milliseconds for each puzzle, and does `on_z_tile` first if a tile is a Z.
fn report(
    puzzles: &[&str],
    milliseconds: u64,
    on_z_tile: fn(&mut Process) -> Result<(), Stop>,
) -> String {
    let mut session = Session::new("puzzle").with_file(&(puzzles.concat() + "Z\n"));
    session.options.timeout = Duration::from_secs(1);
    session.stress(&mut |process| {
        process.time += Duration::from_millis(milliseconds) * puzzle_count(process);
        puzzle_program::solve(Mistakes(""), process)?;
        if process.input.iter().filter(|&&byte| byte == b'Z').count() > 1 {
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
        let mut session = Session::new("puzzle").with_file(&(PLAIN.repeat(8) + "Z\n"));
        session.options.timeout = Duration::from_secs(1);
        session.stress(&mut |process| {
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
