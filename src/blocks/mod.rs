//! UVa 101, The Blocks Problem.
//!
//! `world` holds the rules, `parse` reads the input with `scan` as its fast path,
//! and `solve` joins the two.

mod parse;
mod scan;
mod solve;
#[cfg(test)]
#[allow(dead_code)] // A module only so that rustfmt and clippy see it.
mod submission;
mod tools;
mod world;

pub use solve::solve;
pub use tools::TOOLS;
