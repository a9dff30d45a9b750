//! What counts as the same failure, and what a report may claim and show.

use super::blocks_program;
use super::fake_process::{Process, Session, Stop};
use super::planted::Mistakes;
use super::puzzle_program;
use super::text::*;

fn blocks(mistakes: &str, process: &mut Process) -> Result<(), Stop> {
    blocks_program::solve(Mistakes(mistakes), process)
}

fn has(process: &Process, part: &str) -> bool {
    String::from_utf8_lossy(process.input).contains(part)
}

#[test]
fn a_changing_thread_id_does_not_hide_a_wrong_answer() {
    let mut id = 100;
    let report = Session::new("blocks").stress(&mut |process| {
        id += 1;
        process.stderr +=
            &format!("thread 'main' ({id}) panicked at mine.rs:9:5:\nno line\nnote: run with\n");
        blocks("pile-does-nothing status", process)
    });
    assert!(report.starts_with(WRONG), "{report}");
    assert_has(&report, "Also: Runtime Error on the case one-block");
}

#[test]
fn another_exception_is_another_failure() {
    let report = Session::new("blocks").stress(&mut |process| match has(process, "pile") {
        true => blocks("", process).and_then(|()| Err(process.raise("KeyError: 'pile'"))),
        false => blocks("reads-on", process),
    });
    assert!(report.starts_with("Runtime Error on the case pile-onto-two-blocks"), "{report}");
    assert_has(&report, "\n  KeyError: 'pile'\n");
}

#[test]
fn shrinking_keeps_the_fault() {
    let mut session = Session::new("blocks").with_file("3\nmove 2 over 1\npile 0 onto 1\nquit\n");
    let report =
        session.stress(&mut |process| match has(process, "move") && has(process, "pile") {
            true => blocks("pile-onto-keeps-b", process),
            false => Err(Stop::Abort),
        });
    assert!(report.starts_with(WRONG) && !report.contains("SIGABRT"), "{report}");
    assert_eq!(session.saved_input.lines().count(), 4);
}

#[test]
fn each_world_is_run_before_it_is_said_to_pass_alone() {
    let input = "2\nquit\n3\nquit\n";
    let report = Session::new("blocks").with_file(input).stress(&mut |process| blocks("", process));
    assert_has(&report, "it passes on each world alone");
    let report = Session::new("blocks").with_file(input).stress(&mut |process| match has(
        process, "quit\n3",
    ) {
        true => blocks("", process),
        false => blocks("misses-quit", process),
    });
    assert!(report.starts_with(WRONG), "{report}");
    assert_lacks(&report, "alone");
}

#[test]
fn no_shrunk_row_starts_with_z() {
    // Playing R in advance would bring the Z to the start of its row.
    let mut session =
        Session::new("puzzle").with_file("ABCDE\nFGHIJ\n ZKMN\nOPQRS\nTUVWX\nRB0\nZ\n");
    session.stress(&mut |process| match has(process, "B0")
        && has(process, "KMN")
        && (has(process, " ZK") && has(process, "RB0") || has(process, "Z K"))
    {
        true => Err(Stop::Abort),
        false => puzzle_program::solve(Mistakes(""), process),
    });
    assert_has(&session.saved_input, "\n ZKMN\n");
}

#[test]
fn a_real_difference_is_shown_before_one_of_spacing() {
    let padding = " ".repeat(99);
    let report = Session::new("blocks").with_file("2\nquit\n").stress(&mut |process| {
        process.stdout = format!("0: 0 \n1: 7{padding}\n");
        process.word().filter(|size| size == "2").map(drop).ok_or(Stop::Abort)
    });
    assert_has(&report, "\n     1  0:·0\\n     0:·0·\\n\n>    2  1:·1\\n     1:·7····");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let mut session = Session::new("blocks").with_file("1\nquit\n");
    std::rc::Rc::get_mut(&mut session.options.files[0]).unwrap().name =
        "a\x1b[2J\u{202e}.in".into();
    let report = session.stress(&mut |process| {
        process.stdout += "\x1b[31m\u{9b}\n";
        process.stderr += "\x1b]0;title\x07\r\x08\n";
        blocks("status", process)
    });
    assert_has(&report, "Runtime Error on a\\x1b[2J\\u{202e}.in.");
    assert_has(&report, "  \\x1b]0;title\\x07\\r\\x08\n");
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
}

#[test]
fn standard_error_is_shortened_to_what_matters() {
    let numbers: String = (1..100).map(|number| format!("{number}\n")).collect();
    let java = "Exception in thread \"main\" java.lang.Error\n\tat java.base/java.util.List.get(List.java:1)\n\
                \tat Main.step(Main.java:7)\n\tat Main.main(Main.java:9)\n";
    for (stderr, shown) in [
        (numbers.clone(), "  1\n  2\n  (some lines are cut here)\n  96\n  97\n  98\n  99\n"),
        (format!("{numbers}IndexError: 9\n{numbers}"), "  IndexError: 9\n"),
        (
            format!("{numbers}{java}"),
            "  Exception in thread \"main\" java.lang.Error\n      at Main.step(Main.java:7)\n",
        ),
    ] {
        let report = Session::new("blocks").stress(&mut |process| {
            process.stderr += &stderr;
            blocks("status", process)
        });
        assert_has(&report, &format!("Its standard error:\n{shown}Cause: "));
    }
}

