//! UVa 101, The Blocks Problem.
//!
//! `world` holds the rules, `parse` reads the input with `scan` as its fast path,
//! and `solve` joins the two.

pub mod parse;
mod scan;
pub mod solve;
#[cfg(test)]
#[allow(dead_code)] // A module only so that rustfmt and clippy see it.
mod submission;
pub mod world;

pub use solve::solve;
