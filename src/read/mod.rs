//! Turns bytes into text.

mod buffer;
mod decode;
mod exact_lines;

pub use buffer::*;
pub use decode::Text;
pub use exact_lines::ExactLines;
