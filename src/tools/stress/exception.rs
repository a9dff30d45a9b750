//! Finds an uncaught exception or a panic in a program's standard error.

use crate::tools::text::lines_with_text;

pub struct Exception<'a> {
    /// The line that names the exception.
    message: &'a str,
    /// The lines worth showing: the message, and the last frame in the user's own code.
    pub summary: Vec<&'a str>,
}

/// Knows the messages of Python, Java, C++ and Rust.
pub fn find(stderr: &str) -> Option<Exception<'_>> {
    let lines: Vec<&str> = lines_with_text(stderr).collect();
    let from_last =
        |sign: &str| Some(&lines[lines.iter().rposition(|line| line.contains(sign))?..]);
    if let Some(exception) = from_last("Traceback (most recent").and_then(python) {
        Some(exception)
    } else if let Some(trace) = from_last("Exception in thread") {
        Some(java(trace))
    } else if let Some(rest) = from_last("panicked at").or_else(|| from_last("terminate called")) {
        let summary = rest.iter().take(2).filter(|line| !line.starts_with("note:"));
        Some(Exception { message: rest[0], summary: summary.copied().collect() })
    } else {
        let message = *lines.iter().rfind(|line| starts_with_exception_class(line))?;
        Some(Exception { message, summary: vec![message] })
    }
}

/// Identifies an exception without the parts that change from run to run, or from input
/// to input: thread ids, numbers and quoted data.
pub fn signature(stderr: &str) -> String {
    let message = find(stderr).map_or("", |exception| exception.message);
    if let Some((_, place)) = message.split_once("panicked at") {
        return place.into();
    }
    let unquoted: String = message.split(['"', '\'']).step_by(2).collect();
    let words = unquoted.split(' ').filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
    words.collect()
}

fn python<'a>(traceback: &[&'a str]) -> Option<Exception<'a>> {
    let end = 1 + traceback[1..].iter().position(|line| !line.starts_with(' '))?;
    // The first frame is in the user's file, since that is where the program starts.
    let (own_file, _) = traceback[1].split_once(", line ")?;
    let frame = traceback[..end].iter().rposition(|line| line.starts_with(own_file))?;
    let code = traceback.get(frame + 1).filter(|line| line.starts_with("    "));
    let summary = [Some(&traceback[frame]), code, Some(&traceback[end])];
    let summary = summary.into_iter().flatten().copied().collect();
    Some(Exception { message: traceback[end], summary })
}

fn java<'a>(trace: &[&'a str]) -> Exception<'a> {
    let is_own_frame = |line: &&&str| {
        let place = line.trim_start().strip_prefix("at ");
        place.is_some_and(|place| {
            !["java.", "jdk.", "sun."].iter().any(|own| place.starts_with(own))
        })
    };
    let summary = trace[..1].iter().chain(trace.iter().find(is_own_frame));
    Exception { message: trace[0], summary: summary.copied().collect() }
}

fn starts_with_exception_class(line: &str) -> bool {
    let first_word = line.split([' ', ':']).next().unwrap_or_default();
    first_word != "Error" && ["Error", "Exception"].iter().any(|end| first_word.ends_with(end))
}
