//! Bad input gets one clear message, and loses no earlier answer.

use crate::model::damaged_case;
use crate::rng::Rng;
use crate::support::*;
use std::io::{self, Cursor, Read};
use std::process::Command;

#[track_caller]
fn assert_refused(ran: Ran, earlier_answers: &str, message: &str) {
    assert_eq!(
        (ran.status, &*ran.out, ran.err.lines().count()),
        (Some(1), earlier_answers, 1),
        "{ran:?}"
    );
    assert_has(&ran.err, &format!("standard input: {message}"));
    assert_has(&ran.err, ", expected ");
}

#[test]
fn empty_input_is_refused() {
    for args in problems().into_iter().chain(["puzzle --practice".into()]) {
        for input in ["", " \n\n", "\u{feff}", "\x1a", "Sample Input\n"] {
            assert_refused(judge(&args, input), "", "line 1: found the end of the input");
        }
    }
}

#[test]
fn a_broken_world_is_named_by_its_line() {
    for (world, message) in [
        ("10001\n", "line 3: found \"10001\", expected the number of blocks, 0 to 10000"),
        ("-2\n", "line 3: found \"-2\""),
        ("3\njump 1 onto 2\n", "line 4: found \"jump\", expected \"move\", \"pile\" or \"quit\""),
        ("3\nmove 1 into 2\nquit\n", "line 4: found \"into\", expected \"onto\" or \"over\""),
        ("3\nmove 1 onto 3\nquit\n", "line 4: found \"3\", expected a block number, 0 to 2"),
        ("24\nmove 1: onto 2\nquit\n", "line 4: found \"1:\""),
        ("3\nmove -1 onto 2\nquit\n", "line 4: found \"-1\""),
        ("3\nmove 18446744073709551617 onto 2\n", "line 4: found \"18446744073709551617\""),
        ("0\nmove 0 onto 0\nquit\n", "line 4: found \"0\", expected no command"),
        ("3\r\n\rmove 1 onto\n\n\n", "line 5: found the end of the input"),
        ("3\n\x1b[2J\n", "line 4: found \"\\u{1b}[2J\""),
        ("3\n\x1a\nmove 1 onto 2\n", "line 4: found \"\\u{1a}\""),
    ] {
        assert_refused(judge("blocks", format!("1\nquit\n{world}")), "0: 0\n", message);
    }
}

#[test]
fn a_broken_puzzle_is_named_by_its_line() {
    let changed = |old, new| BOARD.replace(old, new) + "0\nZ\n";
    for (puzzle, message) in [
        ("ABCDE\nFGHIJ\n".into(), "line 8: found the end of the input, expected row 3"),
        (format!("{BOARD}AB\n"), "line 12: found the end of the input, expected more moves"),
        (changed("FGHIJ", "FGHIJK"), "line 8: found \"FGHIJK\", which is too long"),
        (changed("FGHIJ", "FGH"), "line 8: found \"FGH\", which is too short"),
        (changed("FGHIJ", "Z"), "line 8: found \"Z\", which is too short"),
        (changed("FGHIJ", "FéIJ"), "line 8: found \"FéIJ\", which is not printable ASCII"),
        (changed(" ", "\t"), "line 9: found \"KL\\tMN\""),
        (changed(" ", "-"), "line 11: found no blank in the board that ends here, expected exactly one (the blank is a space)"),
        (changed("Q", " "), "line 10: found a second blank in the row \"OP RS\""),
        (changed("Q", ""), "line 10: found a second blank at the end of the short row \"OPRS\""),
    ] {
        assert_refused(judge("puzzle", format!("{BOARD}0\n{puzzle}")), BOARD_ANSWER, message);
    }
}

#[test]
fn lines_are_counted_past_a_heading_and_across_buffers() {
    let input = format!("\rInput:\n9\n{}oops\n", "move 1 onto 2\r\n".repeat(50_000));
    assert_refused(judge("blocks", input), "", "line 50004: found \"oops\"");
}

#[test]
fn endless_binary_input_is_refused() {
    for (problem, start, answers, line) in [
        ("blocks", String::new(), "", "line 1:"),
        ("blocks", "3\nmove ".into(), "", "line 2:"),
        ("puzzle", String::new(), "", "line 1:"),
        ("puzzle", format!("{BOARD}AB"), "", "line 6:"),
        ("puzzle", format!("{BOARD}0"), BOARD_ANSWER, "line 6:"),
    ] {
        for byte in [0, 0x1a, 0xc3] {
            let input = Cursor::new(start.clone()).chain(io::repeat(byte));
            let ran = run_on_stream(Command::new(binary()).arg(problem), input);
            assert_eq!((ran.status, &*ran.out), (Some(1), answers), "{ran:?}");
            let error = ran.err.lines().last().unwrap();
            assert_has(error, line);
            assert!(error.len() < 350 && !error.contains(char::is_control), "{error:?}");
        }
    }
}

#[test]
#[cfg(unix)]
fn endless_fences_end_the_run() {
    for (problem, start, status) in
        [("blocks", "", 1), ("blocks", "3 move", 1), ("blocks", "1 quit", 0), ("puzzle", "", 1)]
    {
        for fence in ["```", "~~~ ~~~"] {
            let ran = shell(&format!("(echo {start}; yes '{fence}') | \"$JUDGE\" {problem}"));
            assert_eq!((ran.status, ran.err.lines().count()), (Some(status), 1), "{ran:?}");
        }
    }
}

#[test]
fn damaged_inputs_never_panic_or_hang() {
    for problem in problems() {
        for seed in 0..400 {
            let mut rng = Rng::new(seed);
            let mut input = damaged_case(&problem, &mut rng);
            if rng.percent(30) {
                input.insert(rng.below(input.len() + 1), 128 + rng.below(128) as u8);
            }
            let [solved, traced, validated] =
                ["", "trace", "validate"].map(|tool| judge(&format!("{tool} {problem}"), &input));
            assert_eq!(solved.status, traced.status, "{problem}, seed {seed}");
            for ran in [solved, traced, validated] {
                let refused = ran.status == Some(1) && ran.err.contains(": line ");
                assert!(ran.status == Some(0) || refused, "{problem}, seed {seed}: {ran:?}");
            }
        }
    }
}
