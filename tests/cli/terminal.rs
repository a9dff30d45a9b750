//! What changes at a terminal, which `script` provides.

use crate::support::*;
use std::io::{Cursor, Read};
use std::process::Command;

/// What the screen shows once `line` has ended by itself.
fn screen(line: &str, typed: &str) -> String {
    let mut command = Command::new("script");
    command.args(["-qec", line, "/dev/null"]).env("JUDGE", binary());
    command.env("SHELL", "/bin/sh").env("TERM", "xterm").env_remove("NO_COLOR");
    run_on_stream(&mut command, Cursor::new(typed.to_string()).chain(Idle))
        .clean()
        .replace("\r\n", "\n")
}

#[test]
fn the_terminator_ends_the_run() {
    if have("script") {
        assert_has(&screen("\"$JUDGE\" blocks", "2\nmove 1 onto 0\nquit\n"), "0: 0 1\n1:\n");
        assert_has(&screen("\"$JUDGE\" puzzle", &format!("{BOARD}0\nZ\n")), BOARD_ANSWER);
    }
}

#[test]
fn a_program_that_uses_the_terminal_runs_out_of_time() {
    if have("script") {
        for program in ["cat /dev/tty", "stty -F /dev/tty -echo"] {
            let line = format!("\"$JUDGE\" stress 101 --timeout 0.2 -- {program}; echo status $?");
            let shown = screen(&line, "");
            assert!(shown.contains(HANG) && shown.ends_with("status 1\n"), "{shown}");
        }
    }
}

#[test]
fn practice_first_shows_its_board() {
    if have("script") {
        let shown = screen("\"$JUDGE\" puzzle --practice >/dev/null", "A0\n");
        assert_has(&shown, "TRGSJ\nXDOKI\nM#VLN\nWPABE\nUQHCF\nType A (up)");
    }
}

#[test]
fn trace_has_colour_unless_declined_and_stress_shows_progress() {
    if have("script") {
        let sends_home = "5 move 1 over 0 move 3 over 2 pile 0 onto 2 quit".to_string();
        for (problem, input) in [("blocks", sends_home), ("puzzle", statement("puzzle").input)] {
            let line = format!("\"$JUDGE\" trace {problem} <<END\n{input}\nEND");
            let coloured = screen(&line, "").replace('\x1b', "^");
            assert_golden(&format!("trace-{problem}-in-colour"), &coloured);
            assert_eq!(screen(&format!("TERM=dumb {line}"), ""), shell(&line).clean());
            assert_eq!(screen(&format!("NO_COLOR=1 {line}"), ""), shell(&line).clean());
        }
        assert_has(&screen("\"$JUDGE\" stress 101 --runs 0 -- \"$JUDGE\" 101", ""), "\rinput 2 of");
    }
}
