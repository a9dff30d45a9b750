//! Shows where an output parts from the answer.

use super::verdict::same_but_for_spacing;
use crate::support::wrap::COLUMNS;

/// How many bytes of a line are shown: more than any line of a legal input's answer has.
const SHOWN: usize = 66;
const KEY: &str = "(· is a space)";

/// Both outputs whole, if they fit in `rows` lines and the width of the screen.
pub fn side_by_side(expected: &[u8], actual: &[u8], rows: usize) -> Option<String> {
    let [left, right] =
        [expected, actual].map(|text| lines(text).take(rows + 1).collect::<Vec<_>>());
    let cell =
        |lines: &[&[u8]], row: usize| lines.get(row).map_or(String::new(), |line| marked_up(line));
    let height = left.len().max(right.len());
    let widest = |lines| (0..height).map(|row| cell(lines, row).chars().count()).max().unwrap_or(0);
    let width = widest(&left).max("expected".len());
    if height > rows || right.is_empty() || 2 + width + 3 + widest(&right) > COLUMNS {
        return None;
    }
    // Spacing is the lesser fault, so it is marked only if there is no other.
    let only_spacing = same_but_for_spacing(expected, actual);
    let mut text = format!("  {:width$}   actual {KEY}\n", "expected");
    for row in 0..height {
        let [one, other] = [&left, &right].map(|lines| lines.get(row).copied().unwrap_or_default());
        let differs = if only_spacing { one != other } else { !same_but_for_spacing(one, other) };
        let mark = if differs { '>' } else { ' ' };
        text += format!("{mark} {:width$}   {}", cell(&left, row), cell(&right, row)).trim_end();
        text.push('\n');
    }
    Some(text)
}

/// The first line that differs in more than spacing, or else the first that differs.
pub fn first_difference(expected: &[u8], actual: &[u8]) -> Option<String> {
    let any = first_pair(expected, actual, |_| true, |one, other| one == other)?;
    let has_text = |line: &[u8]| !line.trim_ascii().is_empty();
    let in_text = first_pair(expected, actual, has_text, same_but_for_spacing);
    let pair = in_text.filter(|_| !same_but_for_spacing(expected, actual)).unwrap_or(any);
    let aside = if pair == any { "" } else { " in more than spacing" };
    let (number, [expected, actual]) = (pair.0, pair.1.map(marked_up));
    let heading = format!("First difference{aside}, at line {number} {KEY}:");
    Some(format!("{heading}\n  expected  {expected}\n  actual    {actual}\n"))
}

/// Among the lines that count, the first two that are not the same, and the
/// actual one's number. Past the end of an output, a line is empty.
fn first_pair<'a>(
    expected: &'a [u8],
    actual: &'a [u8],
    counts: fn(&[u8]) -> bool,
    same: fn(&[u8], &[u8]) -> bool,
) -> Option<(usize, [&'a [u8]; 2])> {
    let mut expected = lines(expected).filter(|line| counts(line));
    let mut actual = (1..).zip(lines(actual)).filter(|(_, line)| counts(line));
    let mut number = 0;
    loop {
        let (one, other) = (expected.next(), actual.next());
        one.or(other.map(|(_, line)| line))?;
        number = other.map_or(number + 1, |(number, _)| number);
        let pair = [one.unwrap_or_default(), other.unwrap_or_default().1];
        if !same(pair[0], pair[1]) {
            return Some((number, pair));
        }
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn marked_up(line: &[u8]) -> String {
    let shown = line[..line.len().min(SHOWN)].escape_ascii().to_string().replace(' ', "·");
    match line {
        [] => "(end of output)".into(),
        _ if shown.chars().count() > SHOWN + 1 || line.len() > SHOWN => {
            shown.chars().take(SHOWN - 1).chain("...".chars()).collect()
        }
        [.., b'\n'] => shown,
        _ => shown + " (no newline)",
    }
}
