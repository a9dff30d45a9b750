//! Everything that serves the solvers.
//!
//! `blocks` and `puzzle` hold each problem's trace, generator, validator and cases, and
//! offer them as one `Tools` value, which `interface` describes. `stress` tests another
//! program, and names no problem. The other files are their helpers.

pub mod blocks;
pub mod exact_lines;
pub mod experiment;
pub mod interface;
pub mod paint;
pub mod platform;
pub mod puzzle;
pub mod rng;
mod shrink;
pub mod stress;
pub mod text;
mod wrap;
