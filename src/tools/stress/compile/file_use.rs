//! Looks in a source for a call that opens a file.

use super::source::Source;
use crate::tools::stress::task::FileUse;
use crate::tools::text::has_any;

/// A line with one of these opens a standard stream, and not a file.
const STANDARD_STREAMS: [&str; 4] = ["open(0", "/dev/std", "FileDescriptor", "fileno"];
/// A line that starts with one of these calls nothing: it is a comment or an import.
const NOT_CODE: [&str; 7] = ["//", "/*", "*", "#", "import ", "from ", "use "];

/// C and C++ go through the preprocessor first, because a call in `#ifndef ONLINE_JUDGE`
/// does no harm.
pub fn find(source: &Source, flags: &str) -> FileUse {
    let Some(text) = source.code(flags) else { return FileUse::NoneFound };
    let (mut number, mut is_in_source) = (0, true);
    for line in text.lines() {
        number += 1;
        if let Some((next, file)) = line_marker(line) {
            (number, is_in_source) = (next.saturating_sub(1), file == source.name);
        } else if let Some(call) = call_in(line, source).filter(|_| is_in_source) {
            return FileUse::Found(format!("line {number} of {} has {call}", source.name));
        }
    }
    FileUse::NoneFound
}

/// Reads a line such as `# 5 "mine.c"`, by which the preprocessor says where it is.
fn line_marker(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
    Some((number.parse().ok()?, rest.split_once('"')?.0))
}

fn call_in<'a>(line: &'a str, source: &Source) -> Option<&'a str> {
    let is_code = !NOT_CODE.iter().any(|start| line.trim_start().starts_with(start));
    if !is_code || has_any(line, &STANDARD_STREAMS) {
        return None;
    }
    let code = line.split(source.language.comment).next()?;
    // Every second piece between quotation marks is a string.
    let outside_strings = code.split(['"', '\'']).step_by(2);
    let mut words =
        outside_strings.flat_map(|piece| piece.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.find(|&word| source.language.file_calls.split(' ').any(|call| call == word))
}
