//! `judge` solves classic online-judge problems. This file lists the problems, and
//! `cli` does the rest.

mod blocks;
mod cli;
mod problem;
mod puzzle;
mod read;
mod stress;
mod support;
#[cfg(test)]
#[path = "../tests/internal/mod.rs"]
mod tests;

use problem::Problem;
use std::process::ExitCode;

const PROBLEMS: &[Problem] = &[
    Problem::new("blocks", "101", "The Blocks Problem", blocks::solve).with(blocks::TOOLS),
    Problem::new("puzzle", "227", "Puzzle", puzzle::solve).with(puzzle::TOOLS),
];

fn main() -> ExitCode {
    ExitCode::from(cli::run(PROBLEMS, std::env::args_os().skip(1)))
}
