//! Everything that serves the solvers.

pub mod blocks;
pub mod clue;
pub mod exact_lines;
pub mod lab;
pub mod paint;
pub mod platform;
pub mod problem;
pub mod puzzle;
pub mod rng;
pub mod shrink;
pub mod stress;
pub mod text;
pub mod wrap;
