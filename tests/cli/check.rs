//! `check` judges an output file as `stress` judges a run.

use crate::support::*;
use std::fs;

const REFUSAL: &str = "This puzzle has no final configuration.";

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
    for (problem, old, new, verdict, part) in [
        ("blocks", "2:\n", "2: 2\n", WRONG, ">    3  2:\\n"),
        ("blocks", "1 9 2 4", "1 9 4 2", WRONG, "1:·1·9·4·2"),
        ("blocks", "0: 0", "Enter n: 0: 0", WRONG, "answer: \"Enter n:\""),
        ("blocks", "\n", " \n", SPACING, "extra trailing space"),
        ("puzzle", "W P   A E", "W   P A E", WRONG, ">    5  W·P···A·E"),
        ("puzzle", "Puzzle", "puzzle", WRONG, "letter case"),
        ("puzzle", REFUSAL, "A B C D E", WRONG, ">   16  This·puzzle"),
        ("puzzle", "configuration", "configration", WRONG, "nearly right"),
        ("puzzle", "\n\n", "\n", SPACING, "missing between puzzles"),
    ] {
        let report = failed(check(problem, statement(problem).answer.replace(old, new)), verdict);
        assert_has(&report, part);
    }
    assert_has(&failed(check("blocks", ""), WRONG), "(end of output)");
    failed(check("blocks", "0: 0\n".repeat(3_000_000)), FLOOD);
}

/// Checks an output for the given input.
fn check_for(problem: &str, input: &str, output: &str) -> Ran {
    let folder = scratch(&std::thread::current().name().unwrap().replace(':', ""));
    fs::write(folder.join("a.in"), input).unwrap();
    fs::write(folder.join("a.txt"), output).unwrap();
    judge_in(&folder, &format!("check {problem} a.in a.txt"))
}

#[test]
fn an_input_is_not_blamed_for_its_line_ends_alone() {
    let note = "refuses this input";
    for problem in problems() {
        let input = statement(&problem).input;
        for line_end in ["\n", "\r\n", "\r"] {
            for text in [&input, input.trim_end()] {
                let ran = check_for(&problem, &text.replace('\n', line_end), "");
                assert_lacks(&failed(ran, WRONG), note);
            }
        }
    }
    let report = failed(check_for("blocks", "30\r\nquit", ""), WRONG);
    assert_has(&report, &format!("{note}: line 1: found \"30\""));
}

#[test]
fn the_note_on_an_invalid_input_does_not_blame_it() {
    let report = unwrapped(&failed(check_for("blocks", "1\n", "debug\n0: 0\n"), WRONG));
    assert_has(&report, "\nCause: the output has text that is not part of an answer: \"debug\"");
    assert_has(&report, "\nNote: \"judge validate\" refuses this input: line ");
    assert_lacks(&report, "fault");
}

#[test]
fn lines_past_the_end_of_the_output_are_numbered_with_the_empty_ones() {
    let input = format!("{BOARD}AAAAA0\n").repeat(3) + "Z\n";
    let first = format!("Puzzle #1:\n{REFUSAL}\n");
    for (output, second_heading) in
        [(first.clone(), 4), (format!("{first}\n"), 4), (format!("\n\n{first}"), 6)]
    {
        let report = failed(check_for("puzzle", &input, &output), WRONG);
        assert_has(&report, &format!("> {second_heading:4}  Puzzle·#2:"));
        assert_has(&report, &format!("> {:4}  Puzzle·#3:", second_heading + 3));
    }
}

#[test]
fn a_gap_inside_a_number_is_a_wrong_answer() {
    let input = "13\nmove 11 onto 1\nmove 12 onto 2\nquit\n";
    let answer = judge("blocks", input).clean();
    for (old, new, verdict) in [
        ("1: 1 11", "1: 11 1", WRONG),
        ("2: 2 12", "2: 21 2", WRONG),
        ("10: 10", "10: 1 0", WRONG),
        ("1: 1 11", "1:111", SPACING),
        ("1: 1 11", "1 :  1  11", SPACING),
    ] {
        assert_has(
            &failed(check_for("blocks", input, &answer.replace(old, new)), verdict),
            "\n>  ",
        );
    }
}

#[test]
fn a_line_with_a_wrong_sign_is_not_nearly_right() {
    for (line, is_nearly) in [("1: -1", false), ("-1: 1", false), ("1: +1", false), ("1 - 1", true)]
    {
        let report = failed(check_for("blocks", "2\nquit\n", &format!("0: 0\n{line}\n")), WRONG);
        assert_eq!(report.contains("nearly right"), is_nearly, "{report}");
    }
}

#[test]
fn a_wrong_refusal_is_not_taken_for_other_text() {
    // Without the four refusals, this output happens to have as many lines as the answer.
    let input = format!("{BOARD}AAA0\n").repeat(5) + "Z\n";
    let board = BOARD_ANSWER.split_once('\n').unwrap().1;
    for refusal in [REFUSAL.trim_end_matches('.'), "This puzzle has no final state.", "No"] {
        let refusals: String =
            (1..5).map(|number| format!("Puzzle #{number}:\n{refusal}\n\n")).collect();
        let report =
            failed(check_for("puzzle", &input, &format!("{refusals}Puzzle #5:\n{board}")), WRONG);
        assert_has(&report, "\n>    2  ");
        assert!(!report.contains("other text") && !report.contains("not part of"), "{report}");
    }
}

#[test]
#[cfg(unix)]
fn a_failure_is_status_1_even_if_nobody_reads_the_report() {
    let input = "samples/blocks/statement.in";
    for args in [format!("check blocks {input} {input}"), format!("stress blocks {input} -- true")]
    {
        let (reader, writer) = std::os::unix::net::UnixStream::pair().unwrap();
        reader.shutdown(std::net::Shutdown::Both).unwrap();
        let mut judge = std::process::Command::new(binary());
        let output =
            judge.args(args.split(' ')).stdout(std::os::fd::OwnedFd::from(writer)).output();
        assert_eq!(output.unwrap().status.code(), Some(1), "{args}");
    }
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
    assert!(report.contains("Puzzle·#49999:") && report.lines().count() <= 24, "{report}");

    let padded = |size: usize| format!("1\nquit{}", "\n".repeat(size - 6));
    for (input, status) in
        [(padded(64 << 20), 1), (padded((64 << 20) + 1), 2), ("9999 quit ".repeat(999), 2)]
    {
        let ran = judge("check blocks - Cargo.toml", input);
        assert_eq!((ran.status, ran.err.contains("limit of 64 MiB")), (Some(status), status == 2));
    }
}
