//! A problem that is added as the README says. It has a help text and a C source, but no tools.

use crate::cli::{self, Problem};
use crate::read::{Input, Result};
use std::io::{BufRead, Read, Write};
use std::process::{Command, Stdio};

/// Numbers the lines of its input, and refuses a question mark.
fn solve(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    for number in 1.. {
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            break;
        }
        if line.contains('?') {
            return Err(input.error("a question", "a statement"));
        }
        writeln!(out, "{number} [{}]", line.trim_end())?;
    }
    Ok(())
}

const PROBLEMS: &[Problem] = &[Problem {
    help: Some("Each line gets its number.\n"),
    c_source: Some("/* The third problem. */\n"),
    ..Problem::new("lines", "1", "Line Numbers", solve)
}];

const TEST_NAME: &str = "tests::third_problem::a_problem_without_tools_is_solved_and_exported";
const START: &str = "The output starts here.\n";

/// Returns the exit status, the output and the messages. The test starts itself again to
/// play the part of the binary.
fn judge(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", TEST_NAME]).env("JUDGE_ARGUMENTS", arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let ran = child.wait_with_output().unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (ran.status.code().unwrap(), out.split_once(START).unwrap().1.into(), err)
}

#[test]
fn a_problem_without_tools_is_solved_and_exported() {
    if let Ok(arguments) = std::env::var("JUDGE_ARGUMENTS") {
        std::io::stdout().write_all(START.as_bytes()).unwrap();
        std::process::exit(cli::run(PROBLEMS, arguments.split(' ').map(Into::into)).into());
    }
    assert_eq!(judge("lines", "a\nb\n"), (0, "1 [a]\n2 [b]\n".into(), "".into()));
    let error = "judge: standard input: line 2: found a question, expected a statement\n";
    assert_eq!(judge("lines", "a\nb?\nc\n"), (1, "1 [a]\n".into(), error.into()));
    assert_eq!(judge("export 1 --lang c", ""), (0, "/* The third problem. */\n".into(), "".into()));
    assert!(judge("lines --help", "").1.ends_with("input.\n\nEach line gets its number.\n"));
    for call in ["trace 1", "validate 1", "export 1", "generate 1", "check 1 a b", "stress 1 -- a"]
    {
        let (status, out, err) = judge(call, "");
        assert_eq!((status, &*out, err.lines().count()), (2, "", 1), "{call}");
        assert!(err.ends_with(" does not support the problem lines\n"), "{err}");
    }
    // A folder opens on Unix, and then cannot be read.
    let (status, _, err) = judge("lines src", "");
    assert!(status == 2 && err.starts_with("judge: cannot read src: "), "{err}");
}

#[test]
fn the_standard_methods_read_a_file_however_it_was_saved_and_arrives() {
    let long = "x".repeat(300);
    let text = format!("a b\n\n{long}\né\x1a!\n");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms =
        [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}\x1a")];
    for form in forms.map(String::into_bytes).into_iter().chain([utf16]) {
        for split in 1..form.len() {
            let input = || Input::new(form[..split].chain(&form[split..]));
            let lines: Vec<String> = input().lines().map(|line| line.unwrap()).collect();
            assert_eq!(lines, ["a b", "", &long, "é\x1a!"], "split at {split}");
            assert_eq!(std::io::read_to_string(input()).unwrap(), text, "split at {split}");
        }
    }
}