#[test]
fn a_failure_that_does_not_repeat_gets_no_experiment() {
    // With three failing runs, an experiment could pass by luck.
    for (failing_runs, verdict) in [(1, WRONG), (3, WRONG), (1, CRASH)] {
        let mut count = 0;
        let report = Session::new("blocks").stress(&mut |process| {
            count += 1;
            let mistakes = if verdict == WRONG { "no-end-mark" } else { "few-blocks" };
            blocks(if count <= failing_runs { mistakes } else { "" }, process)
        });
        assert!(report.starts_with(verdict), "{report}");
        assert_has(&report, "Cause: the same input does not fail every time");
        assert_eq!((report.matches("Cause:").count(), report.contains("Hint:")), (1, false));
    }
}

#[test]
fn only_one_time_out_is_forgiven() {
    let hanging_in = |runs: &[usize]| {
        let mut count = 0;
        Session::new("blocks").stress(&mut |process| {
            count += 1;
            blocks(if runs.contains(&count) { "misses-quit" } else { "" }, process)
        })
    };
    let report = hanging_in(&[1]);
    assert!(report.starts_with("All "), "{report}");
    assert_has(&report, "Note: one time-out, on the case one-block, did not repeat");
    let report = hanging_in(&[1, 31]);
    assert!(report.starts_with(HANG), "{report}");
    assert_has(&report, "does not fail every time");
}

#[test]
fn one_mistake_is_not_reported_as_two_faults() {
    let report = Session::new("puzzle").stress(&mut |process| {
        puzzle_program::solve(Mistakes("one-line throws-in-a-board"), process)
    });
    assert!(report.starts_with(WRONG) && !report.contains("Also"), "{report}");
}

#[test]
fn a_change_does_not_pass_if_the_program_still_throws() {
    let report =
        Session::new("blocks").with_file("2\nmove 0 onto 1\nquit\n").stress(&mut |process| {
            blocks(if has(process, "move") { "quit-is-a-command" } else { "reads-on" }, process)
        });
    assert!(report.starts_with(CRASH) && !report.contains("it passes"), "{report}");
}

#[test]
fn every_own_file_is_run_and_counted() {
    // Each letter is a file: it passes, is wrong, or has a command within one stack.
    let score = |letters: &str, mistakes: &str| {
        let session = letters.chars().fold(Session::new("blocks"), |session, letter| {
            session.with_file(match letter {
                'P' => "2\nquit\n",
                'W' => "2\npile 0 over 1\nquit\n",
                _ => "2\nmove 1 over 0\nmove 0 onto 1\nquit\n",
            })
        });
        let report = { session }.stress(&mut |process| blocks(mistakes, process));
        assert!(report.contains(" on mine1.in.\n") && !report.contains("Also"), "{report}");
        report.split_once("\n\n").unwrap().1.to_string()
    };
    assert_eq!(
        score("WPS", "pile-does-nothing same-stack-crashes"),
        "1 of 3 files passed.\n  mine1.in: Wrong Answer\n  mine3.in: Runtime Error\n"
    );
    assert_has(&score("WP", "trailing-space"), "  mine1.in: Presentation Error\n");

    let hangs = "pile-does-nothing same-stack-hangs";
    assert_eq!(
        score("WPSSSPW", hangs),
        "2 of 7 files passed.\n  \
         mine1.in: Wrong Answer\n  mine3.in: Time Limit Exceeded\n  \
         mine4.in: Time Limit Exceeded\n  mine5.in: Time Limit Exceeded\n  \
         mine7.in: Wrong Answer\n"
    );
}

#[test]
fn only_the_first_runaway_is_run_twice() {
    let runs_with = |files: usize| {
        let mut session = Session::new("blocks");
        for _ in 0..files {
            session = session.with_file("1\nquit\n");
        }
        session.stress(&mut |process| blocks("misses-quit", process));
        session.runs
    };
    assert_eq!(runs_with(5), runs_with(1) + 4);
}

