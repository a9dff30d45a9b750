//! UVa 227, Puzzle.
//!
//! `board` holds the rules. `parse` finds each board, through `scan` if it can and
//! `rows` if not. `moves` reads what follows a board, and `solve` joins them all.
//! `practice` is a built-in board to play on.

pub mod board;
pub mod moves;
pub mod parse;
pub mod practice;
mod rows;
mod scan;
pub mod solve;

pub use solve::solve;

pub const HELP: &str = concat!(include_str!("help.txt"), include_str!("../read/help.txt"));
/// What is submitted in Rust is the file of rules that runs here, and then a short `main`.
pub const RUST_SOURCE: &str =
    concat!(include_str!("board.rs"), "\n", include_str!("submission.rs"));
pub const C_SOURCE: &str = include_str!("submission.c");
