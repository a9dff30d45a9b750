//! Picks the subcommand, and says what each one does.

mod args;
mod failure;
mod files;
mod filter;
mod help;
#[cfg(test)]
mod split_tests;
mod testing;

use crate::problem::Problem;
use crate::read::ExactLines;
use crate::support::paint::Paint;
use crate::support::rng::{unpredictable, Rng};
use crate::{stress, PROBLEMS};
use args::{wrong_call, Args};
use failure::{tell, Failure, Outcome};
use files::{print, write_output, Source};
use std::ffi::{OsStr, OsString};

/// Does what the arguments ask, and gives the exit status.
pub fn run(words: impl Iterator<Item = OsString>) -> u8 {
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
        None if wants_help => return print(&help::page(help::OVERVIEW)),
        None => return Err(wrong_call(format!("expected a problem ({}) or a tool", names()))),
    };
    let (tool, page): (fn(Args) -> Outcome, _) = match (name.to_str(), find_problem(&name)) {
        (_, Some(problem)) if wants_help => return print(&help::problem(problem)),
        (_, Some(problem)) => return solve(problem, args),
        (Some("stress"), _) => (testing::stress, help::STRESS),
        (Some("check"), _) => (testing::check, help::CHECK),
        (Some("trace"), _) => (trace, help::TRACE),
        (Some("generate"), _) => (generate, help::GENERATE),
        (Some("validate"), _) => (validate, help::VALIDATE),
        (Some("export"), _) => (export, help::EXPORT),
        _ => return Err(wrong_call(format!("unknown subcommand {name:?}"))),
    };
    if wants_help {
        print(&help::page(page))
    } else {
        tool(args)
    }
}

fn solve(problem: &Problem, mut args: Args) -> Outcome {
    let practice = problem.practice.filter(|_| args.flag("--practice"));
    filter::run(Source::open(args.file()?)?, practice.unwrap_or(problem.solve))
}

fn trace(mut args: Args) -> Outcome {
    let problem = take_problem(&mut args)?;
    let source = Source::open(args.file()?)?;
    filter::run(source, |input, out| (problem.trace)(input, out, Paint::for_stdout()))
}

fn generate(mut args: Args) -> Outcome {
    let (seed, size) = (args.number("--seed")?, args.number("--size")?);
    let (output, suite) = (args.path("--output")?, args.path("--suite")?);
    let problem = take_problem(&mut args)?;
    args.finish()?;
    if let Some(folder) = suite {
        if seed.is_some() || size.is_some() || output.is_some() {
            return Err(wrong_call("--suite takes no other option".into()));
        }
        return files::write_suite(problem, &folder);
    }
    let seed = seed.unwrap_or_else(|| {
        let seed = unpredictable() % 1_000_000_000;
        tell(&format!("seed {seed}"));
        seed
    });
    let size = size.unwrap_or(problem.generate.default_size);
    write_output(output, |out| (problem.generate.write)(&mut Rng::new(seed), size, out))
}

/// Goes through all the files, and ends with the worst of their statuses.
fn validate(mut args: Args) -> Outcome {
    let problem = take_problem(&mut args)?;
    let mut paths = args.files()?;
    if paths.is_empty() {
        paths.push("-".into());
    }
    let validate_one = |path| {
        let Source { name, bytes, .. } = Source::open(Some(path))?;
        let mut lines = ExactLines::new(bytes);
        let checked = (problem.validate)(&mut lines);
        lines.warnings.into_iter().for_each(|warning| failure::warn(&name, warning));
        checked.map_err(|error| Failure::in_file(&name, error))?;
        print(&format!("{name}: valid\n"))
    };
    let statuses =
        paths.into_iter().map(|path| validate_one(path).map_or_else(Failure::report, |()| 0));
    statuses.max().filter(|&status| status > 0).map_or(Ok(()), |status| Err(Failure::Told(status)))
}

fn export(mut args: Args) -> Outcome {
    let is_c = args.parsed("--lang", "rust or c", |name| match &*name.to_ascii_lowercase() {
        "rust" => Some(false),
        "c" => Some(true),
        _ => None,
    })?;
    let output = args.path("--output")?;
    let problem = take_problem(&mut args)?;
    args.finish()?;
    let is_c = is_c.unwrap_or(output.as_deref().is_some_and(stress::is_c_source));
    let source = if is_c { problem.export.c } else { problem.export.rust };
    write_output(output, |out| out.write_all(source.as_bytes()))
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
