//! Compares a run with the right answer.
//!
//! A fault of format, such as a debug line, shows on nearly every input and could
//! hide a mistake in the logic. So every kind of format is first set aside and
//! recorded, and what remains is compared as the content. `fault` then adds how
//! the run ended, and names each fault's verdict.

pub mod exception;
mod fault;
mod other_text;
mod output;

pub use fault::{output_limit, Fault, JudgedRun, Verdict};
pub use output::{is_hidden, Comparison};
