//! Both sides of every limit on the input.

use crate::support::*;

/// `input(last)` is the last that is solved, and `input(last + 1)` is refused.
#[track_caller]
fn assert_limit(problem: &str, last: usize, message: &str, input: impl Fn(usize) -> String) {
    let [within, beyond] = [last, last + 1].map(|size| judge(problem, input(size)));
    assert_eq!((within.status, beyond.status), (Some(0), Some(1)), "{within:?}\n{beyond:?}");
    assert_has(&beyond.err, message);
}

/// Text on either side brings a command within reach of the fast path.
fn amid_commands(size: usize, command: &str) -> String {
    let filler = "move 0 onto 0\n";
    format!("{size}\n{}{command}\n{}quit\n", filler.repeat(4), filler.repeat(30))
}

#[test]
fn blocks_and_their_numbers() {
    assert_limit("blocks", 10_000, "0 to 10000", |size| format!("{size}\nquit\n"));
    for size in [1, 9, 10, 24, 99, 100, 999, 1000, 9999, 10_000] {
        let message = format!("line 6: found \"{size}\", expected a block number");
        let (first, second) = (|a| format!("move {a} onto 0"), |b| format!("pile 0 over {b}"));
        assert_limit("blocks", size - 1, &message, |a| amid_commands(size, &first(a)));
        assert_limit("blocks", size - 1, &message, |b| amid_commands(size, &second(b)));
    }
}

#[test]
fn no_other_byte_passes_for_a_part_of_a_command() {
    let command = "move 11 onto 101";
    for (at, right) in command.char_indices() {
        // The neighbours of digits and spaces, and what a change of case could confuse.
        let twins = [right as u8 ^ 0x20, right as u8 ^ 0x40, right as u8 ^ 0x10];
        for byte in b"/:!\x1f\x08\x0e\0".iter().chain(&twins).map(|&byte| char::from(byte)) {
            let alike = byte.eq_ignore_ascii_case(&right) || byte.is_ascii_digit() || byte == ' ';
            let changed = format!("{}{byte}{}", &command[..at], &command[at + 1..]);
            if !alike {
                let ran = judge("blocks", amid_commands(10_000, &changed));
                assert_eq!(ran.status, Some(1), "{changed:?}");
            }
        }
    }
    for command in ["move :1 onto 1", "move 1 onto :1", "move 1: onto 1", "move 1 onto 1:"] {
        assert_has(&judge("blocks", amid_commands(120, command)).err, "line 6: found");
    }
}

#[test]
fn words() {
    let input = |length| amid_commands(2, &format!("move {:0length$} onto 0", 1));
    assert_limit("blocks", 32, "line 6: found \"0000", input);
}

#[test]
fn unprintable_bytes_in_one_puzzle() {
    let among_moves = |count| format!("{BOARD}{}0\n", "\x01".repeat(count)).repeat(2);
    assert_limit("puzzle", 1000, "line 6: found binary data", among_moves);
    let after_zero = |count| format!("{BOARD}0{}\n", "\x01".repeat(count));
    assert_limit("puzzle", 1000, "line 6: found binary data", after_zero);
}

#[test]
fn tiles_are_printable_ascii() {
    for (tile, status) in [("\x1f", 1), ("!", 0), ("~", 0), ("\x7f", 1)] {
        let input = format!("{BOARD}0\n{}0\nZ\n{}", BOARD.replace('X', tile), "\n".repeat(300));
        assert_eq!(judge("puzzle", input).status, Some(status), "{tile:?}");
    }
}

#[test]
fn headings() {
    let input = |length| format!("{:=<length$}\n1\nquit\n", "Input");
    assert_limit("blocks", 199, "line 1: found \"Input=", input);
}

#[test]
fn warnings_after_the_tenth_are_only_counted() {
    for (count, last) in [(10, "\"0\"?\n"), (11, ": 1 more warning\n"), (25, " 15 more warnings\n")]
    {
        let ran = judge("puzzle", format!("{BOARD}x0\n").repeat(count) + "Z\n");
        assert_eq!(ran.err.matches("warning:").count(), 10);
        assert!(ran.err.ends_with(last), "{ran:?}");
    }
}

#[test]
fn any_number_of_empty_lines_is_counted() {
    for count in [223, 224, 255, 256, 1000, 70_000] {
        for end in ["\n", "\r\n", "\r"] {
            let ran = judge("blocks", format!("1{}oops", end.repeat(count)));
            assert_has(&ran.err, &format!("line {}: found \"oops\"", count + 1));
        }
    }
}
