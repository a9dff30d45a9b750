//! Turns a file as people save it into plain text: UTF-8 with ordinary spaces,
//! no byte order mark and no pasted heading. Every line keeps its number.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::VecDeque;
use std::io::{self, Read};

/// A first line longer than this is not a heading.
const HEADING_LIMIT: usize = 200;
/// The headings, with all but their letters left out.
const HEADINGS: [&str; 10] = [
    "input",
    "sampleinput",
    "inputsample",
    "exampleinput",
    "inputexample",
    "testinput",
    "输入",
    "样例输入",
    "输入样例",
    "範例輸入",
];

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(bool),
}

pub struct Text<R> {
    source: R,
    encoding: Encoding,
    /// Read, but not yet decoded: the start of a character.
    raw: Vec<u8>,
    /// The first line with text, held back until it is known not to be a heading.
    first_line: Option<String>,
    row_width: usize,
    ready: VecDeque<u8>,
    ended: bool,
}

impl<R: Read> Text<R> {
    /// A first line that fits in `row_width` is data, whatever it spells.
    pub fn new(source: R, row_width: usize) -> Text<R> {
        Text {
            source,
            encoding: Encoding::Unknown,
            raw: Vec::new(),
            first_line: Some(String::new()),
            row_width,
            ready: VecDeque::new(),
            ended: false,
        }
    }

    /// True while ASCII can go through untouched.
    fn is_idle(&self) -> bool {
        self.encoding == Encoding::Utf8 && self.raw.is_empty() && self.first_line.is_none()
    }

    fn decode(&mut self) {
        if self.encoding == Encoding::Unknown {
            self.encoding = match self.raw[..] {
                [0xff | 0xfe] if !self.ended => return,
                [0xff, 0xfe, ..] => Encoding::Utf16(false),
                [0xfe, 0xff, ..] => Encoding::Utf16(true),
                _ => Encoding::Utf8,
            };
        }
        let mut used = 0;
        while let Some((character, length)) = match self.encoding {
            Encoding::Utf16(big_endian) => first_utf16(&self.raw[used..], big_endian),
            _ => first_utf8(&self.raw[used..]),
        } {
            used += length;
            self.push(character);
        }
        self.raw.drain(..used);
        if self.ended {
            if !self.raw.is_empty() {
                self.push(REPLACEMENT_CHARACTER);
            }
            self.release_first_line();
        }
    }

    fn push(&mut self, character: char) {
        let character = match character {
            '\0'..='\x7f' => character,
            '\u{feff}' | '\u{200b}' | '\u{2060}' => return,
            '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            _ if character.is_whitespace() => ' ',
            _ => character,
        };
        match &mut self.first_line {
            Some(line) => {
                line.push(character);
                if matches!(character, '\n' | '\r') || line.len() > HEADING_LIMIT {
                    self.release_first_line();
                }
            }
            None if character.is_ascii() => self.ready.push_back(character as u8),
            None => self.ready.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }

    fn release_first_line(&mut self) {
        let Some(mut line) = self.first_line.take() else {
            return;
        };
        if line.trim().is_empty() {
            self.first_line = Some(String::new());
        } else if line.trim_end().len() > self.row_width && is_heading(&line) {
            // A space stays, so that the line ends on either side cannot join as CRLF.
            line.retain(char::is_whitespace);
            line.insert(0, ' ');
        }
        self.ready.extend(line.bytes());
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !self.ended && !buffer.is_empty() {
            let size = self.source.read(buffer)?;
            if self.is_idle() && buffer[..size].is_ascii() {
                return Ok(size);
            }
            self.ended = size == 0;
            self.raw.extend_from_slice(&buffer[..size]);
            self.decode();
        }
        self.ready.read(buffer)
    }
}

fn is_heading(line: &str) -> bool {
    let letters: String = line.chars().filter(|c| c.is_alphabetic()).collect();
    line.len() <= HEADING_LIMIT && HEADINGS.contains(&letters.to_lowercase().as_str())
}

/// The first character and its length, or `None` until all of it has been read.
fn first_utf8(bytes: &[u8]) -> Option<(char, usize)> {
    let lead = *bytes.first()?;
    // A lone 0xA0 is the no-break space of Latin-1 and Windows-1252.
    if lead.is_ascii() || lead == 0xa0 {
        return Some((char::from(lead), 1));
    }
    let length = (lead.leading_ones() as usize).min(bytes.len());
    match std::str::from_utf8(&bytes[..length]) {
        Ok(text) => Some((text.chars().next()?, length)),
        Err(error) => Some((REPLACEMENT_CHARACTER, error.error_len()?)),
    }
}

/// No valid input needs a surrogate pair, so each half becomes a replacement.
fn first_utf16(bytes: &[u8], big_endian: bool) -> Option<(char, usize)> {
    let pair = [*bytes.first()?, *bytes.get(1)?];
    let unit = match big_endian {
        true => u16::from_be_bytes(pair),
        false => u16::from_le_bytes(pair),
    };
    let character = char::from_u32(unit.into());
    Some((character.unwrap_or(REPLACEMENT_CHARACTER), 2))
}
