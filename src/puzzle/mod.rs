//! UVa 227, Puzzle.
//!
//! `board` holds the rules. `parse` finds each board, through `scan` if it can and
//! `rows` if not. `moves` reads what follows a board, and `solve` joins them all.

mod board;
mod moves;
mod parse;
mod rows;
mod scan;
mod solve;
#[cfg(test)]
#[allow(dead_code)] // A module only so that rustfmt and clippy see it.
mod submission;
mod tools;

pub use solve::solve;
pub use tools::TOOLS;
