//! The table of problems, and what each subcommand does.

mod args;
pub mod failure;
mod filter;
mod help;
#[cfg(test)]
mod split_tests;

use crate::cli::args::{wrong_call, Args};
use crate::cli::failure::{tell, Failure};
use crate::problem::Problem;
use crate::read::ExactLines;
use crate::support::paint::Paint;
use crate::support::rng::Rng;
use crate::{stress, PROBLEMS};
use filter::Source;
use std::collections::hash_map::RandomState;
use std::ffi::OsStr;
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::time::Duration;

type Outcome = Result<(), Failure>;

/// Does what the arguments ask, and gives the exit status.
pub fn run(words: impl Iterator<Item = std::ffi::OsString>) -> u8 {
    dispatch(Args::new(words)).map_or_else(Failure::report, |()| 0)
}

fn dispatch(mut args: Args) -> Outcome {
    if args.flag("--version") | args.flag("-V") {
        return print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    let mut wants_help = args.flag("--help") | args.flag("-h");
    let mut name = args.word()?;
    if name.as_ref().is_some_and(|name| name == "help") {
        (wants_help, name) = (true, args.word()?);
    }
    let name = match name {
        Some(name) => name,
        None if wants_help => return print(&help::page(help::OVERVIEW, PROBLEMS)),
        None => return Err(wrong_call(format!("expected a problem ({}) or a tool", names()))),
    };
    let (tool, page): (fn(Args) -> Outcome, _) = match (name.to_str(), find_problem(&name)) {
        (_, Some(problem)) if wants_help => return print(&help::problem(problem)),
        (_, Some(problem)) => return solve(problem, args),
        (Some("stress"), _) => (stress, help::STRESS),
        (Some("trace"), _) => (trace, help::TRACE),
        (Some("generate"), _) => (generate, help::GENERATE),
        (Some("validate"), _) => (validate, help::VALIDATE),
        (Some("export"), _) => (export, help::EXPORT),
        _ => return Err(wrong_call(format!("unknown subcommand {name:?}"))),
    };
    if wants_help {
        print(&help::page(page, PROBLEMS))
    } else {
        tool(args)
    }
}

fn solve(problem: &Problem, mut args: Args) -> Outcome {
    let practice = problem.practice.filter(|_| args.flag("--practice"));
    filter::run(Source::open(args.file()?)?, practice.unwrap_or(problem.solve))
}

fn stress(mut args: Args) -> Outcome {
    let seconds = |text: &str| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|time| !time.is_zero())
    };
    let options = stress::Options {
        seed: args.number("--seed")?.unwrap_or(1),
        runs: args.number("--runs")?.unwrap_or(1000),
        timeout: args
            .parsed("--timeout", "seconds above 0", seconds)?
            .unwrap_or(Duration::from_secs(3)),
        save: args.option("--save")?.map(Into::into),
        command: std::mem::take(&mut args.literal),
    };
    let problem = take_problem(&mut args)?;
    if options.command.is_empty() {
        let example = format!("judge stress {} -- ./a.out", problem.name);
        return Err(wrong_call(format!("expected your program after \"--\", as in \"{example}\"")));
    }
    args.finish()?;
    stress::stress(problem, &options)
}

fn trace(mut args: Args) -> Outcome {
    let problem = take_problem(&mut args)?;
    let source = Source::open(args.file()?)?;
    filter::run(source, |input, out| (problem.trace)(input, out, Paint::for_stdout()))
}

fn generate(mut args: Args) -> Outcome {
    let (seed, size) = (args.number("--seed")?, args.number("--size")?);
    let problem = take_problem(&mut args)?;
    args.finish()?;
    let seed = seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(0) % 1_000_000_000;
        tell(&format!("seed {seed}"));
        seed
    });
    let mut out = filter::stdout();
    (problem.generate)(&mut Rng::new(seed), size.unwrap_or(problem.usual_size), &mut out)?;
    Ok(out.flush()?)
}

fn validate(mut args: Args) -> Outcome {
    let problem = take_problem(&mut args)?;
    let Source { name, bytes, .. } = Source::open(args.file()?)?;
    (problem.validate)(&mut ExactLines::new(bytes))
        .map_err(|error| Failure::in_file(&name, error))?;
    print(&format!("{name}: valid\n"))
}

fn export(mut args: Args) -> Outcome {
    let is_c = args.parsed("--lang", "rust or c", |name| match &*name.to_ascii_lowercase() {
        "rust" => Some(false),
        "c" => Some(true),
        _ => None,
    })?;
    let problem = take_problem(&mut args)?;
    args.finish()?;
    match is_c {
        Some(true) => print(problem.c),
        _ => print(problem.rust),
    }
}

fn take_problem(args: &mut Args) -> Result<&'static Problem, Failure> {
    let name =
        args.word()?.ok_or_else(|| wrong_call(format!("expected a problem ({})", names())))?;
    find_problem(&name)
        .ok_or_else(|| wrong_call(format!("unknown problem {name:?} (known: {})", names())))
}

fn find_problem(name: &OsStr) -> Option<&'static Problem> {
    PROBLEMS.iter().copied().find(|problem| name == problem.name || name == problem.number)
}

fn names() -> String {
    PROBLEMS.iter().map(|problem| problem.name).collect::<Vec<_>>().join(", ")
}

fn print(text: &str) -> Outcome {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
