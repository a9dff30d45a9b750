//! What can go wrong in reading, and how a message shows the input.

use std::fmt::{self, Display};
use std::io;

/// How many bytes of the input a message quotes.
pub const QUOTE_LIMIT: usize = 32;

/// What an error or a warning says about one line of the input.
#[derive(Debug)]
pub struct Message {
    pub line: u64,
    pub text: String,
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.text)
    }
}

#[derive(Debug)]
pub enum Error {
    BadInput(Message),
    Read(io::Error),
    Write(io::Error),
}

/// A failed `lines()` and a failed write both give an `io::Error`. To tell them apart,
/// `Input` wraps a read error in a second `io::Error`, which is taken off here.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        error.downcast::<io::Error>().map_or_else(Error::Write, Error::Read)
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> io::Error {
        match error {
            Error::BadInput(message) => io::Error::other(message.to_string()),
            Error::Read(error) => io::Error::other(error),
            Error::Write(error) => error,
        }
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Makes input fit to show: cut short, with control characters escaped.
pub fn quote(bytes: &[u8]) -> String {
    let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(QUOTE_LIMIT)]);
    let more = if bytes.len() > QUOTE_LIMIT { "..." } else { "" };
    format!("{shown:?}{more}")
}
