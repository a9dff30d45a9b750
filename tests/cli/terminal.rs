//! What changes at a terminal, which `script` provides.

use crate::support::*;
use std::io::{self, Cursor, Read};
use std::process::Command;

/// A keyboard at which nobody types any more.
struct Idle;

impl Read for Idle {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        loop {
            std::thread::park();
        }
    }
}

/// What the screen shows once `line` has ended by itself.
fn screen(line: &str, typed: &str) -> String {
    let mut command = Command::new("script");
    command.args(["-qec", line, "/dev/null"]).env("JUDGE", JUDGE);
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
fn trace_has_colour_unless_declined_and_stress_shows_progress() {
    if have("script") {
        for problem in problems() {
            let line = format!("\"$JUDGE\" trace {problem} samples/{problem}/statement.in");
            assert_has(&screen(&line, ""), "\x1b[1;32m");
            assert_eq!(screen(&format!("NO_COLOR=1 {line}"), ""), shell(&line).clean());
        }
        assert_has(&screen("\"$JUDGE\" stress 101 --runs 0 -- \"$JUDGE\" 101", ""), "\rinput 2 of");
    }
}
