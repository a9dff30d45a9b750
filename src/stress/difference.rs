//! Finds where two outputs part, shows it, and names a fault of layout.

use super::verdict::same_but_for_spacing;

/// How many bytes of a line are shown: more than any right line has.
const SHOWN: usize = 80;

/// Each line has its line end, if it had one. Past the end of an output it is empty.
#[derive(Clone, Copy, PartialEq)]
pub struct Difference<'a> {
    /// The line's number in the actual output.
    pub line: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl<'a> Difference<'a> {
    pub fn first(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        pair_up(lines(expected), lines(actual)).find(|at| at.expected != at.actual)
    }

    /// The first difference that is more than spacing or empty lines.
    pub fn first_in_text(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        let has_text = |(_, line): &(usize, &[u8])| !line.trim_ascii().is_empty();
        pair_up(lines(expected).filter(has_text), lines(actual).filter(has_text))
            .find(|at| !same_but_for_spacing(at.expected, at.actual))
    }

    pub fn show(&self) -> String {
        format!("  expected  {}\n  actual    {}\n", visible(self.expected), visible(self.actual))
    }

    /// The cause, where only spacing differs. `unit` is what an answer is made of.
    pub fn layout_fault(&self, unit: &str) -> Option<String> {
        let (expected, actual) = (self.expected, self.actual);
        let same_start = expected.trim_ascii_end() == actual.trim_ascii_end();
        Some(match (expected, actual) {
            (_, [.., b'\r', b'\n']) => "Lines must end in LF, not in CRLF.".into(),
            ([], _) => format!("There is an extra empty line after the last {unit}."),
            (b"\n", _) if !same_start => format!("An empty line is missing between {unit}s."),
            (_, b"\n") => "There is an extra empty line.".into(),
            _ if !same_start => return None,
            _ if !actual.ends_with(b"\n") => "The last line has no newline.".into(),
            _ if actual.len() > expected.len() => "The line has an extra trailing space.".into(),
            _ => "The line's trailing spaces are missing; they are part of the answer.".into(),
        })
    }

    /// The cause of a wrong answer, where it is evident whatever the problem.
    pub fn text_fault(&self) -> Option<String> {
        let cause = match (self.expected, self.actual) {
            (_, []) if self.line == 1 => "The program printed nothing.",
            (_, []) => "The output stops early.",
            (_, actual) if actual.contains(&0) => {
                "The output has a NUL byte, which a terminal hides."
            }
            ([], _) => "The output goes on after the answer is complete.",
            (one, other) if one.eq_ignore_ascii_case(other) => "Only the letter case differs.",
            _ => return None,
        };
        Some(cause.into())
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).zip(text.split_inclusive(|&byte| byte == b'\n'))
}

fn pair_up<'a>(
    mut expected: impl Iterator<Item = (usize, &'a [u8])>,
    mut actual: impl Iterator<Item = (usize, &'a [u8])>,
) -> impl Iterator<Item = Difference<'a>> {
    let mut line = 0;
    std::iter::from_fn(move || {
        let (expected, actual) = (expected.next(), actual.next());
        expected.or(actual)?;
        line = actual.map_or(line + 1, |(number, _)| number);
        let text = |line: Option<(usize, &'a [u8])>| line.unwrap_or_default().1;
        Some(Difference { line, expected: text(expected), actual: text(actual) })
    })
}

fn visible(line: &[u8]) -> String {
    let shown = line[..line.len().min(SHOWN)].escape_ascii().to_string().replace(' ', "·");
    match line {
        [] => "(end of output)".into(),
        _ if line.len() > SHOWN => shown + "...",
        [.., b'\n'] => shown,
        _ => shown + " (no newline)",
    }
}
