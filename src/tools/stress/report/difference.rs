//! Shows the answer and the output side by side, and marks the lines that differ.

use crate::tools::stress::compare::{is_hidden, Fault};
use crate::tools::stress::finding::Finding;
use crate::tools::text::{escape_controls, same_letters, shorten, without_spacing};
use crate::tools::wrap::COLUMNS;

/// If two lines agree for longer than this, only the last `CONTEXT` bytes of that are shown.
const LONGEST_SHARED_START: usize = 24;
const CONTEXT: usize = 16;

struct Row<'a> {
    /// The number of the line in the output.
    number: usize,
    expected_number: usize,
    /// Past the end of a text, its line is empty.
    expected: &'a [u8],
    actual: &'a [u8],
    differs: bool,
}

/// If there are more than `most_rows` lines, shows only those that differ, and the one
/// before them. Returns nothing if the output is not at fault.
pub fn difference(finding: &Finding, most_rows: usize) -> String {
    let (fault, judged) = (&finding.fault, &finding.judged);
    // Other text is a fault of its own, and here it would only shift the lines.
    let hides_other_text = judged.comparison.other_text.is_some()
        && !matches!(fault, Fault::OtherText | Fault::HiddenCharacter);
    let (actual, title) = match hides_other_text {
        true => (judged.comparison.content.as_bytes(), "actual, without its other text"),
        false => (&judged.run.stdout[..], "actual (· is a space)"),
    };
    let expected = finding.shown().expected.as_bytes();
    // After a crash or a hang, what is missing may only have been left in a buffer.
    let is_unfinished = matches!(fault, Fault::Crash(_) | Fault::Runaway);
    let mut right = without_spacing(expected);
    if *fault == Fault::ExitStatus
        || is_unfinished && without_spacing(actual).all(|byte| right.next() == Some(byte))
    {
        return String::new();
    }
    let all = rows(expected, actual, fault.is_format())
        .take_while(|row| !(is_unfinished && row.actual.is_empty()));
    let mut shown = with_gaps(all.clone().take(most_rows + 1));
    if shown.len() > most_rows {
        let first = all.clone().position(|row| row.differs).unwrap_or(0);
        let mut rest = all.skip(first.saturating_sub(1));
        let before = rest.next();
        shown = with_gaps(before.into_iter().chain(rest.filter(|row| row.differs).take(most_rows)));
    }
    let more = if shown.len() > most_rows { "  (more lines differ)\n" } else { "" };
    shown.truncate(most_rows);
    table(&shown, title) + more
}

/// Puts `None` between two rows wherever a line of either text is left out.
fn with_gaps<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Option<Row<'a>>> {
    let mut shown: Vec<Option<Row>> = Vec::new();
    for row in rows {
        if let Some(Some(last)) = shown.last() {
            if row.number > last.number + 1 || row.expected_number > last.expected_number + 1 {
                shown.push(None);
            }
        }
        shown.push(Some(row));
    }
    shown
}

/// Pairs the lines. For a fault of content, a difference in format alone is passed over.
fn rows<'a>(
    expected: &'a [u8],
    actual: &'a [u8],
    is_format: bool,
) -> impl Iterator<Item = Row<'a>> + Clone {
    let same: fn(&[u8], &[u8]) -> bool = if is_format {
        |one, other| one == other
    } else if same_letters(expected, actual) {
        // Here it is the spacing inside a line that changes the content.
        |one, other| one.trim_ascii_end().eq_ignore_ascii_case(other.trim_ascii_end())
    } else {
        |one, other| same_letters(one, other)
    };
    let [mut left, mut right] = [expected, actual].map(|text| {
        let lines = text.split_inclusive(|&byte| byte == b'\n').zip(1..);
        lines.filter(move |(line, _)| is_format || !line.trim_ascii().is_empty())
    });
    let (mut number, mut expected_number) = (0, 0);
    std::iter::from_fn(move || {
        let (one, other) = (left.next(), right.next());
        one.or(other)?;
        let step = one.map_or(1, |(_, next_number)| next_number - expected_number);
        expected_number += step;
        // Past the end of the output, the numbers go on as if the rest had been printed.
        number = other.map_or(number + step, |(_, number)| number);
        let [expected, actual] = [one, other].map(|line| line.unwrap_or_default().0);
        Some(Row { number, expected_number, expected, actual, differs: !same(expected, actual) })
    })
}

fn table(shown: &[Option<Row>], title: &str) -> String {
    let rows = || shown.iter().flatten();
    let widest =
        |side: usize| rows().map(|row| cells(row)[side].chars().count()).max().unwrap_or(0);
    let digits = rows().last().map_or(0, |row| row.number.to_string().len()).max("line".len());
    // The two columns share the room, and one may use what the other leaves.
    let room = COLUMNS - digits - ">      ".len();
    let left = widest(0).min(room - widest(1).min(room / 2)).max("expected".len());
    let fit = |cell: &str, width| match cell.chars().count() > width {
        true => shorten(cell, width - "...".len()),
        false => cell.into(),
    };
    let mut text = format!("  {:>digits$}  {:left$}   {title}\n", "line", "expected");
    for row in shown {
        let Some(row) = row else {
            text += &format!("  {:>digits$}\n", "...");
            continue;
        };
        let (mark, [expected, actual]) = (if row.differs { '>' } else { ' ' }, cells(row));
        let (expected, actual) = (fit(&expected, left), fit(&actual, room - left));
        text += &format!("{mark} {:digits$}  {expected:left$}   {actual}\n", row.number);
    }
    text
}

/// Long lines are shown from shortly before the place where they part.
fn cells(row: &Row) -> [String; 2] {
    let shared =
        row.expected.iter().zip(row.actual).take_while(|(one, other)| one == other).count();
    [row.expected, row.actual].map(|line| match line {
        [] => "(end of output)".into(),
        _ if row.differs && shared > LONGEST_SHARED_START => {
            format!("...{}", marked_up(&line[shared - CONTEXT..]))
        }
        _ => marked_up(line),
    })
}

/// Makes spaces, line ends and hidden characters visible. Text in any script stays text.
fn marked_up(line: &[u8]) -> String {
    let mut shown = String::new();
    // A character has at most four bytes, so this is more than fits on the screen.
    for chunk in line[..line.len().min(4 * COLUMNS)].utf8_chunks() {
        for character in escape_controls(chunk.valid()).chars() {
            match character {
                ' ' => shown.push('·'),
                _ if is_hidden(character) => shown.extend(character.escape_unicode()),
                _ => shown.push(character),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown + if line.ends_with(b"\n") { "" } else { " (no newline)" }
}
