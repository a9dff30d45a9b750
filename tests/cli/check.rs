//! `check` judges an output file as `stress` judges a run.

use crate::support::*;
use std::fs;

fn check(problem: &str, output: impl AsRef<[u8]>) -> Ran {
    judge(&format!("check {problem} samples/{problem}/statement.in -"), output)
}

#[test]
fn a_right_output_passes_however_windows_saved_it() {
    for problem in problems() {
        let answer = statement(&problem).answer;
        let saved = format!("\u{feff}{}", answer.replace('\n', "\r\n"));
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes| saved.encode_utf16().flat_map(bytes).collect::<Vec<u8>>());
        for output in [answer.clone().into(), saved.into(), little, big] {
            assert_has(&check(&problem, output).clean(), "The output is right");
        }
    }
    failed(check("blocks", statement("blocks").answer.replace(' ', "\u{a0}")), WRONG);
}

#[test]
fn a_wrong_output_gets_what_it_shows_by_itself() {
    let mut reports = String::new();
    for (problem, old, new, verdict) in [
        ("blocks", "2:\n", "2: 2\n", WRONG),
        ("blocks", "1 9 2 4", "1 9 4 2", WRONG),
        ("blocks", "0: 0", "Enter n: 0: 0", WRONG),
        ("blocks", "\n", " \n", SPACING),
        ("puzzle", "W P   A E", "W   P A E", WRONG),
        ("puzzle", "Puzzle", "puzzle", WRONG),
        ("puzzle", "This puzzle has no final configuration.\n", "A B C D E\n", WRONG),
        ("puzzle", "\n\n", "\n", SPACING),
    ] {
        let ran = check(problem, statement(problem).answer.replace(old, new));
        reports += &format!("{}\n=====\n", ran.out);
        failed(ran, verdict);
    }
    assert_golden("check", &reports);
    assert_has(&failed(check("blocks", ""), WRONG), "freopen");
    failed(check("blocks", "0: 0\n".repeat(3_000_000)), FLOOD);
}

#[test]
fn a_cause_claims_nothing_that_the_output_belies() {
    let world = format!("thinking\n{}", statement("blocks").answer.replace("9 2", "2 9"));
    assert!(!failed(check("blocks", world), WRONG).contains("lacks a line"));
    let refusal = "This puzzle has no final configuration.";
    let report = failed(check("puzzle", statement("puzzle").answer.replace(refusal, "No")), WRONG);
    assert_has(&report, &format!("it prints \"No\" where the answer has \"{refusal}\""));
}

#[test]
#[ignore = "pushes a very large input through the binary; .ci/run includes it"]
fn large_files_are_taken_up_to_the_stated_limit() {
    let folder = scratch("check-large");
    judge_in(&folder, "generate puzzle --seed 1 --size 50000 --output big.in").clean();
    let answer = judge_in(&folder, "puzzle big.in").clean();
    fs::write(folder.join("big.out"), &answer).unwrap();
    judge_in(&folder, "check puzzle big.in big.out").clean();
    fs::write(folder.join("big.out"), answer.replace("#49999:", "#9:")).unwrap();
    let report = failed(judge_in(&folder, "check puzzle big.in big.out"), WRONG);
    assert!(report.contains("Puzzle #49999:") && report.lines().count() <= 24, "{report}");

    let padded = |size: usize| format!("1\nquit{}", "\n".repeat(size - 6));
    for (input, status) in
        [(padded(64 << 20), 1), (padded((64 << 20) + 1), 2), ("9999 quit ".repeat(999), 2)]
    {
        let ran = judge("check blocks - Cargo.toml", input);
        assert_eq!((ran.status, ran.err.contains("limit of 64 MiB")), (Some(status), status == 2));
    }
}
