//! Assertions about the text that users read. `tests/internal` uses them too.

use std::{env, fs};

pub const WRONG: &str = "Wrong Answer";
pub const SPACING: &str = "Presentation Error";
pub const CRASH: &str = "Runtime Error";
pub const HANG: &str = "Time Limit Exceeded";
pub const FLOOD: &str = "Output Limit Exceeded";

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "did not expect {part:?} in:\n{text}");
}

/// Compares `text` with a file in `tests/golden`. With `BLESS` set, rewrites the file.
#[track_caller]
pub fn assert_golden(name: &str, text: &str) {
    let path = format!("tests/golden/{name}.txt");
    if env::var_os("BLESS").is_some() && !in_ci() {
        fs::write(&path, text).unwrap();
    }
    let golden = fs::read_to_string(&path).unwrap_or_default();
    let same = text.lines().zip(golden.lines()).take_while(|(one, other)| one == other).count();
    let new: Vec<&str> = text.lines().skip(same).take(20).collect();
    let (line, new) = (same + 1, new.join("\n"));
    assert!(text == golden, "{path:?} differs from line {line}; set BLESS=1 to make it:\n{new}");
}

pub fn in_ci() -> bool {
    env::var_os("CI").is_some()
}

/// Joins the wrapped lines of a report's sentences.
pub fn unwrapped(report: &str) -> String {
    let openings = ["Cause:", "Hint:", "Note:", "Sanitizer:"];
    let (mut text, mut in_sentence) = (String::new(), false);
    for line in report.lines() {
        let continues = in_sentence && line.starts_with("  ") && !text.ends_with(':');
        in_sentence = continues || openings.iter().any(|opening| line.starts_with(opening));
        text += &if continues { line[1..].to_string() } else { format!("\n{line}") };
    }
    text.trim_start().to_string() + "\n"
}
