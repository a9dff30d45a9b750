//! `judge` solves classic online-judge problems. The solvers are `blocks` and
//! `puzzle`; a run starts in `cli`.

mod blocks;
mod cli;
mod problem;
mod puzzle;
mod read;
mod stress;
mod support;

use std::process::ExitCode;

const PROBLEMS: &[&problem::Problem] = &[&blocks::tools::PROBLEM, &puzzle::tools::PROBLEM];

fn main() -> ExitCode {
    ExitCode::from(cli::run(std::env::args_os().skip(1)))
}
