//! The validators refuse all that the solvers merely forgive.

use crate::support::*;

/// Changes the statement's sample once, and expects the message.
#[track_caller]
fn assert_invalid(problem: &str, old: &str, new: &str, message: &str) {
    let ran = judge(&format!("validate {problem}"), statement(problem).input.replacen(old, new, 1));
    assert_eq!((ran.status, &*ran.out), (Some(1), ""), "{old:?} to {new:?}");
    assert_has(&ran.err, message);
}

#[test]
fn the_statements_are_valid_only_as_they_stand() {
    for problem in ["blocks", "puzzle"].map(String::from) {
        let args = format!("validate {problem}");
        assert_eq!(judge(&args, statement(&problem).input).clean(), "standard input: valid\n");
        assert_has(&judge(&args, "").err, "line 1: the file ends");
        assert_has(&judge(&args, [0xff, 0xfe]).err, "line 1: the file is UTF-16");
        assert_invalid(&problem, "", "\u{feff}", "line 1: byte order mark");
        assert_invalid(&problem, "\n", "\r\n", "line 1: carriage return");
        assert_invalid(&problem, "\n", "\n\n", "line 2: empty line");
        assert_invalid(&problem, "\n", " \n", "stray space");
        assert_invalid(&problem, " ", "\u{a0}", "not ASCII");
        assert_invalid(&problem, " ", "\t", "tab character");
    }
    let z_first = BOARD.replace('A', "Z") + "0\nZ\n";
    let ran = judge("validate puzzle", z_first);
    assert_eq!((ran.status, &*ran.out), (Some(0), "standard input: valid\n"));
    assert_has(&ran.err, "line 1: warning: the row starts with Z");
}

#[test]
fn every_file_is_told_and_the_worst_sets_the_status() {
    let (good, bad) = ("samples/blocks/statement.in", "tests/untidy/blocks/missing-quit.in");
    for (other, status, errors) in [(good, 0, 0), (bad, 1, 2), ("no-such-file", 2, 1)] {
        let ran = judge(&format!("validate blocks {other} {good}"), "");
        assert_eq!((ran.status, ran.err.lines().count()), (Some(status), errors), "{ran:?}");
        assert!(ran.out.ends_with(&format!("{good}: valid\n")));
    }
}

#[test]
fn several_files_end_with_the_count_of_those_that_are_not_valid() {
    let (good, bad) = ("samples/blocks/statement.in", "tests/untidy/blocks/missing-quit.in");
    for (files, last_line) in [
        (format!("{bad} {good}"), "judge: 1 of 2 files is not valid\n"),
        (format!("{bad} {bad} no-such-file {good}"), "judge: 2 of 3 files are not valid\n"),
    ] {
        let ran = judge(&format!("validate blocks {files}"), "");
        assert!(ran.err.ends_with(last_line), "{ran:?}");
    }
    assert_lacks(&judge(&format!("validate blocks {bad}"), "").err, "not valid");
}

#[test]
fn blocks_faults() {
    for (old, new, message) in [
        ("10", "25", "line 1: found \"25\", expected the number of blocks, 1 to 24"),
        ("10", "0", "line 1: found \"0\""),
        ("9 onto", "10 onto", "line 2: found \"10\", expected a block number, 0 to 9"),
        ("9 onto", "09 onto", "line 2: \"09\" has a leading zero"),
        ("9 onto", "9  onto", "line 2: more than one space"),
        ("move", " move", "line 2: stray space at the start"),
        ("move", "MOVE", "line 2: found \"MOVE 9 onto 1\""),
        ("quit", "exit", "line 10: found \"exit\""),
        ("quit\n", "quit", "line 10: the last line has no line end"),
        ("quit\n", "", "line 10: the file ends"),
        ("quit\n", "quit\n1\nquit\n", "line 11: more text after \"quit\""),
    ] {
        assert_invalid("blocks", old, new, message);
    }
}

#[test]
fn puzzle_faults() {
    for (old, new, message) in [
        ("PQRS ", "PQRS", "line 10: row has 4 characters: was a blank lost from its start or end"),
        ("XDOKI", "XDO", "line 2: row \"XDO\" is too short"),
        ("XDOKI", "XDOKIY", "line 2: row \"XDOKIY\" is too long"),
        ("XDOKI", "XDOKT", "line 2: tile 'T' appears twice"),
        ("XDOKI", "XDOKi", "line 2: 'i' is not a capital"),
        ("XDOKI", "XD KI", "line 3: a second blank"),
        ("M VLN", "MYVLN", "line 5: the board that ends here has no blank"),
        ("ARRBBL0", "ARrBBL0", "line 6: \"r\" is not a move"),
        ("ARRBBL0", "AR RBBL0", "line 6: stray space among the moves"),
        ("ARRBBL0", "ARRBBL0A", "line 6: \"A\" follows the \"0\""),
        ("Z\n", "z\n", "line 20: the closing \"Z\" must be a capital"),
        ("Z\n", "Z\n\n", "line 21: empty line after \"Z\""),
        ("Z\n", "", "line 20: the file ends"),
    ] {
        assert_invalid("puzzle", old, new, message);
    }
}

#[test]
fn a_folder_stands_for_its_in_files() {
    let folder = scratch("validate-folder");
    for (name, text) in [("a.in", "1\n"), ("b.in", "1\nquit\n"), ("b.out", "0: 0\n")] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let ran = judge_in(&folder, "validate blocks .");
    assert_eq!((ran.status, ran.out.lines().count(), ran.err.lines().count()), (Some(1), 1, 2));
    assert_has(&ran.out, "b.in: valid");
    assert_has(&ran.err, "a.in: line 2");
}
