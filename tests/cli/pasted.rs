//! A file copied from a page gives the clean file's answer, or says why not.

use crate::support::*;
use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::process::Command;

fn indent(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}\n")).collect()
}

/// The statement's sample, and boards with the blank in each cell in turn.
fn clean_files() -> Vec<(&'static str, String)> {
    let mut files =
        vec![("blocks", statement("blocks").input), ("puzzle", statement("puzzle").input)];
    for blank in 0..25 {
        let mut cells: Vec<u8> = (b'A'..=b'X').collect();
        cells.insert(blank, b' ');
        let rows: Vec<_> = cells.chunks(5).map(String::from_utf8_lossy).collect();
        files.push(("puzzle", format!("{}\nLR\nRL0\n", rows.join("\n")).repeat(12) + "Z\n"));
    }
    files
}

#[track_caller]
fn assert_warns(ran: Ran, answer: &str, warning: &str) {
    assert_eq!((ran.status, &*ran.out, ran.err.lines().count()), (Some(0), answer, 1), "{ran:?}");
    assert_has(&ran.err, warning);
}

#[test]
fn headings_fences_and_margins_are_taken_off() {
    for (problem, input) in clean_files() {
        let answer = judge(problem, &input).clean();
        let headings = "Input|input|INPUT|Test|Input:|Sample Input 1|Input 2:|**Input #1**|\
                        输入 #1复制|输入 #1\n复制|输入输出样例\n输入 #1|inputCopy|Sample Input 1:";
        let mut files: Vec<_> = headings.split('|').map(|it| format!("{it}\n{input}")).collect();
        for fence in ["```", "```c", "```py", "``` text", "````in", "Input\n```c", "Input: ```"] {
            files.push(format!("{fence}\n{input}```\n"));
            files.push(format!("{fence}\n{}```", input.trim_end()));
        }
        for glued in ["Input: ", "Input 1: ", "输入：", "```", "**Input:** "] {
            // One space after a label belongs to it, so it cannot be a blank.
            if glued.ends_with(' ') || !input.starts_with(' ') {
                files.push(format!("{glued}{input}"));
            }
        }
        for margin in [" ", "  ", "    ", "\t", "\t ", "\u{a0}\u{a0}", &" ".repeat(40)] {
            files.push(indent(&input, margin));
            files.push(indent(&format!("Input\n\n~~~\n{input}~~~"), margin).replace('\n', " \r\n"));
        }
        for file in files {
            let ran = judge(problem, &file);
            assert_eq!((ran.status, &*ran.out, &*ran.err), (Some(0), &*answer, ""), "{file}");
        }
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let no_mark: Vec<u8> = input.encode_utf16().flat_map(bytes).collect();
            assert_eq!(judge(problem, no_mark).clean(), answer);
        }
    }
    let like_moves = "CDEFG\nHIJKM\nNOPQS\nTUVWX\nABLR \nL0\nZ\n";
    assert_has(&judge("puzzle", format!("```c\n{like_moves}")).clean(), "A B L   R\n");
    let fenced_twice = "```\n1\nquit\n```\n\n```text\n2\nquit\n```\n";
    assert_eq!(judge("blocks", fenced_twice).clean(), "0: 0\n0: 0\n1: 1\n");
}

#[test]
fn a_row_that_looks_like_a_label_is_a_row() {
    for row in ["Input", "INPUT", "```py", "~~~~~", "Z````", "12345", "//ABC"] {
        let spaced = row.chars().map(String::from).collect::<Vec<_>>().join(" ");
        let answer = BOARD_ANSWER.replace("A B C D E", &spaced);
        for moves in ["0", "LRLR0", "LRLR\n0", "LR L\nR0"] {
            let puzzle = format!("{}{moves}\n", BOARD.replace("ABCDE", row));
            let both = format!("{answer}\n{}", answer.replace("#1", "#2"));
            assert_eq!(judge("puzzle", format!("{puzzle}{puzzle}Z\n")).clean(), both);
        }
    }
}

#[test]
fn lines_that_fit_with_and_without_a_heading_are_read_without() {
    let answer = "Puzzle #1:\nT E S T  \nH I A V N\nY B Q O G\nP D F M U\nC Z X J L\n";
    let below = "HIAVN\nYBQOG\nPDFMU\nCZXJL\nLRLR \n0\nZ\n";
    assert_eq!(judge("puzzle", format!("TEST \n{below}")).clean(), answer);
    assert_warns(judge("puzzle", format!("TEST\n{below}")), answer, "row has 4 characters");
    for row in ["Test ", " CASE", "CO PY", "Case "] {
        let out = judge("puzzle", format!("{row}\n{}", below.replace("LRLR ", "BA BA"))).clean();
        let spaced = row.chars().map(String::from).collect::<Vec<_>>().join(" ");
        assert_eq!(out, answer.replace("T E S T  ", &spaced));
    }
}

