//! Compares text loosely, and makes other people's text safe to show.

/// The number of characters that a quotation may have.
const QUOTE_LENGTH: usize = 48;

/// Escapes the characters that a terminal would obey instead of showing. File names and
/// other programs' output reach the terminal only through this function.
pub fn escape_controls(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\0'..='\x1f' | '\x7f' => safe += &(character as u8).escape_ascii().to_string(),
            // These are more controls, and the marks that reverse the direction of text.
            '\u{80}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                safe.extend(character.escape_unicode());
            }
            _ => safe.push(character),
        }
    }
    safe
}

/// Keeps the first `length` characters, and marks a cut with three dots.
pub fn shorten(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// Puts a line in quotation marks, shortened and escaped.
pub fn quote_text(line: &str) -> String {
    format!("\"{}\"", escape_controls(&shorten(line.trim_end(), QUOTE_LENGTH)))
}

pub fn has_text(line: &str) -> bool {
    !line.trim_ascii().is_empty()
}

pub fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

pub fn lines_with_text(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| has_text(line))
}

pub fn without_spacing(text: &[u8]) -> impl Iterator<Item = u8> + '_ {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace())
}

pub fn same_but_for_spacing(one: &[u8], other: &[u8]) -> bool {
    without_spacing(one).eq(without_spacing(other))
}

/// Returns true if two texts differ only in spacing and letter case.
pub fn same_letters(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> bool {
    let (one, other) = (one.as_ref(), other.as_ref());
    let letters = |text| without_spacing(text).map(|byte| byte.to_ascii_lowercase());
    one == other || letters(one).eq(letters(other))
}

/// Returns true if `line` and `right` have the same letters and the same signed numbers.
/// Long wording may also be misspelt, if two thirds of it agree at its start and its end.
pub fn is_nearly(line: &str, right: &str) -> bool {
    /// A text with fewer letters than this may be data, in which every letter counts.
    const SHORTEST_WORDING: usize = 6;
    fn numbers(text: &str) -> impl Iterator<Item = &str> {
        let pieces = text.split(|c| !matches!(c, '0'..='9' | '-' | '+'));
        pieces.filter(|piece| piece.contains(char::is_numeric))
    }
    let [one, other] = [line, right]
        .map(|text| Vec::from_iter(text.to_lowercase().chars().filter(|c| c.is_alphabetic())));
    let same_start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let same_end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let longest = one.len().max(other.len());
    let is_slip = other.len() >= SHORTEST_WORDING && 3 * (same_start + same_end) >= 2 * longest;
    (one == other || is_slip) && numbers(line).eq(numbers(right))
}

/// Writes a count with its noun, as in "1 file" and "2 files".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
