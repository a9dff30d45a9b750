//! UVa 227, Puzzle.
//!
//! `board` holds the rules, `parse` reads the input, and `solve` joins the two.

mod board;
mod parse;
mod solve;
#[cfg(test)]
#[allow(dead_code)] // A module only so that rustfmt and clippy see it.
mod submission;
pub mod tools;
