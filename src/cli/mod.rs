//! Reads the command line, and runs the subcommand that it names.

mod args;
mod export;
mod failure;
mod files;
mod filter;
mod folders;
mod generate;
mod help;
mod output;
mod problem;
mod stress;
mod test_files;
mod validate;

pub use problem::Problem;

use crate::tools::paint::Paint;
use args::Args;
use failure::{exit_status, tell, write_stderr, Failure, Failure::WrongCall, Outcome};
use files::Source;
use output::print;
use std::ffi::OsString;

/// A tool's name, its function and its help page.
type Tool = (&'static str, fn(Args) -> Outcome, &'static str);

const TOOLS: [Tool; 6] = [
    ("stress", stress::stress, help::STRESS),
    ("check", stress::check, help::CHECK),
    ("trace", trace, help::TRACE),
    ("generate", generate::generate, help::GENERATE),
    ("validate", validate::validate, help::VALIDATE),
    ("export", export::export, help::EXPORT),
];

/// Does what the arguments ask, and returns the exit status.
pub fn run(problems: &'static [Problem], words: impl Iterator<Item = OsString>) -> u8 {
    exit_status(dispatch(problems, Args::new(problems, words)))
}

fn dispatch(problems: &[Problem], mut args: Args) -> Outcome {
    if args.flag("--version") | args.flag("-V") {
        return print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    let mut wants_help = args.flag("--help") | args.flag("-h");
    let mut name = args.word()?;
    if name.as_ref().is_some_and(|name| name == "help") {
        (wants_help, name) = (true, args.word()?);
    }
    let Some(name) = name else {
        let usage = help::page(help::OVERVIEW, problems);
        if wants_help {
            return print(&usage);
        }
        tell("expected a problem or a tool");
        write_stderr(&format!("\n{usage}"));
        return Err(Failure::AlreadyReported(2));
    };
    match (args.find_problem(&name), TOOLS.iter().find(|(tool, ..)| name == *tool)) {
        (Some(problem), _) if wants_help => print(&help::problem(problem)),
        (Some(problem), _) => {
            solve(problem, args).map_err(|failure| failure.in_subcommand(problem.name))
        }
        (_, Some((.., page))) if wants_help => print(&help::page(page, problems)),
        (_, Some((tool, run, _))) => run(args).map_err(|failure| failure.in_subcommand(tool)),
        _ => Err(WrongCall(format!("unknown subcommand {name:?}"))),
    }
}

fn solve(problem: &Problem, mut args: Args) -> Outcome {
    let practice = problem.practice.filter(|_| args.flag("--practice"));
    filter::run(Source::open(args.file()?)?, practice.unwrap_or(problem.solve))
}

fn trace(mut args: Args) -> Outcome {
    let problem = args.problem()?;
    let trace = problem.tools_for("trace")?.trace;
    let source = Source::open(args.file()?)?;
    filter::run(source, |input, out| trace(input, out, Paint::for_stdout()))
}
