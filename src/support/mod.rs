//! Small parts that know nothing of any one problem.

pub mod clue;
#[cfg(unix)]
pub mod nonblocking;
pub mod paint;
pub mod platform;
pub mod rng;
pub mod shrink;
pub mod wrap;
