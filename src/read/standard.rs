//! Lets a solver read with the standard library's methods, such as `lines()`.
//!
//! They see what `peek` sees, except that CRLF is a single LF.

use super::buffer::{Input, CTRL_Z};
use std::io::{self, BufRead, Read};

/// `fill_buf` searches at most this far, so that reading one byte at a time stays fast.
const LONGEST_PIECE: usize = 128;

impl BufRead for Input<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while matches!(self.rest(), b"" | b"\r") && self.read_more()? {}
        if self.rest().starts_with(b"\r\n") {
            self.advance(1);
        }
        match self.peek()? {
            None => Ok(b""),
            Some(b'\n') => Ok(b"\n"),
            Some(_) => {
                let later = self.rest()[1..].iter().take(LONGEST_PIECE);
                let length = later.take_while(|&&byte| byte != b'\r' && byte != CTRL_Z).count();
                Ok(&self.rest()[..=length])
            }
        }
    }

    fn consume(&mut self, count: usize) {
        self.advance(count);
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&count| self.consume(count))
    }
}
