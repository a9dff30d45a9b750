//! Reads a file's lines exactly as they are stored, for the validators.

use crate::read::{Error, Message, Result, WARNINGS_SHOWN};
use std::io::{BufReader, Bytes, Read};

/// A line is cut off here, which is too long for any validator to accept.
const LINE_LIMIT: usize = 80;

pub struct ExactLines<'a> {
    bytes: Bytes<BufReader<Box<dyn Read + 'a>>>,
    number: u64,
    /// The first few warnings, about things that are legal but unwise.
    pub warnings: Vec<Message>,
}

impl<'a> ExactLines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let source: Box<dyn Read> = Box::new(source);
        ExactLines { bytes: BufReader::new(source).bytes(), number: 0, warnings: Vec::new() }
    }

    /// Returns the next line, which must be printable ASCII, not empty, and ended by LF.
    pub fn next(&mut self, expected: &str) -> Result<String> {
        self.next_after(b"", expected)
    }

    /// Like `next`, but leaves out any number of `skipped` bytes at the start of the line.
    pub fn next_after(&mut self, skipped: &[u8], expected: &str) -> Result<String> {
        self.number += 1;
        let mut line = String::new();
        let mut empty = true;
        while line.len() < LINE_LIMIT {
            match self.byte()? {
                Some(b'\n') if empty => {
                    return self.fault(format!("empty line, expected {expected}"))
                }
                Some(b'\n') => break,
                Some(byte) if line.is_empty() && skipped.contains(&byte) => {}
                Some(byte @ b' '..=b'~') => line.push(byte.into()),
                Some(byte) => return self.fault(describe(byte, self.number == 1 && empty)),
                None if empty => return self.fault(format!("the file ends, expected {expected}")),
                None => return self.fault("the last line has no line end"),
            }
            empty = false;
        }
        Ok(line)
    }

    /// Checks that nothing follows the terminator.
    pub fn finish(&mut self, terminator: &str) -> Result<()> {
        self.number += 1;
        let extra = match self.byte()? {
            None => return Ok(()),
            Some(b'\n') => "empty line",
            Some(_) => "more text",
        };
        self.fault(format!("{extra} after {terminator:?}, which must be the last line"))
    }

    /// Returns an error about the line that was read last.
    pub fn fault<T>(&self, text: impl Into<String>) -> Result<T> {
        Err(Error::BadInput(Message { line: self.number, text: text.into() }))
    }

    pub fn warn(&mut self, text: &str) {
        if (self.warnings.len() as u64) < WARNINGS_SHOWN {
            self.warnings.push(Message { line: self.number, text: text.into() });
        }
    }

    fn byte(&mut self) -> Result<Option<u8>> {
        self.bytes.next().transpose().map_err(Error::Read)
    }
}

/// Returns a file in which every line ends with LF, even the last one.
pub fn with_exact_line_ends(file: &[u8]) -> Vec<u8> {
    let mut corrected = Vec::new();
    for line in file.split_inclusive(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        corrected.extend(line.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }));
        corrected.push(b'\n');
    }
    corrected
}

fn describe(byte: u8, starts_file: bool) -> String {
    match byte {
        b'\r' => "carriage return (CR or CRLF line end): save the file with LF line ends".into(),
        b'\t' => "tab character: only spaces are allowed".into(),
        0x1a => "Ctrl-Z, an old end-of-file mark: delete it".into(),
        0xef if starts_file => {
            "byte order mark (BOM) or other non-ASCII text: save as ASCII".into()
        }
        0xfe | 0xff if starts_file => "the file is UTF-16: save it as ASCII".into(),
        0x80.. => format!("byte {byte:#04x} is not ASCII: a no-break space from a web page?"),
        _ => format!("control character {byte:#04x}"),
    }
}