#[test]
fn the_hint_about_reading_is_only_for_an_unexplained_failure_on_the_first_case() {
    let hint = "Hint: if nothing above shows the mistake, check how the input is read.";
    let has_hint = |mut session: Session| {
        let report = session.stress(&mut |process| blocks("quit-is-a-command", process));
        assert!(report.starts_with(CRASH) && report.contains(":\n1\nquit\n"), "{report}");
        report.contains(hint)
    };
    assert!(has_hint(Session::new("blocks")));
    assert!(!has_hint(Session::new("blocks").with_file("9\nquit\n")));

    // The second case is the first to fail, and it shrinks to a world of two blocks.
    let report = Session::new("blocks").stress(&mut |process| match process.input {
        b"1\nquit\n" => blocks("", process),
        _ => blocks("quit-is-a-command", process),
    });
    assert!(report.contains(":\n2\nquit\n") && !report.contains("Hint:"), "{report}");

    // Only the first case fails, so an experiment finds a cause.
    let report = Session::new("blocks").stress(&mut |process| match process.input {
        b"1\nquit\n" => blocks("quit-is-a-command", process),
        _ => blocks("", process),
    });
    assert!(report.contains("one more block") && !report.contains(hint), "{report}");
}

#[test]
fn line_ends_are_blamed_only_if_the_fault_goes_away_without_them() {
    let blames = |input: &str, mistakes: fn(&Process) -> &'static str| {
        let mut session = Session::new("blocks").with_file(input);
        let report = session.stress(&mut |process| blocks(mistakes(process), process));
        assert!(!report.starts_with("All "), "{report}");
        unwrapped(&report).split_once("refuses this input: ").map(|(_, error)| error.to_string())
    };
    let hangs_on_cr = |process: &Process| if has(process, "\r") { "misses-quit" } else { "" };
    let copies_cr = |process: &Process| if has(process, "\r") { "crlf" } else { "" };
    let needs_line_end = |process: &Process| if has(process, "quit\n") { "" } else { "reads-on" };
    assert_has(&blames("1\r\nquit\r\n", hangs_on_cr).unwrap(), "line 1: carriage return");
    assert_has(&blames("1\r\nquit\r\n", copies_cr).unwrap(), "line 1: carriage return");
    assert_has(&blames("1\nquit", needs_line_end).unwrap(), "line 2: the last line has no");
    assert_eq!(blames("1\r\nquit", |_| "brackets"), None);
}

#[test]
fn line_ends_are_not_blamed_for_a_failure_that_is_slow_or_does_not_repeat() {
    let input = format!("2\r\n{}quit\r\n", "move 0 onto 1\r\n".repeat(200));
    let slow = Session::new("blocks").with_file(&input).stress(&mut |process| {
        let lines = process.input.split(|&byte| byte == b'\n').count() as u32;
        process.time += std::time::Duration::from_millis(20) * lines;
        blocks("", process)
    });
    let mut mistakes = "brackets";
    let once = Session::new("blocks")
        .with_file(&input)
        .stress(&mut |process| blocks(std::mem::take(&mut mistakes), process));
    for (report, cause) in [(slow, "unusually long"), (once, "does not fail every time")] {
        assert_has(&report, cause);
        assert_lacks(&unwrapped(&report), "refuses this input");
    }
}

#[test]
fn one_of_a_kind_is_singular() {
    let mut session = Session::new("blocks");
    session.options.runs = Some(1);
    assert_has(&session.stress(&mut |process| blocks("", process)), " 1 random input with seed 1.");
    let report = session.with_file("1\nquit\n").stress(&mut |process| blocks("", process));
    assert_eq!(report, "All 1 input passed: your own file.\n");
}

#[test]
fn an_unfinished_last_line_counts_in_a_long_output() {
    let mut session = Session::new("puzzle")
        .with_file(&("ABCDE\nFGHIJ\nKL MN\nOPQRS\nTUVWX\nA0\n".repeat(40) + "Z\n"));
    let report = session.stress(&mut |process| {
        puzzle_program::solve(Mistakes(""), process)?;
        process.stdout += if process.stdout.len() > 2000 { "done" } else { "" };
        Ok(())
    });
    assert!(report.starts_with(WRONG), "{report}");
    assert_has(&report, "done (no newline)");
}

#[test]
fn lines_that_the_difference_leaves_out_are_marked() {
    let difference = |output: &str| {
        let report = Session::new("blocks").with_file("12\nquit\n").stress(&mut |process| {
            process.stdout += output;
            process.word().filter(|size| size == "12").map(drop).ok_or(Stop::Abort)
        });
        let rows = report.lines().skip_while(|line| !line.contains("expected")).skip(1);
        Vec::from_iter(rows.filter_map(|row| row.get(..6)).map(str::trim_start)).join("|")
    };
    let right: String = (0..12).map(|block| format!("{block}: {block}\n")).collect();
    let wrong = right.replace("3: 3", "3:").replace("4: 4", "4:").replace("9: 9", "9:");
    assert!(difference(&wrong).starts_with("3|>    4|>    5|...|>   10"), "{}", difference(&wrong));
    let spaced = wrong.replace("3:", "\n3:");
    assert!(difference(&spaced).starts_with("3|...|>    5|>    6"), "{}", difference(&spaced));
}
