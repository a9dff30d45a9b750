//! Reads the command line, and runs the subcommand that it names.

mod args;
mod export;
mod failure;
mod files;
mod filter;
mod generate;
mod help;
mod output;
mod problem;
mod stress;
mod test_files;
mod validate;

pub use problem::Problem;

use crate::tools::paint::Paint;
use args::{wrong_call, Args};
use failure::{exit_status, tell, write_stderr, Failure, Outcome};
use files::Source;
use output::print;
use std::ffi::OsString;

struct Tool {
    name: &'static str,
    run: fn(Args) -> Outcome,
    help: &'static str,
}

const TOOLS: [Tool; 6] = [
    Tool { name: "stress", run: stress::stress, help: help::STRESS },
    Tool { name: "check", run: stress::check, help: help::CHECK },
    Tool { name: "trace", run: trace, help: help::TRACE },
    Tool { name: "generate", run: generate::generate, help: help::GENERATE },
    Tool { name: "validate", run: validate::validate, help: help::VALIDATE },
    Tool { name: "export", run: export::export, help: help::EXPORT },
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
    match (args.find_problem(&name), TOOLS.iter().find(|tool| name == tool.name)) {
        (Some(problem), _) if wants_help => print(&help::problem(problem)),
        (Some(problem), _) => solve(problem, args),
        (_, Some(tool)) if wants_help => print(&help::page(tool.help, problems)),
        (_, Some(tool)) => (tool.run)(args),
        _ => Err(wrong_call(format!("unknown subcommand {name:?}"))),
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