#[test]
fn a_guess_is_told_with_its_line() {
    let short = "ABCD\nEFGHI\nJKLMN\nOPQRS\nTUVWX\nR0\nZ\n";
    let refusal = "Puzzle #1:\nThis puzzle has no final configuration.\n";
    let taken_last = "warning: the row has 4 characters, so its blank was taken to be last";
    assert_warns(judge("puzzle", short), refusal, &format!("line 1: {taken_last}"));
    let indented = indent(&format!("Input\n\n{short}"), "  ");
    assert_warns(judge("puzzle", indented), refusal, &format!("line 3: {taken_last}"));
    for mark in ["*", "#", "_"] {
        let ran = judge("puzzle", BOARD.replace(' ', mark) + "0\nZ\n");
        assert_warns(
            ran,
            BOARD_ANSWER,
            &format!("line 3: warning: no row has a space, so \"{mark}"),
        );
        let as_tile = judge("puzzle", BOARD.replace('A', mark) + "0\nZ\n").clean();
        assert_eq!(as_tile, BOARD_ANSWER.replace('A', mark));
        let two_marks = BOARD.replace(' ', mark).replace('A', "*") + "0\nZ\n";
        assert_has(&judge("puzzle", two_marks).err, "line 5: found no blank");
    }
    let both_ends = "ABCDE\nFGHIJ\nKLMNO\n PQRS \nTUVWX\nL0\nZ\n";
    assert_warns(
        judge("puzzle", both_ends),
        refusal,
        "line 4: warning: the row has a space at both",
    );
    assert_warns(judge("puzzle", indent(both_ends, "  ")), refusal, "line 4: warning: the row has");
    assert_warns(judge("blocks", "Input 1\nquit\n"), "0: 0\n", "line 1: warning: took \"1\"");
}

#[test]
fn text_after_the_closing_z_is_warned_of_but_never_waited_for() {
    let puzzle = format!("{BOARD}0\nZ\n");
    assert_warns(
        judge("puzzle", puzzle.repeat(2)),
        BOARD_ANSWER,
        "line 8: warning: skipped \"ABCDE\"",
    );
    for ending in ["Z\n", "  z\n", "Z```\n", "Z\n```\n", "Z\n\x1a"] {
        let open = Cursor::new(format!("{BOARD}0\n{ending}")).chain(Idle);
        assert_eq!(run_on_stream(Command::new(binary()).arg("puzzle"), open).clean(), BOARD_ANSWER);
    }
    // A file is read to the end, whether it is named or redirected.
    let path = scratch("after-z").join("joined.in");
    fs::write(&path, format!("{puzzle}{}more", "\n".repeat(200_000))).unwrap();
    let warning = "line 200008: warning: skipped \"more\"";
    assert_warns(run(Command::new(binary()).arg("puzzle").arg(&path), ""), BOARD_ANSWER, warning);
    let redirected = Command::new(binary()).arg("puzzle").stdin(File::open(path).unwrap()).output();
    assert_has(&String::from_utf8_lossy(&redirected.unwrap().stderr), warning);
}

#[test]
#[cfg(target_os = "linux")]
fn the_flags_of_standard_input_are_left_as_they_were() {
    use std::io::Write;
    use std::os::fd::{AsRawFd, OwnedFd};
    for nonblocking in [true, false] {
        let (mut writer, reader) = std::os::unix::net::UnixStream::pair().unwrap();
        writer.write_all(format!("{BOARD}0\nZ\n").as_bytes()).unwrap();
        reader.set_nonblocking(nonblocking).unwrap();
        let flags = || fs::read(format!("/proc/self/fdinfo/{}", reader.as_raw_fd())).unwrap();
        let (before, stdin) = (flags(), OwnedFd::from(reader.try_clone().unwrap()));
        let output = Command::new(binary()).arg("puzzle").stdin(stdin).output().unwrap();
        assert_eq!((output.stdout, flags()), (BOARD_ANSWER.into(), before));
    }
}

/// The rule: a file that `validate` accepts gets the exact answer and no warning.
#[test]
fn a_valid_file_is_never_taken_for_a_pasted_one() {
    for seed in 0..400 {
        let (input, answer) = crate::model::valid_puzzles(&mut crate::rng::Rng::new(seed));
        assert_eq!(judge("validate puzzle", &input).status, Some(0), "{input}");
        let ran = judge("puzzle", &input);
        assert_eq!((ran.status, ran.out, &*ran.err), (Some(0), answer, ""), "{input}");
    }
}

#[test]
fn what_is_not_taken_off_is_named() {
    for (problem, input) in clean_files() {
        let after = |opening: &[u8]| [opening, input.as_bytes()].concat();
        let chinese = format!("输入\n{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (file, cause) in [
            (indent(&input, "//").into_bytes(), "comment"),
            (indent(&input, "// ").into_bytes(), "comment"),
            (indent(&input, "# ").into_bytes(), "comment"),
            (format!("/*\n{input}*/\n").into_bytes(), "comment"),
            (format!("/* {} */", input.trim_end()).into_bytes(), "comment"),
            (after(b"\xca\xe4\xc8\xeb\n"), "GBK"),
            (after(b"\xbd\x64\xa8\xd2\xbf\xe9\xa4\x4a\n"), "Big5"),
            (chinese, "UTF-16"),
            (after(b"1\n"), "count of test cases"),
            (after(b"Sample Input\n1000\n\n"), "count of test cases"),
        ] {
            let ran = judge(problem, &file);
            assert_eq!((ran.status, &*ran.out), (Some(1), ""), "{}", file.escape_ascii());
            assert_has(&ran.err, cause);
        }
    }
}

#[test]
fn line_numbers_stay_true() {
    let error = |problem, input: String| judge(problem, input).err;
    assert_has(&error("blocks", "Input: 3\njump\n".into()), "line 2: found \"jump\"");
    assert_has(&error("blocks", "Input\n\n```\n  3\n  jump\n".into()), "line 5: found \"jump\"");
    let broken = indent(&format!("Sample Input\n```\n{BOARD}0\nABCDE\nFG\n"), "\t");
    assert_has(&error("puzzle", broken), "line 10: found \"FG\"");
}
