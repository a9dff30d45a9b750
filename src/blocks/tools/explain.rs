//! Names the mistake behind a wrong answer, where it is evident.

use super::case::Case;

/// A command that does nothing survives shrinking only if the program trips on it.
pub fn explain(input: &str, _expected: &str, _actual: &str) -> Option<String> {
    let case = Case::parse(input);
    let (&last, earlier) = case.commands.split_last()?;
    let reason =
        if last.a == last.b { "a and b are the same block" } else { "its blocks share a stack" };
    let ignored = !case.world_after(earlier.len()).step(last);
    ignored.then(|| format!("Note that \"{last}\" must do nothing at all: {reason}."))
}
