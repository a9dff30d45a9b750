//! UVa 101, The Blocks Problem.
//!
//! `world` holds the rules, `parse` reads the input with `scan` as its fast path,
//! and `solve` joins the two.

pub mod parse;
mod scan;
pub mod solve;
pub mod world;

pub use solve::solve;

pub const HELP: &str = concat!(include_str!("help.txt"), include_str!("../read/help.txt"));
/// What is submitted in Rust is the file of rules that runs here, and then a short `main`.
pub const RUST_SOURCE: &str =
    concat!(include_str!("world.rs"), "\n", include_str!("submission.rs"));
pub const C_SOURCE: &str = include_str!("submission.c");
