//! What differs between systems is tested for both, whichever one runs the tests.

use crate::tools::platform::{UNIX, WINDOWS};

#[test]
fn crlf_is_a_line_end_on_windows_only() {
    let output = b"a\r\nb\nc\r\r\nd\r";
    assert_eq!(WINDOWS.with_lf(output.into()), b"a\nb\nc\r\nd\r");
    assert_eq!(UNIX.with_lf(output.into()), output);
}

#[test]
fn commands_suit_the_shell() {
    assert_eq!(UNIX.quote("it's a.in"), r"'it'\''s a.in'");
    assert_eq!(UNIX.quote(r"a\b"), r"'a\b'");
    assert_eq!(WINDOWS.quote(r"C:\my tests\a.in"), r#""C:\my tests\a.in""#);
    assert_eq!(WINDOWS.quote(r"C:\tests\a.in"), r"C:\tests\a.in");
}

#[test]
fn the_classic_console_gets_no_colour() {
    for (name, value, on_unix, on_windows) in [
        ("", "", true, false),
        ("WT_SESSION", "1", true, true),
        ("TERM", "xterm", true, true),
        ("TERM", "dumb", false, false),
        ("NO_COLOR", "1", false, false),
    ] {
        let variable = |asked: &str| if asked == name { value.into() } else { String::new() };
        let both = [UNIX.takes_colour(variable), WINDOWS.takes_colour(variable)];
        assert_eq!(both, [on_unix, on_windows], "{name}={value}");
    }
}
