//! Arguments, help, exit statuses and pipes.

use crate::support::*;
use std::io::{Read, Write};
use std::process::Command;

#[test]
fn a_problem_is_named_by_word_or_number_and_reads_a_file_or_standard_input() {
    for (name, number) in [("blocks", 101), ("puzzle", 227)] {
        let Sample { input, answer, .. } = statement(name);
        assert_eq!(judge(&format!("{number} -"), &input).clean(), answer);
        assert_eq!(judge(&format!("{name} samples/{name}/statement.in"), "").clean(), answer);
        assert_eq!(judge(&format!("{name} -- samples/{name}/statement.in"), "").clean(), answer);
        assert_has(
            &judge(&format!("export {number} --lang rust"), "").clean(),
            &format!("// UVa {number}, "),
        );
    }
    assert_has(
        &judge("blocks samples/puzzle/statement.in", "").err,
        "samples/puzzle/statement.in: line 1:",
    );
}

#[test]
fn help_and_version_go_to_standard_output() {
    assert_eq!(judge("--version", "").clean(), concat!("judge ", env!("CARGO_PKG_VERSION"), "\n"));
    let overview = judge("--help", "").clean();
    // The list of problems is left out, so that a new problem changes no golden file.
    let before_list = |page: &str| page.split("PROBLEM is a name").next().unwrap().to_string();
    assert_golden("help", &before_list(&overview));
    assert_has(&overview, "\n  blocks, 101   The Blocks Problem\n  puzzle, 227   Puzzle\n");
    for name in problems()
        .into_iter()
        .chain(["stress", "check", "trace", "generate", "validate", "export"].map(String::from))
    {
        assert_has(&overview, &name);
        let page = judge(&format!("{name} --help"), "").clean();
        assert_has(&page, &format!("Usage: judge {name}"));
        assert_has(&page, "Example");
        assert_golden(&format!("help-{name}"), &before_list(&page));
        assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
        assert_eq!(judge(&format!("help {name}"), "").clean(), page);
    }
}

#[test]
fn the_example_in_a_problems_help_is_true() {
    for problem in problems() {
        let page = judge(&format!("{problem} --help"), "").clean();
        let example = page.split("Its output:\n").nth(1).unwrap().split("\n\n").next().unwrap();
        let column = |start: usize, width: usize| -> String {
            let cells =
                example.lines().filter_map(|line| line.get(start..line.len().min(start + width)));
            cells.map(|cell| cell.trim_end().to_string() + "\n").collect()
        };
        assert_eq!(judge(&problem, column(2, 18)).clean(), column(20, 60));
    }
}

#[test]
fn a_wrong_call_or_unreadable_file_is_status_2() {
    for (args, message) in [
        ("", "expected a problem"),
        ("", "\nUsage:\n  judge PROBLEM [FILE]"),
        ("no-such-name", "unknown subcommand \"no-such-name\""),
        ("blocks --practice", "unknown option \"--practice\""),
        ("blocks a b", "unexpected argument \"b\""),
        ("blocks no-such-file", "cannot read no-such-file"),
        ("puzzle samples", "cannot read samples"),
        ("validate puzzle src", "src holds no .in file"),
        ("trace", "expected a problem"),
        ("trace no-such-name", "unknown problem \"no-such-name\""),
        ("export blocks --lang java", "--lang takes rust, c or cpp"),
        ("generate blocks --seed", "--seed needs a value"),
        ("generate blocks --seed 1 --seed=2", "--seed is given twice"),
        ("generate blocks --size -1", "--size takes a whole number"),
        ("generate blocks --suite x --seed 1", "--suite takes no other option"),
        ("generate blocks --suite Cargo.toml", "cannot write Cargo.toml"),
        ("generate blocks --seed 1 --output no/such/file", "cannot write no/such/file"),
        ("export blocks --output no/such/file", "cannot write no/such/file"),
        ("check blocks Cargo.toml", "expected two files"),
        ("check blocks - -", "expected two files"),
        ("check blocks samples/blocks/statement.in no-such-file", "cannot read no-such-file"),
        ("stress blocks no-such-file -- mine", "cannot read no-such-file"),
        ("stress blocks src -- mine", "src holds no .in file"),
        ("stress blocks -- no-such-file.cpp", "cannot read no-such-file.cpp"),
        ("stress blocks -- Cargo.toml", "give one C, C++, Java, Python or Rust file alone"),
        ("stress blocks -- src", "or a command with no quotes around it"),
        ("stress blocks -- src/main.rs src/main.rs", "Python or Rust file alone"),
        ("stress blocks -- src/main.rs -O", "Python or Rust file alone"),
        ("stress blocks ./mine", "after \"--\""),
        ("stress blocks --timeout 0 -- mine", "--timeout takes seconds"),
        ("stress blocks --timeout inf -- mine", "--timeout takes seconds"),
        ("stress blocks -- ./no-such-program --help", "cannot start \"./no-such-program\""),
    ] {
        let ran = judge(args, "");
        assert_eq!((ran.status, &*ran.out), (Some(2), ""), "{args}");
        assert_has(&ran.err, message);
    }
}

