//! Turns bytes into text.
//!
//! The solvers read through `Input`, which accepts a file however it was saved
//! (`decode`) and keeps its line numbers (`line_count`). `pasted` takes off what
//! a web page puts around the data. `help.txt` tells users about all that.

mod ascii;
mod buffer;
mod decode;
mod line_count;
mod message;
pub mod pasted;
mod standard;

pub use ascii::{is_line_end, is_printable, is_whitespace};
pub use buffer::{Input, WARNINGS_SHOWN};
pub use decode::{decode_all, plain};
pub use message::{quote, Error, Message, Result, QUOTE_LIMIT};
