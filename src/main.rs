//! `judge` solves classic online-judge problems. Start reading at `cli`.

mod args;
mod blocks;
mod cli;
mod failure;
mod help;
mod input;
mod paint;
mod problem;
mod puzzle;
mod reduce;
mod rng;
#[cfg(test)]
mod split_tests;
mod streams;
mod stress;
mod strict;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run(args::Args::new(std::env::args_os().skip(1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => ExitCode::from(failure.report()),
    }
}
