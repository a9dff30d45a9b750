//! Keeps both ends of a program's standard error, and shows what matters in it.

use crate::support::wrap::COLUMNS;

/// How much of each end is kept.
const KEPT: usize = 32 * 1024;
const FIRST_LINES: usize = 2;
const LAST_LINES: usize = 5;

#[derive(Clone, Default)]
pub struct Stderr {
    bytes: Vec<u8>,
}

impl Stderr {
    /// Drops the middle of a long text, and gives the place to append more.
    pub fn room(&mut self) -> &mut Vec<u8> {
        if self.bytes.len() > 3 * KEPT {
            self.bytes.splice(KEPT..self.bytes.len() - KEPT, *b"\n...\n");
        }
        &mut self.bytes
    }

    pub fn lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.bytes);
        text.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect()
    }

    /// The line that names an uncaught exception or a panic.
    pub fn exception(&self) -> Option<String> {
        self.lines().into_iter().rfind(|line| names_exception(line))
    }

    /// The first and last lines, and that of an exception, indented.
    pub fn excerpt(&self) -> String {
        let lines = self.lines();
        let exception = lines.iter().rposition(|line| names_exception(line));
        let is_short = lines.len() <= FIRST_LINES + LAST_LINES + 1;
        let mut text = String::new();
        let mut cutting = false;
        for (at, line) in lines.iter().enumerate() {
            let at_an_end = at < FIRST_LINES || at + LAST_LINES >= lines.len();
            let is_shown = is_short || at_an_end || Some(at) == exception;
            if is_shown {
                text += &indented(line);
            } else if !cutting {
                text += "  (some lines are cut here)\n";
            }
            cutting = !is_shown;
        }
        text
    }
}

/// In Python, Java, C++ or Rust. The lines of a stack trace are indented.
fn names_exception(line: &str) -> bool {
    let first_word = line.split([' ', ':']).next().unwrap_or_default();
    let signs = ["Exception in thread", "terminate called", "panicked at", "Traceback (most"];
    let is_class =
        ["Error", "Exception"].iter().any(|it| first_word.ends_with(it) && first_word != "Error");
    is_class || signs.iter().any(|sign| line.contains(sign))
}

/// Another program's line, made safe to show, on two rows at most.
pub fn indented(line: &str) -> String {
    const WIDTH: usize = COLUMNS - 2;
    let safe = |c: char| match c {
        '\t' => "    ".into(),
        _ if c.is_control() => c.escape_debug().to_string(),
        _ => c.to_string(),
    };
    let mut shown: Vec<char> =
        line.chars().take(3 * WIDTH).map(safe).collect::<String>().chars().collect();
    if shown.len() > 2 * WIDTH {
        shown.splice(2 * WIDTH - 9.., "... (cut)".chars());
    }
    shown.chunks(WIDTH).map(|row| format!("  {}\n", String::from_iter(row))).collect()
}
