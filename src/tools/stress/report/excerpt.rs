//! Shows text that is not ours: shortened, and with its control characters escaped.

use crate::tools::stress::compile::CompileErrors;
use crate::tools::stress::exception;
use crate::tools::text::{escape_controls, lines_with_text, shorten};
use crate::tools::wrap::{wrap, COLUMNS};

const COMPILER_LINES: usize = 18;
/// Without an exception, this many lines are shown from the start and the end of standard error.
const STDERR_LINES: (usize, usize) = (2, 4);
const CUT: &str = "  (some lines are cut here)\n";

/// Wraps a sentence, which may quote a file name or a program's output.
pub fn paragraph(opening: &str, text: &str) -> String {
    wrap(opening, &escape_controls(text))
}

pub fn of_input(input: &str) -> String {
    input.lines().map(|line| escape_controls(&shorten(line, 2 * COLUMNS)) + "\n").collect()
}

pub fn of_stderr(stderr: &str) -> String {
    if let Some(exception) = exception::find(stderr) {
        return indented(&exception.summary);
    }
    let lines: Vec<&str> = lines_with_text(stderr).collect();
    let (first, last) = STDERR_LINES;
    match lines.len() > first + last + 1 {
        true => indented(&lines[..first]) + CUT + &indented(&lines[lines.len() - last..]),
        false => indented(&lines),
    }
}

pub fn of_compiler(errors: &CompileErrors) -> String {
    let lines = &errors.lines;
    if lines.len() <= COMPILER_LINES {
        return indented(lines);
    }
    // Warnings must not push the first error out of view. The line before it names its function.
    let start = errors.first_error.saturating_sub(1);
    indented(&lines[start..lines.len().min(start + COMPILER_LINES)]) + CUT
}

/// Indents each line, and cuts it to about two rows of the screen.
pub fn indented(lines: &[impl AsRef<str>]) -> String {
    let lines = lines.iter().flat_map(|line| lines_with_text(line.as_ref()));
    let safe = lines.map(|line| escape_controls(&line.trim_end().replace('\t', "    ")));
    safe.map(|line| wrap("  ", &shorten(&line, 2 * COLUMNS - 10))).collect()
}
