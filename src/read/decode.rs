//! Turns bytes into text: UTF-8 or UTF-16, with or without a byte order mark.
//!
//! The standard library does the decoding. A read can end in the middle of a
//! character, so the decoder keeps those last bytes for the next read.

use std::char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

impl Encoding {
    /// Without a byte order mark, UTF-16 is known by the zero byte in an ASCII character.
    fn of(first_bytes: &[u8]) -> Encoding {
        match first_bytes {
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        }
    }
}

#[derive(Default)]
pub struct Decoder {
    encoding: Encoding,
    /// Bytes that have been read but not yet decoded.
    pending: Vec<u8>,
}

impl Decoder {
    /// Returns true if the next bytes are ASCII text, which needs no decoding.
    pub fn can_skip(&mut self, bytes: &[u8]) -> bool {
        if self.encoding == Encoding::Unknown && self.pending.is_empty() && bytes.len() > 1 {
            self.encoding = Encoding::of(bytes);
        }
        self.encoding == Encoding::Utf8 && self.pending.is_empty() && bytes.is_ascii()
    }

    /// Decodes the next bytes of a file. An empty slice means that the file has ended.
    pub fn decode(&mut self, bytes: &[u8], mut emit: impl FnMut(char)) {
        let at_end = bytes.is_empty();
        self.pending.extend_from_slice(bytes);
        if self.encoding == Encoding::Unknown {
            if self.pending.len() == 1 && !at_end {
                return;
            }
            self.encoding = Encoding::of(&self.pending);
        }
        let used = match self.encoding {
            Encoding::Utf16 { big_endian } => decode_utf16(&self.pending, big_endian, &mut emit),
            _ => decode_utf8(&self.pending, &mut emit),
        };
        self.pending.drain(..used);
        if at_end && !std::mem::take(&mut self.pending).is_empty() {
            emit(REPLACEMENT_CHARACTER);
        }
    }
}

/// Returns the text of a whole file, without its byte order mark.
pub fn decode_all(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    for piece in bytes.chunks(1 << 16).chain([&[][..]]) {
        decoder.decode(piece, |character| text.push(character));
    }
    text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text)
}

/// Replaces a web page's spaces and line ends with ordinary ones, and drops invisible marks.
pub fn plain(character: char) -> Option<char> {
    match character {
        '\0'..='\x7f' => Some(character),
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// Returns the number of bytes used, which leaves out an unfinished last character.
fn decode_utf8(bytes: &[u8], emit: &mut impl FnMut(char)) -> usize {
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        chunk.valid().chars().for_each(&mut *emit);
        used += chunk.valid().len();
        match chunk.invalid() {
            [] => {}
            // A lone 0xA0 is the no-break space of Latin-1 and Windows-1252.
            [0xa0] => emit('\u{a0}'),
            last if used + last.len() == bytes.len() => break,
            _ => emit(REPLACEMENT_CHARACTER),
        }
        used += chunk.invalid().len();
    }
    used
}

/// Returns the number of bytes used, which leaves out an unfinished last character.
fn decode_utf16(bytes: &[u8], big_endian: bool, emit: &mut impl FnMut(char)) -> usize {
    let unit = |pair: &[u8]| match big_endian {
        true => u16::from_be_bytes([pair[0], pair[1]]),
        false => u16::from_le_bytes([pair[0], pair[1]]),
    };
    let units = bytes.chunks_exact(2).map(unit);
    let ends_in_half_a_pair = matches!(units.clone().next_back(), Some(0xd800..=0xdbff));
    let count = units.len() - usize::from(ends_in_half_a_pair);
    for character in char::decode_utf16(units.take(count)) {
        emit(character.unwrap_or(REPLACEMENT_CHARACTER));
    }
    2 * count
}
