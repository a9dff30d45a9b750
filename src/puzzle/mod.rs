//! UVa 227, Puzzle.
//!
//! `board` holds the rules. `parse` finds each board, through `scan` if it can and
//! `rows` if not. `moves` reads what follows a board, and `solve` joins them all.

pub mod board;
pub mod moves;
pub mod parse;
mod rows;
mod scan;
pub mod solve;
#[cfg(test)]
#[allow(dead_code)] // A module only so that rustfmt and clippy see it.
mod submission;

pub use solve::solve;
