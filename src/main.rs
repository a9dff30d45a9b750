//! `judge` solves classic online-judge problems. Start reading at `cli`.

mod args;
mod blocks;
mod cli;
mod failure;
mod help;
mod input;
mod problem;
mod puzzle;
mod streams;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run(args::Args::new(std::env::args_os().skip(1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => ExitCode::from(failure.report()),
    }
}
