//! The table of problems, and what each subcommand does.

use crate::args::{wrong_call, Args};
use crate::failure::Failure;
use crate::problem::Problem;
use crate::streams::{self, Source};
use crate::{blocks, help, puzzle};
use std::ffi::OsStr;
use std::io::{self, Write};

const PROBLEMS: [&Problem; 2] = [&blocks::PROBLEM, &puzzle::PROBLEM];

pub fn run(mut args: Args) -> Result<(), Failure> {
    if args.flag("--version") | args.flag("-V") {
        return print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    let wants_help = args.flag("--help") | args.flag("-h");
    let name = match args.word()? {
        Some(name) => name,
        None if wants_help => return print(&help::overview(&PROBLEMS)),
        None => return Err(wrong_call("expected a subcommand".into())),
    };
    let problem =
        find_problem(&name).ok_or_else(|| wrong_call(format!("unknown subcommand {name:?}")))?;
    if wants_help {
        return print(&help::problem(problem));
    }
    let practice = problem.practice.filter(|_| args.flag("--practice"));
    let source = Source::open(args.file()?)?;
    streams::run(problem, practice.unwrap_or(problem.solve), source)
}

fn find_problem(name: &OsStr) -> Option<&'static Problem> {
    let named = |problem: &&Problem| name == problem.name || name == problem.number;
    PROBLEMS.into_iter().find(named)
}

fn print(text: &str) -> Result<(), Failure> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
