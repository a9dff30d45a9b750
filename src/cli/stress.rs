//! The subcommands `stress` and `check`, which judge another program.

use super::args::Args;
use super::failure::{tell, write_stderr, Failure, Failure::WrongCall, Outcome};
use super::files::Source;
use super::folders::{inputs_at, is_same_file};
use super::output::{print, write_file};
use super::problem::Problem;
use super::test_files::{check_answer_files, load, read_output};
use crate::tools::stress::{self, Options, Report};
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

pub fn stress(mut args: Args) -> Outcome {
    let seconds = |text: &str| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|time| !time.is_zero())
    };
    let (seed, runs) = (args.number("--seed")?, args.number("--runs")?);
    let timeout = args.parsed("--timeout", "seconds above 0", seconds)?;
    let (save, command) = (args.path("--save")?, std::mem::take(&mut args.literal));
    let problem = args.problem()?;
    let tools = problem.tools_for("stress")?;
    if command.is_empty() {
        let example = format!("judge stress {} -- mine.cpp", problem.name);
        return Err(WrongCall(format!("expected your program after \"--\", as in \"{example}\"")));
    }
    if let Some(save) = &save {
        refuse_saving_over_program(save, &command)?;
    }
    let mut files = Vec::new();
    let given = args.files()?;
    for path in &given {
        for path in inputs_at(path, &given)? {
            let test = load(tools, path.clone())?;
            check_answer_files(path.as_ref(), &test.expected);
            files.push(Rc::new(test));
        }
    }
    if !files.is_empty() && (seed.is_some() || runs.is_some()) {
        tell("with files of your own there are no random inputs, so --seed and --runs do nothing");
    }
    let (seed, timeout) = (seed.unwrap_or(1), timeout.unwrap_or(Duration::from_secs(3)));
    let options = Options { seed, runs, timeout, files, show_progress };
    let report = stress::stress(tools, &options, &command, tell);
    show_progress("");
    let report = report.map_err(Failure::Trouble)?;

    let (Some(path), Some(input)) = (save, report.failing_input()) else {
        return conclude(&report, problem, None);
    };
    let saved = write_file(&path, &|out| out.write_all(input));
    // The report is printed even if its input could not be saved.
    let concluded = conclude(&report, problem, saved.is_ok().then_some(&path));
    saved.and(concluded)
}

pub fn check(mut args: Args) -> Outcome {
    let problem = args.problem()?;
    let tools = problem.tools_for("check")?;
    let paths = <[OsString; 2]>::try_from(args.files()?).ok().filter(|paths| *paths != ["-", "-"]);
    let [input, output] =
        paths.ok_or_else(|| WrongCall("expected two files, INPUT and OUTPUT".into()))?;
    let mut output = Source::open(Some(output))?;
    let test = load(tools, input)?;
    let printed = read_output(&mut output, &test.expected)?;
    conclude(&stress::check(tools, test, printed), problem, None)
}

/// Prints a report. A failure sets the exit status even if nobody reads the output.
fn conclude(report: &Report, problem: &Problem, saved: Option<&Path>) -> Outcome {
    match print(&report.text(problem.name, saved)) {
        Err(trouble @ Failure::Trouble(_)) => Err(trouble),
        _ if report.passed() => Ok(()),
        _ => Err(Failure::AlreadyReported(1)),
    }
}

/// Rewrites one line of standard error, if that is a terminal.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        write_stderr(&format!("\r{text:60}\r"));
    }
}

/// Refuses a `--save` file that is the program itself, or a file that its command names.
fn refuse_saving_over_program(save: &Path, command: &[OsString]) -> Outcome {
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let on_path = std::env::split_paths(&search_path).map(|folder| folder.join(&command[0]));
    let mut parts = command.iter().map(Into::into).chain(on_path);
    if parts.any(|part| is_same_file(save, &part)) {
        let name = save.display();
        return Err(WrongCall(format!("--save would overwrite {name}, the program under test")));
    }
    Ok(())
}
