//! General helpers that know nothing about judging.

pub mod paint;
pub mod platform;
pub mod rng;
pub mod shrink;
pub mod text;
pub mod wrap;