#[test]
fn a_wrong_call_points_to_the_help_of_its_subcommand() {
    for (args, help) in [
        ("export blocks main.c", "judge export"),
        ("export blocks --output main.py", "judge export"),
        ("generate blocks 7", "judge generate"),
        ("stress blocks mine.c", "judge stress"),
        ("check blocks", "judge check"),
        ("trace blocks a b", "judge trace"),
        ("validate", "judge validate"),
        ("blocks a b", "judge blocks"),
        ("227 --practise", "judge puzzle"),
        ("no-such-name", "judge"),
        ("--output", "judge"),
    ] {
        let ran = judge(args, "");
        assert!(ran.err.ends_with(&format!("; see \"{help} --help\"\n")), "{args}: {ran:?}");
    }
}

#[test]
fn an_answer_appears_while_the_input_is_still_open() {
    let puzzle = format!("{BOARD}0\nABC");
    for (problem, input, answer) in
        [("blocks", "1\nquit\n", "0: 0\n"), ("puzzle", &puzzle, BOARD_ANSWER)]
    {
        let mut child = start(Command::new(binary()).arg(problem));
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        let mut stdout = child.stdout.take().unwrap().take(answer.len() as u64);
        let read = move || std::io::read_to_string(&mut stdout).unwrap();
        assert_eq!(patiently(child.id(), PATIENCE, read), answer);
        child.wait().unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_status_2() {
    let file = "puzzle samples/puzzle/statement.in";
    let (trace, validate) = (format!("trace {file}"), format!("validate {file}"));
    for args in
        [file, &trace, &validate, "--help", "export 101", "generate 101", "stress 101 -- true"]
    {
        let ran = shell(&format!("\"$JUDGE\" {args} > /dev/full"));
        assert_eq!(ran.status, Some(2), "{args}");
        assert_has(&ran.err, "cannot write the output");
    }
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_the_run_quietly() {
    for tool in ["puzzle", "trace puzzle"] {
        let endless = "\"$JUDGE\" generate puzzle --seed 1 --size 99999999999";
        let ran = shell(&format!("{endless} | (\"$JUDGE\" {tool}; echo $? >&2) | head -n 1"));
        assert_eq!((&*ran.out, &*ran.err), ("Puzzle #1:\n", "0\n"));
    }
}

#[test]
#[cfg(unix)]
fn a_warning_comes_after_the_answers_before_it() {
    let ran = shell("printf '1\\nquit\\nend\\n' | \"$JUDGE\" blocks 2>&1");
    assert!(ran.out.starts_with("0: 0\njudge: standard input: line 3: warning"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_hangs_a_test_is_killed_with_its_children() {
    let mut child = start(Command::new("sh").args(["-c", "sleep 999 & echo $!; wait"]));
    let mut grandchild = String::new();
    let mut stdout = std::io::BufReader::new(child.stdout.take().unwrap());
    std::io::BufRead::read_line(&mut stdout, &mut grandchild).unwrap();
    let id = child.id();
    let wait = move || patiently(id, std::time::Duration::ZERO, move || child.wait().unwrap());
    assert!(std::thread::spawn(wait).join().is_err());
    assert_ends(&id.to_string());
    assert_ends(grandchild.trim());
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_noticed_while_the_input_is_still_open() {
    let puzzle = format!("{BOARD}0\n");
    for (args, input) in
        [("blocks", "1\nquit\n"), ("trace blocks", "1\nquit\n"), ("puzzle", &puzzle)]
    {
        let mut full = Command::new("sh");
        full.args(["-c", &format!("\"$0\" {args} > /dev/full")]).arg(binary());
        let ran = run_on_stream(&mut full, std::io::Cursor::new(input.to_string()).chain(Idle));
        assert_eq!(ran.status, Some(2), "{ran:?}");

        let mut child = start(Command::new(binary()).args(args.split(' ')));
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        // Another test's child may hold the read end for a moment, so keep writing.
        let input = input.to_string();
        let id = child.id();
        let feed = move || {
            while stdin.write_all(input.as_bytes()).is_ok() {
                std::thread::sleep(std::time::Duration::from_millis(500));
            }
            child.wait().unwrap()
        };
        assert!(patiently(id, PATIENCE, feed).success());
    }
}
