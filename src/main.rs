//! `judge` solves classic online-judge problems. This file lists the problems, and
//! `cli` does the rest.

mod blocks;
mod cli;
mod puzzle;
mod read;
#[cfg(test)]
#[path = "../tests/internal/mod.rs"]
mod tests;
mod tools;

use cli::Problem;
use std::process::ExitCode;

const PROBLEMS: &[Problem] = &[
    Problem {
        help: Some(blocks::HELP),
        rust_source: Some(blocks::RUST_SOURCE),
        c_source: Some(blocks::C_SOURCE),
        tools: Some(&tools::blocks::TOOLS),
        ..Problem::new("blocks", "101", "The Blocks Problem", blocks::solve)
    },
    Problem {
        help: Some(puzzle::HELP),
        rust_source: Some(puzzle::RUST_SOURCE),
        c_source: Some(puzzle::C_SOURCE),
        practice: Some(puzzle::practice::practice),
        tools: Some(&tools::puzzle::TOOLS),
        ..Problem::new("puzzle", "227", "Puzzle", puzzle::solve)
    },
];

fn main() -> ExitCode {
    ExitCode::from(cli::run(PROBLEMS, std::env::args_os().skip(1)))
}
