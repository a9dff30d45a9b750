//! Turns bytes into characters: UTF-8 or UTF-16, with or without a byte order mark.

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
    /// With no byte order mark, UTF-16 shows by the zero in an ASCII character.
    fn of(opening: &[u8]) -> Encoding {
        match opening {
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        }
    }
}

#[derive(Default)]
pub struct Decoder {
    encoding: Encoding,
    /// Read, but not yet decoded: the start of a character.
    raw: Vec<u8>,
}

impl Decoder {
    /// Whether the next bytes are plain text as they stand.
    pub fn can_skip(&mut self, bytes: &[u8]) -> bool {
        if self.encoding == Encoding::Unknown && self.raw.is_empty() && bytes.len() > 1 {
            self.encoding = Encoding::of(bytes);
        }
        self.encoding == Encoding::Utf8 && self.raw.is_empty() && bytes.is_ascii()
    }

    /// Takes the next bytes of a file, or none at its end.
    pub fn decode(&mut self, bytes: &[u8], mut emit: impl FnMut(char)) {
        self.raw.extend_from_slice(bytes);
        if self.encoding == Encoding::Unknown {
            if self.raw.len() == 1 && !bytes.is_empty() {
                return;
            }
            self.encoding = Encoding::of(&self.raw);
        }
        let mut used = 0;
        while let Some((character, length)) = match self.encoding {
            Encoding::Utf16 { big_endian } => first_utf16(&self.raw[used..], big_endian),
            _ => first_utf8(&self.raw[used..]),
        } {
            used += length;
            emit(character);
        }
        self.raw.drain(..used);
        if bytes.is_empty() && !std::mem::take(&mut self.raw).is_empty() {
            emit(REPLACEMENT_CHARACTER);
        }
    }
}

/// A whole file's text, less its byte order mark.
pub fn decode_all(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    for piece in bytes.chunks(1 << 16).chain([&[][..]]) {
        decoder.decode(piece, |character| text.push(character));
    }
    text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text)
}

/// The ordinary form of a web page's spaces and line ends. Invisible marks have none.
pub fn plain(character: char) -> Option<char> {
    match character {
        '\0'..='\x7f' => Some(character),
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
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
    let pair = *bytes.first_chunk()?;
    let unit = if big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) };
    Some((char::from_u32(unit.into()).unwrap_or(REPLACEMENT_CHARACTER), 2))
}
