//! Small parts that know nothing of any problem or tool.

pub mod paint;
pub mod rng;
pub mod shrink;
