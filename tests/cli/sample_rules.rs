//! The sample tests pass only if every file that the user saved was run.

use crate::pairs::{run_all, Results};
use crate::support::*;
use std::fs;

const INPUT: &str = "2\nquit\n";
const ANSWER: &str = "0: 0\n1: 1\n";

/// Runs a folder that holds one right pair and these files.
fn run_with(files: &[(&str, &str)]) -> Results {
    let folder = scratch(&std::thread::current().name().unwrap().replace(':', ""));
    for (name, text) in [("blocks/a.in", INPUT), ("blocks/a.out", ANSWER)].iter().chain(files) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    run_all(&folder)
}

fn failures_with(files: &[(&str, &str)]) -> String {
    run_with(files).failures.join("\n")
}

#[test]
fn the_pairs_that_were_run_are_counted_for_each_problem() {
    let results = run_with(&[
        ("blocks/mine/wrong.in", INPUT),
        ("blocks/mine/wrong.ans", ""),
        ("blocks/alone.in", INPUT),
        ("puzzle/none.in", "Z\n"),
        ("puzzle/none.out", ""),
        ("mine/misplaced.in", INPUT),
        ("mine/misplaced.out", ANSWER),
    ]);
    assert_eq!(results.counts, [("blocks".into(), 2), ("puzzle".into(), 1)].into());
    assert_eq!(results.failures.len(), 3);
}

#[test]
fn every_usual_name_of_a_pair_is_run() {
    for (input, answer) in [
        ("blocks/my.in", "blocks/my.out"),
        ("blocks/my.in", "blocks/my.ans"),
        ("blocks/my.1.In", "blocks/my.1.ANS"),
        ("101/mine/README.in", "101/mine/README.out"),
        ("blocks/a.in", "blocks/a.ans"),
    ] {
        assert_eq!(failures_with(&[(input, INPUT), (answer, ANSWER)]), "");
        assert_has(&failures_with(&[(input, INPUT), (answer, "0: 0\n")]), "differ on line 2");
    }
}

#[test]
fn a_file_that_is_not_half_of_a_pair_fails() {
    for name in ["a.in.txt", "a.out.txt", "input1.txt", "my.in", "my.ans", "my", "README.in"] {
        let failures = failures_with(&[(&format!("blocks/{name}"), INPUT)]);
        assert_has(&failures, &format!("{name} is not half of a pair\n  a sample is two files"));
    }
    let others = [
        "README.md",
        "blocks/readme",
        "blocks/Thumbs.db",
        "desktop.ini",
        "blocks/Desktop.ini",
        "blocks/._b.in",
        ".old/b.in",
    ];
    assert_eq!(failures_with(&others.map(|name| (name, "text"))), "");
}

#[test]
fn only_the_last_line_end_may_be_missing() {
    let passes = |answer| failures_with(&[("blocks/a.out", answer)]).is_empty();
    assert!(passes("0: 0\n1: 1") && passes("\u{feff}0: 0\r\n1: 1"));
    for answer in ["0: 0\n1: 1 ", "0: 0\n1: 1\n\n", "0: 0 \n1: 1", "\n0: 0\n1: 1\n", ""] {
        assert!(!passes(answer), "{answer:?}");
    }
    assert_eq!(failures_with(&[("puzzle/none.in", "Z\n"), ("puzzle/none.out", "")]), "");
}

#[test]
fn a_pair_outside_a_problems_folder_is_told_where_it_belongs() {
    for name in ["my", "mine/my", "trace/my"] {
        let (input, answer) = (format!("{name}.in"), format!("{name}.out"));
        let failures = failures_with(&[(&input, INPUT), (&answer, ANSWER)]);
        assert_has(&failures, "my.in is not in the folder of a problem");
        assert_has(&failures, "belongs in samples/PROBLEM/");
    }
}

#[test]
fn a_failure_shows_what_the_solver_said() {
    let after_quit = [("blocks/a.in", "2\nquit\nmove 1 onto 0\n"), ("blocks/a.out", "0: 0 1\n")];
    assert_has(&failures_with(&after_quit), "line 3: warning: skipped \"move\"");
    assert_has(&failures_with(&[("blocks/a.in", "2\njump\n")]), "line 2: found \"jump\"");
}
