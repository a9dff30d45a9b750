//! Turns bytes into text.
//!
//! The solvers read through `Input`, which accepts a file however it was saved
//! (`decode`) and keeps its line numbers (`line_count`). `pasted` takes off what
//! a web page puts around the data. The validators use `ExactLines` instead,
//! which corrects nothing.

mod buffer;
mod decode;
mod exact_lines;
mod line_count;
mod message;
pub mod pasted;

pub use buffer::{Input, WARNINGS_SHOWN};
pub use decode::{decode_all, is_utf16, plain};
pub use exact_lines::ExactLines;
pub use message::{quote, Error, Message, Result, QUOTE_LIMIT};

/// Uses a table because a lookup needs one branch, where the pattern would need two.
pub fn is_whitespace(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 256 {
            table[byte] = matches!(byte as u8, b' ' | b'\t'..=b'\r');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}
