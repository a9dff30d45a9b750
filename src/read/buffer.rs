//! Streams the input through one fixed buffer, so memory does not grow with it.
//!
//! A parser takes well-formed text in bulk from `rest`, and everything else a
//! byte at a time from `peek`. Either way it sees every line end as `\n`.

use std::fmt::Display;
use std::io::{self, Read};

const BUFFER_SIZE: usize = 64 * 1024;
const CTRL_Z: u8 = 0x1a;
/// Warnings after this many are only counted.
pub const WARNINGS_SHOWN: u64 = 10;
/// How many bytes of the input a message quotes.
pub const QUOTE_LIMIT: usize = 32;

/// What an error or a warning says about one line of the input.
#[derive(Debug)]
pub struct Message {
    pub line: u64,
    pub text: String,
}

#[derive(Debug)]
pub enum Error {
    BadInput(Message),
    Read(io::Error),
    Write(io::Error),
}

/// `Input` does all the reading, so any other I/O error comes from a write.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Write(error)
    }
}

pub type Result<T> = std::result::Result<T, Error>;

pub struct Input<'a> {
    source: &'a mut dyn Read,
    /// `buffer[start..end]` has been read but not yet parsed.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    source_ended: bool,
    after_cr: bool,
    newlines_read: u64,
    last_line_with_text: u64,
    /// A person is typing, and should not be kept waiting after the last word.
    pub interactive: bool,
    pub on_warning: Option<&'a dyn Fn(Message)>,
    pub warnings: u64,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Read) -> Input<'a> {
        Input {
            source,
            buffer: vec![0; BUFFER_SIZE],
            start: 0,
            end: 0,
            source_ended: false,
            after_cr: false,
            newlines_read: 0,
            last_line_with_text: 1,
            interactive: false,
            on_warning: None,
            warnings: 0,
        }
    }

    /// The bytes at hand. They may stop anywhere, even inside a word.
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn advance(&mut self, count: usize) {
        self.start += count;
    }

    /// The next byte, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>> {
        match self.rest().first() {
            Some(&byte) if byte != CTRL_Z => Ok(Some(byte)),
            _ => self.wait_for_byte(),
        }
    }

    /// Skips spaces and line ends, then peeks.
    #[inline]
    pub fn skip_whitespace(&mut self) -> Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(byte) if is_whitespace(byte) => self.advance(1),
                other => return Ok(other),
            }
        }
    }

    pub fn error(&self, found: &str, expected: &str) -> Error {
        Error::BadInput(self.message(format!("found {found}, expected {expected}")))
    }

    pub fn warn(&mut self, text: impl Display) {
        self.warnings += 1;
        match self.on_warning {
            Some(show) if self.warnings <= WARNINGS_SHOWN => show(self.message(text.to_string())),
            _ => {}
        }
    }

    /// At the end of the input, the line to blame is the last one with text.
    fn message(&self, text: String) -> Message {
        let line = 1 + self.newlines_read - count(self.rest(), b'\n');
        let line = line.min(self.last_line_with_text);
        Message { line, text }
    }

    /// Old editors close a file with Ctrl-Z. It is the end only if no text follows.
    #[cold]
    fn wait_for_byte(&mut self) -> Result<Option<u8>> {
        while matches!(self.rest(), [] | [CTRL_Z, ..])
            && !self.rest().iter().any(|&byte| is_text(byte))
            && self.rest().len() < BUFFER_SIZE
        {
            if self.source_ended {
                return Ok(None);
            }
            self.read_more()?;
        }
        Ok(Some(self.rest()[0]))
    }

    fn read_more(&mut self) -> Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;

        let free = &mut self.buffer[self.end..];
        let mut size = match self.source.read(free) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(Error::Read)?,
        };
        self.source_ended = size == 0;
        if self.after_cr || count(&free[..size], b'\r') > 0 {
            size = unify_line_ends(&mut free[..size], &mut self.after_cr);
        }
        let fresh = &free[..size];
        self.end += size;
        self.newlines_read += count(fresh, b'\n');
        if let Some(last) = fresh.iter().rposition(|&byte| is_text(byte)) {
            self.last_line_with_text = 1 + self.newlines_read - count(&fresh[last..], b'\n');
        }
        Ok(())
    }
}

/// Rewrites CRLF and CR as LF, in place, and returns the new length.
fn unify_line_ends(bytes: &mut [u8], after_cr: &mut bool) -> usize {
    let mut kept = 0;
    for i in 0..bytes.len() {
        let byte = bytes[i];
        bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
        kept += usize::from(!(*after_cr & (byte == b'\n')));
        *after_cr = byte == b'\r';
    }
    kept
}

/// Sums in runs short enough for a `u8`, which the compiler does many at a time.
fn count(bytes: &[u8], wanted: u8) -> u64 {
    let in_run = |run: &[u8]| run.iter().map(|&b| u8::from(b == wanted)).sum::<u8>();
    bytes.chunks(224).map(|run| u64::from(in_run(run))).sum()
}

pub fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn is_text(byte: u8) -> bool {
    !is_whitespace(byte) && byte != CTRL_Z
}

/// Makes input fit to show: cut short, with control characters escaped.
pub fn quote(bytes: &[u8]) -> String {
    let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(QUOTE_LIMIT)]);
    let more = if bytes.len() > QUOTE_LIMIT { "..." } else { "" };
    format!("{shown:?}{more}")
}
