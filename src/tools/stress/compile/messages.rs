//! The little that is read from the messages of gcc, clang, javac, rustc and Python.

use crate::tools::text::has_any;

const ERROR_SIGNS: [&str; 3] = ["error: ", "Error: ", "error["];
const LINKER_SIGNS: [&str; 2] = ["undefined reference to", "Undefined symbols"];

/// Returns false for an indented line, on which a compiler quotes the source.
pub fn is_compilers_own(line: &str) -> bool {
    !line.starts_with([' ', '\t'])
}

pub fn is_error(line: &str) -> bool {
    is_compilers_own(line) && (has_any(line, &ERROR_SIGNS) || has_any(line, &LINKER_SIGNS))
}

/// Returns how far a failed build got: the line of the source that was mentioned last
/// before it failed. The linker comes after every line. Returns `None` if the error is not
/// about the source, as when the compiler does not know a flag.
pub fn first_error_line(messages: &str, source_name: &str) -> Option<usize> {
    if has_any(messages, &LINKER_SIGNS) {
        return Some(usize::MAX);
    }
    // rustc names the place on the line after the error.
    let lines = messages.lines().take(messages.lines().position(is_error)? + 2);
    lines.filter_map(|line| line_number(line, source_name)).last()
}

/// Finds the N in `NAME:N` or in Python's `NAME", line N`.
pub fn line_number(line: &str, source_name: &str) -> Option<usize> {
    let (before, after) = line.split_once(source_name)?;
    let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ', '"', '(']);
    let number =
        [":", "\", line ", ", line "].iter().find_map(|start| after.strip_prefix(start))?;
    number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_name)
}

/// With `-ansi`, gcc only warns of `void main`, but clang refuses it.
pub fn is_about_void_main(text: &str) -> bool {
    has_any(text, &["return type of 'main' is not 'int'", "'main' must return 'int'"])
}

/// gcc warns if `main` can end with no `return`. clang does so only for other functions, so
/// it gives one more such warning once `main` has been renamed.
pub fn main_lacks_return(messages: &str, with_main_renamed: &str) -> bool {
    let from_clang = |text: &str| text.matches("does not return a value").count();
    let from_gcc = |part: &str| part.starts_with("'main':") && part.contains("reaches end of non");
    messages.split(": In function ").any(from_gcc)
        || from_clang(with_main_renamed) > from_clang(messages)
}
