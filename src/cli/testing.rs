//! The two subcommands that judge another program, and the files that they take.

use super::args::{wrong_call, Args};
use super::failure::{tell, Failure, Outcome};
use super::files::{inputs_at, is_input_name, is_same_file, Source};
use super::output::{print, write_with_backup};
use super::{filter, take_problem};
use crate::problem::Problem;
use crate::read::{decode_all, Error, Input};
use crate::stress::{self, Options, Test};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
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
    if let Some(save) = &save {
        refuse_saving_over_program(save, &command)?;
    }
    let mut files = Vec::new();
    for path in args.files()? {
        for path in inputs_at(path)? {
            let test = load(problem, path.clone())?;
            check_out_file(path.as_ref(), &test.expected);
            files.push(test);
        }
    }
    if !files.is_empty() && (seed.is_some() || runs.is_some()) {
        tell("with files of your own there are no random inputs, so --seed and --runs do nothing");
    }
    let (seed, timeout) = (seed.unwrap_or(1), timeout.unwrap_or(Duration::from_secs(3)));
    // An earlier failing input may be replaced. One of this run's inputs, or any other
    // kind of file, is backed up.
    let is_disposable = |old: &[u8]| {
        let is_input = (problem.solve)(&mut Input::new(old), &mut io::sink()).is_ok();
        is_input && files.iter().all(|test| test.input != old)
    };
    let write = |path: &Path, input: &[u8]| match write_with_backup(path, input, is_disposable) {
        Err(Failure::Trouble(trouble)) => Err(trouble),
        _ => Ok(()),
    };
    let options =
        Options { seed, runs, timeout, save, write: &write, files: files.clone(), command, tell };
    conclude(stress::stress(problem, &options).map_err(Failure::Trouble)?)
}

pub fn check(mut args: Args) -> Outcome {
    let problem = take_problem(&mut args)?;
    let paths = <[OsString; 2]>::try_from(args.files()?).ok().filter(|paths| *paths != ["-", "-"]);
    let [input, output] =
        paths.ok_or_else(|| wrong_call("expected two files, INPUT and OUTPUT".into()))?;
    let mut output = Source::open(Some(output))?;
    let test = load(problem, input)?;
    let printed = read_output(&mut output, &test.expected)?;
    conclude(stress::check(problem, test, printed))
}

/// The report is printed even if its input could not be saved.
fn conclude(outcome: stress::Outcome) -> Outcome {
    match (outcome.unsaved, print(&outcome.report)) {
        (Some(trouble), _) | (_, Err(Failure::Trouble(trouble))) => Err(Failure::Trouble(trouble)),
        _ if outcome.passed => Ok(()),
        _ => Err(Failure::Told(1)),
    }
}

/// Refuses a `--save` file that is the program itself, or a file that its command names.
fn refuse_saving_over_program(save: &Path, command: &[OsString]) -> Outcome {
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let on_path = std::env::split_paths(&search_path).map(|folder| folder.join(&command[0]));
    let mut parts = command.iter().map(Into::into).chain(on_path);
    if parts.any(|part| is_same_file(save, &part)) {
        let name = save.display();
        return Err(wrong_call(format!("--save would overwrite {name}, the program under test")));
    }
    Ok(())
}

/// Warns if the `.out` file beside an input is not the answer, since `stress` never uses it.
fn check_out_file(input: &Path, answer: &str) {
    let paths = ["out", "OUT"].map(|ending| input.with_extension(ending));
    let Some(path) = paths.iter().find(|path| is_input_name(input) && path.is_file()) else {
        return;
    };
    let fault =
        match Source::open(Some(path.into())).and_then(|mut file| read_output(&mut file, answer)) {
            Ok(text) if text == answer => return,
            Ok(text) => {
                let pairs = text.split_inclusive('\n').zip(answer.split_inclusive('\n'));
                let line = 1 + pairs.take_while(|(one, other)| one == other).count();
                format!("line {line}: warning: this file differs from the right answer")
            }
            Err(_) => "warning: this file cannot be read".into(),
        };
    tell(&format!("{}: {fault}, and stress does not use it", path.display()));
}

/// Reads a saved output as text with LF line ends. A very long one is cut short.
fn read_output(file: &mut Source, answer: &str) -> Result<String, Failure> {
    // UTF-16 and CRLF each double the size at most, so this is enough to exceed the limit.
    let bytes = file.read_up_to(4 * stress::output_limit(answer) + 8)?;
    Ok(decode_all(&bytes).replace("\r\n", "\n"))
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
