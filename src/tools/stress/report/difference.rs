//! Shows where an output differs from the answer.

use crate::tools::stress::compare::{is_hidden, Fault};
use crate::tools::stress::search::Finding;
use crate::tools::text::{escape_controls, same_letters, shorten, without_spacing};
use crate::tools::wrap::COLUMNS;

/// The number of characters shown of a line. No line of a legal input's answer has more.
const LINE_LENGTH: usize = 65;
/// Longer outputs are never put side by side.
const MOST_LINES: usize = 200;
const KEY: &str = "· is a space";

/// Uses at most `rows` lines below its heading.
pub fn difference(finding: &Finding, rows: usize) -> String {
    let (expected, judged) = (finding.shown().expected.as_bytes(), &finding.judged);
    // Other text has its own part of the report, and here it would only shift the lines.
    let hides_other_text = !finding.fault.is_format() && judged.comparison.other_text.is_some();
    let actual =
        if hides_other_text { judged.comparison.content.as_bytes() } else { &judged.run.stdout };
    let mut right = without_spacing(expected);
    let text = match finding.fault {
        // After a crash or a hang, what is missing may only have been left in a buffer.
        Fault::Crash(_) | Fault::Runaway | Fault::ExitStatus => {
            let is_start_of_answer = without_spacing(actual).all(|byte| right.next() == Some(byte));
            first_difference(expected, actual).filter(|_| !is_start_of_answer)
        }
        _ => {
            let title = if hides_other_text { "actual, without its other text" } else { "actual" };
            side_by_side(expected, actual, title, rows)
                .or_else(|| first_difference(expected, actual))
        }
    };
    text.unwrap_or_default()
}

struct Row {
    left: String,
    right: String,
    differs: bool,
}

/// Leaves out the paragraphs, such as boards, that are the same on both sides. If that is
/// still too long, shows only the rows that differ. Returns `None` if those do not fit.
fn side_by_side(expected: &[u8], actual: &[u8], title: &str, most_rows: usize) -> Option<String> {
    let all = all_rows(expected, actual)?;
    let paragraphs = all.split_inclusive(|row| row.left == "\\n");
    let mut rows: Vec<&Row> =
        paragraphs.filter(|rows| rows.iter().any(|row| row.differs)).flatten().collect();
    if rows.len() > most_rows {
        rows.retain(|row| row.differs);
    }
    let width = rows.iter().map(|row| row.left.chars().count()).max()?.max("expected".len());
    let heading = |key: &str| format!("  {:width$}   {title} ({key})\n", "expected");
    let longer = heading(&format!("{KEY}; equal lines are left out"));
    let needs_longer = rows.len() < all.len() && longer.chars().count() <= COLUMNS;
    let mut text = if needs_longer { longer } else { heading(KEY) };
    for Row { left, right, differs } in &rows {
        let mark = if *differs { '>' } else { ' ' };
        text += format!("{mark} {left:width$}   {right}").trim_end();
        text.push('\n');
    }
    let fits = rows.len() <= most_rows && text.lines().all(|line| line.chars().count() <= COLUMNS);
    fits.then_some(text)
}

fn all_rows(expected: &[u8], actual: &[u8]) -> Option<Vec<Row>> {
    let [left, right] =
        [expected, actual].map(|text| Vec::from_iter(lines(text).take(MOST_LINES + 1)));
    let height = left.len().max(right.len());
    if height > MOST_LINES || right.is_empty() {
        return None;
    }
    // Spacing and letter case are marked only if nothing else differs.
    let only_format = same_letters(expected, actual);
    let row = |at: usize| {
        let [one, other] = [&left, &right].map(|lines| lines.get(at).copied().unwrap_or_default());
        let differs = if only_format { one != other } else { !same_letters(one, other) };
        let [left, right] =
            [one, other].map(|line| if line.is_empty() { String::new() } else { marked_up(line) });
        Row { left, right, differs }
    };
    Some((0..height).map(row).collect())
}

/// Shows the first line that differs in more than format, or else the first that differs.
fn first_difference(expected: &[u8], actual: &[u8]) -> Option<String> {
    let any = first_pair(expected, actual, |_| true, |one, other| one == other)?;
    let has_text = |line: &[u8]| !line.trim_ascii().is_empty();
    let in_text = first_pair(expected, actual, has_text, |one, other| same_letters(one, other));
    let pair = in_text.filter(|_| !same_letters(expected, actual)).unwrap_or(any);
    let aside = if pair == any { "" } else { " in more than format" };
    let (number, [expected, actual]) = (pair.0, pair.1.map(marked_up));
    let heading = format!("First difference{aside}, at line {number} ({KEY}):");
    Some(format!("{heading}\n  expected  {expected}\n  actual    {actual}\n"))
}

/// Skips the lines that `counts` rejects, and returns the first pair that is not the same,
/// with its line number in the actual output. Past the end of an output, a line is empty.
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

/// Makes spaces, line ends and hidden characters visible. Text in any script stays text.
fn marked_up(line: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in line[..line.len().min(5 * LINE_LENGTH)].utf8_chunks() {
        for character in escape_controls(chunk.valid()).chars() {
            match character {
                ' ' => shown.push('·'),
                _ if is_hidden(character) => shown.extend(character.escape_unicode()),
                _ => shown.push(character),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    match line {
        [] => "(end of output)".into(),
        _ if shown.chars().count() > LINE_LENGTH + 2 => shorten(&shown, LINE_LENGTH),
        [.., b'\n'] => shown,
        _ => shown + " (no newline)",
    }
}
