//! Small parts that know nothing of any one problem.

pub mod clue;
pub mod paint;
pub mod platform;
pub mod rng;
pub mod shrink;
pub mod wrap;
