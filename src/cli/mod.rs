//! Picks the subcommand, and says what each one does.

mod args;
mod export;
mod failure;
mod files;
mod filter;
mod help;
mod output;
#[cfg(test)]
mod split_tests;
mod testing;

use crate::problem::Problem;
use crate::read::ExactLines;
use crate::support::paint::Paint;
use crate::support::rng::{unpredictable, Rng};
use crate::PROBLEMS;
use args::{wrong_call, Args};
use failure::{tell, write_stderr, Failure, Outcome};
use files::Source;
use output::print;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Does what the arguments ask, and gives the exit status.
pub fn run(words: impl Iterator<Item = OsString>) -> u8 {
    status_of(dispatch(Args::new(words)))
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
        None => {
            tell(&format!("expected a problem ({}) or a tool", names()));
            write_stderr(&format!("\n{}", help::page(help::OVERVIEW)));
            return Err(Failure::Told(2));
        }
    };
    let (tool, page): (fn(Args) -> Outcome, _) = match (name.to_str(), find_problem(&name)) {
        (_, Some(problem)) if wants_help => return print(&help::problem(problem)),
        (_, Some(problem)) => return solve(problem, args),
        (Some("stress"), _) => (testing::stress, help::STRESS),
        (Some("check"), _) => (testing::check, help::CHECK),
        (Some("trace"), _) => (trace, help::TRACE),
        (Some("generate"), _) => (generate, help::GENERATE),
        (Some("validate"), _) => (validate, help::VALIDATE),
        (Some("export"), _) => (export::export, help::EXPORT),
        _ => return Err(wrong_call(format!("unknown subcommand {name:?}"))),
    };
    if wants_help {
        print(&help::page(page))
    } else {
        tool(args)
    }
}

fn solve(problem: &Problem, mut args: Args) -> Outcome {
    let practice = problem.practice.as_ref().filter(|_| args.flag("--practice"));
    let source = Source::open(args.file()?)?;
    if let Some(practice) = practice.filter(|_| source.is_terminal) {
        write_stderr(&(practice.introduction)());
    }
    filter::run(source, practice.map_or(problem.solve, |practice| practice.play))
}

fn trace(mut args: Args) -> Outcome {
    let problem = take_problem(&mut args)?;
    let source = Source::open(args.file()?)?;
    filter::run(source, |input, out| (problem.trace)(input, out, Paint::for_stdout()))
}

fn generate(mut args: Args) -> Outcome {
    let (seed, size) = (args.number("--seed")?, args.number("--size")?);
    let (output, suite) = (args.output_path()?, args.path("--suite")?);
    let problem = take_problem(&mut args)?;
    args.finish()?;
    if let Some(folder) = suite {
        if seed.is_some() || size.is_some() || output.is_some() {
            return Err(wrong_call("--suite takes no other option".into()));
        }
        return write_suite(problem, &folder);
    }
    let seed = seed.unwrap_or_else(|| {
        let seed = unpredictable() % 1_000_000_000;
        tell(&format!("seed {seed}"));
        seed
    });
    let size = size.unwrap_or(problem.generate.default_size);
    let write = problem.generate.write;
    output::stream_to(output.as_deref(), |out| write(&mut Rng::new(seed), size, out))
}

fn write_suite(problem: &Problem, folder: &Path) -> Outcome {
    let mut files = Vec::new();
    for (name, input) in problem.suite() {
        let answer = problem.answer(&input);
        files.extend([(format!("{name}.in"), input), (format!("{name}.out"), answer)]);
    }
    output::write_folder(folder, &files)?;
    let count = files.len() / 2;
    print(&format!("{}: {count} cases, each as NAME.in and NAME.out\n", folder.display()))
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
    let mut worst = 0;
    for path in paths {
        let results = match files::inputs_at(path) {
            Ok(inputs) => inputs.into_iter().map(|input| status_of(validate_one(input))).max(),
            Err(failure) => Some(failure.report()),
        };
        worst = worst.max(results.unwrap_or(0));
    }
    match worst {
        0 => Ok(()),
        status => Err(Failure::Told(status)),
    }
}

fn status_of(outcome: Outcome) -> u8 {
    outcome.map_or_else(Failure::report, |()| 0)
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
