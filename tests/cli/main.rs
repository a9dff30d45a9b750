//! Tests of the built binary, run as a user would run it.

mod bad_input;
mod check;
mod command_line;
mod export;
mod generate;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod model;
#[path = "../common/pairs.rs"]
mod pairs;
mod pasted;
#[path = "../common/paths.rs"]
mod paths;
#[cfg(target_os = "linux")]
mod processes;
#[path = "../../src/tools/rng.rs"]
#[allow(dead_code)] // The tests need only the seeded part.
mod rng;
mod sample_rules;
mod saving;
mod solve;
mod sources;
#[cfg(unix)]
mod stress;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg_attr(not(unix), allow(dead_code))]
mod text;
mod trace;
mod validate;
