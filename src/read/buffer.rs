//! Streams the input through one buffer, so memory does not grow with its length.
//!
//! A parser has two ways to read. Its fast path takes many well-formed bytes at
//! once from `rest`, and its slow path takes one byte at a time from `peek`. Both
//! see UTF-8 with ordinary spaces, however the file was saved.

use super::ascii::{is_line_end, is_whitespace};
use super::decode::{plain, Decoder};
use super::line_count::LineCount;
use super::message::{Error, Message, Result};
use std::fmt::Display;
use std::io::{self, Read};

/// The size of one read, and the furthest that a parser can look ahead.
const WINDOW: usize = 64 * 1024;
/// On some processors, a read to an address that is not aligned is five times slower.
const ALIGNMENT: usize = 64;
pub const CTRL_Z: u8 = 0x1a;
/// Warnings after this many are only counted.
pub const WARNINGS_SHOWN: u64 = 10;

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    source_ended: bool,
    decoder: Decoder,
    /// `buffer[start..end]` has been read but not yet parsed.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Counts the lines up to `buffer[counted]`.
    lines: LineCount,
    counted: usize,
    /// False during `without_waiting`.
    may_wait: bool,
    /// How many more bytes the source is known to hold, so that reading them cannot block.
    pub bytes_ready: u64,
    /// True if a person is typing, so the run should end right after the last word.
    pub interactive: bool,
    /// Called before each read, which may block, to flush the answers so far.
    pub before_read: Option<&'a dyn Fn() -> io::Result<()>>,
    pub on_warning: Option<&'a dyn Fn(Message)>,
    pub warnings: u64,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Input<'a> {
        Input {
            source: Box::new(source),
            source_ended: false,
            decoder: Decoder::default(),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            lines: LineCount::default(),
            counted: 0,
            may_wait: true,
            bytes_ready: u64::MAX,
            interactive: false,
            before_read: None,
            on_warning: None,
            warnings: 0,
        }
    }

    /// Returns the bytes that have been read but not parsed. They may end inside a word.
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn advance(&mut self, count: usize) {
        self.start += count;
    }

    /// Returns the next byte, or `None` at the end of the input. CR becomes LF, so CRLF
    /// looks like a line end and an empty line, which every parser skips.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>> {
        let byte = match self.rest().first() {
            Some(&byte) if byte != CTRL_Z => Some(byte),
            _ => self.wait_for_byte()?,
        };
        Ok(byte.map(|byte| if byte == b'\r' { b'\n' } else { byte }))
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

    /// Skips empty lines, then returns the next `count` non-empty lines without consuming them.
    pub fn lines_ahead(&mut self, count: usize) -> Result<Vec<&str>> {
        loop {
            let spaces = self.rest().iter().take_while(|&&byte| is_whitespace(byte)).count();
            let last_end = self.rest()[..spaces].iter().rposition(|&byte| is_line_end(byte));
            self.advance(last_end.map_or(0, |end| end + 1));
            let last = lines_with_text(self.window()).nth(count - 1);
            let is_whole = last.is_some_and(|line| line.last().copied().is_some_and(is_line_end));
            if is_whole || self.rest().len() >= WINDOW || !self.read_more()? {
                break;
            }
        }
        let lines = lines_with_text(self.window()).take(count);
        let texts = lines.filter_map(|line| Some(line.utf8_chunks().next()?.valid()));
        Ok(texts.map(without_ending).collect())
    }

    /// Runs `look` without blocking: the input seems to end where a read might have to wait.
    pub fn without_waiting<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.may_wait = false;
        let seen = look(self);
        self.may_wait = true;
        seen
    }

    /// Returns the line number of the last text that was consumed, for use in messages.
    pub fn line(&mut self) -> u64 {
        self.lines.add(&self.buffer[self.counted..self.start]);
        self.counted = self.start;
        self.lines.last_line_with_text()
    }

    pub fn error(&mut self, found: &str, expected: &str) -> Error {
        let text = format!("found {found}, expected {expected}");
        Error::BadInput(Message { line: self.line(), text })
    }

    pub fn warn(&mut self, text: impl Display) {
        let line = self.line();
        self.warn_at(line, text);
    }

    pub fn warn_at(&mut self, line: u64, text: impl Display) {
        self.warnings += 1;
        if let Some(show) = self.on_warning.filter(|_| self.warnings <= WARNINGS_SHOWN) {
            show(Message { line, text: text.to_string() });
        }
    }

    fn window(&self) -> &[u8] {
        &self.rest()[..self.rest().len().min(WINDOW)]
    }

    /// Old editors close a file with Ctrl-Z. It is the end only if no text follows.
    #[cold]
    fn wait_for_byte(&mut self) -> Result<Option<u8>> {
        while matches!(self.rest(), [] | [CTRL_Z, ..])
            && self.rest().len() < WINDOW
            && self.rest().iter().all(|&byte| byte == CTRL_Z || is_whitespace(byte))
        {
            if !self.read_more()? {
                return Ok(None);
            }
        }
        Ok(Some(self.rest()[0]))
    }

    /// Reads once from the source. Returns false if no more can be read.
    pub(super) fn read_more(&mut self) -> Result<bool> {
        if self.source_ended || !self.may_wait && self.bytes_ready == 0 {
            return Ok(false);
        }
        self.before_read.map_or(Ok(()), |show_answers| show_answers())?;
        self.line();
        let kept = self.end - self.start;
        self.buffer.resize(self.buffer.len().max(ALIGNMENT + kept + WINDOW), 0);
        let start = self.buffer[kept..].as_ptr().align_offset(ALIGNMENT) % ALIGNMENT;
        self.buffer.copy_within(self.start..self.end, start);
        (self.counted, self.start, self.end) = (start, start, start + kept);

        let free = &mut self.buffer[self.end..][..WINDOW];
        let size = match self.source.read(free) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            result => result.map_err(Error::Read)?,
        };
        self.source_ended = size == 0;
        self.bytes_ready = self.bytes_ready.saturating_sub(size as u64);
        if self.decoder.can_skip(&free[..size]) {
            self.end += size;
        } else {
            let mut text = String::with_capacity(size);
            self.decoder.decode(&free[..size], |character| text.extend(plain(character)));
            self.buffer.truncate(self.end);
            self.buffer.extend_from_slice(text.as_bytes());
            self.end = self.buffer.len();
        }
        Ok(true)
    }
}

/// Returns the non-empty lines, each with its line end if it has one.
fn lines_with_text(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let has_text = |line: &&[u8]| !line.iter().all(|&byte| is_whitespace(byte));
    bytes.split_inclusive(|&byte| is_line_end(byte)).filter(has_text)
}

/// Removes the line end from a line, and also a Ctrl-Z that closes the file.
fn without_ending(line: &str) -> &str {
    let text = line.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z.into());
    let ending = line[text.len()..].find(['\n', '\r', CTRL_Z.into()]);
    ending.map_or(line, |at| &line[..text.len() + at])
}
