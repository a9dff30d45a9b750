//! The two subcommands that judge another program, and the files that they take.

use super::args::{wrong_call, Args};
use super::failure::{tell, Failure, Outcome};
use super::files::{print, Source};
use super::{filter, take_problem};
use crate::problem::Problem;
use crate::read::{decode_all, Error};
use crate::stress::{self, Options, Test};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

/// The most that an input, or its answer, may take: both are held in memory.
const SIZE_LIMIT: usize = 64 << 20;

pub fn stress(mut args: Args) -> Outcome {
    let seconds = |text: &str| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|time| !time.is_zero())
    };
    let (seed, runs) = (args.number("--seed")?, args.number("--runs")?);
    let timeout = args.parsed("--timeout", "seconds above 0", seconds)?;
    let (save, command) = (args.path("--save")?, std::mem::take(&mut args.literal));
    let problem = take_problem(&mut args)?;
    if command.is_empty() {
        let example = format!("judge stress {} -- mine.cpp", problem.name);
        return Err(wrong_call(format!("expected your program after \"--\", as in \"{example}\"")));
    }
    let mut files = Vec::new();
    for path in args.files()? {
        for path in inputs_at(path.into())? {
            files.push(load(problem, path.into())?);
        }
    }
    if !files.is_empty() && (seed.is_some() || runs.is_some()) {
        tell("with files of your own there are no random inputs, so --seed and --runs do nothing");
    }
    let (seed, timeout) = (seed.unwrap_or(1), timeout.unwrap_or(Duration::from_secs(3)));
    let options = Options { seed, runs, timeout, save, files, command, tell };
    conclude(stress::stress(problem, &options).map_err(Failure::Trouble)?)
}

pub fn check(mut args: Args) -> Outcome {
    let problem = take_problem(&mut args)?;
    let paths = <[OsString; 2]>::try_from(args.files()?).ok().filter(|paths| *paths != ["-", "-"]);
    let [input, output] =
        paths.ok_or_else(|| wrong_call("expected two files, INPUT and OUTPUT".into()))?;
    let mut output = Source::open(Some(output))?;
    let test = load(problem, input)?;
    // UTF-16 and CRLF each double the size at most, so this much shows a flood.
    let printed = output.read_up_to(4 * stress::output_limit(&test.expected) + 8)?;
    conclude(stress::check(problem, test, decode_all(&printed)))
}

/// The report is printed even if its input could not be saved.
fn conclude(outcome: stress::Outcome) -> Outcome {
    match (outcome.unsaved, print(&outcome.report)) {
        (Some(trouble), _) | (_, Err(Failure::Trouble(trouble))) => Err(Failure::Trouble(trouble)),
        _ if outcome.passed => Ok(()),
        _ => Err(Failure::Told(1)),
    }
}

/// A folder's `.in` files in order, or else the path itself.
fn inputs_at(path: PathBuf) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path]);
    }
    let unreadable = |error| Failure::in_file(&path.to_string_lossy(), Error::Read(error));
    let entries = path.read_dir().and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(unreadable)?;
    paths.retain(|path| {
        path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"))
    });
    paths.sort();
    match paths.is_empty() {
        true => Err(Failure::Trouble(format!("{} holds no .in file", path.display()))),
        false => Ok(paths),
    }
}

/// Reads an input and solves it, with the solver's own warnings and errors.
fn load(problem: &Problem, path: OsString) -> Result<Test, Failure> {
    let mut source = Source::open(Some(path.clone()))?;
    let (input, name) = (source.read_up_to(SIZE_LIMIT + 1)?, source.name);
    let too_large = || {
        Failure::Trouble(format!(
            "{name} or its answer is over the limit of {} MiB",
            SIZE_LIMIT >> 20
        ))
    };
    if input.len() > SIZE_LIMIT {
        return Err(too_large());
    }
    let mut answer = Limited(Vec::new());
    match filter::in_memory(&name, &input, |input| (problem.solve)(input, &mut answer)) {
        Err(Error::Write(_)) => return Err(too_large()),
        solved => solved.map_err(|error| Failure::in_file(&name, error))?,
    }
    let expected = String::from_utf8_lossy(&answer.0).into();
    Ok(Test { name, path: Some(path.into()), refusal: problem.refusal(&input), input, expected })
}

struct Limited(Vec<u8>);

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(SIZE_LIMIT - self.0.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
