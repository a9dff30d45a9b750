//! Times whole processes on large inputs, and prints a Markdown table.
//!
//! `cargo bench` compares `judge` with a read-only pass and with its C export.
//! `cargo bench -- blocks=./mine "puzzle=python3 mine.py"` adds other solutions.

mod loads;
#[path = "../common/paths.rs"]
mod paths;
#[path = "../../src/tools/rng.rs"]
#[allow(dead_code)] // The loads need only part of it.
mod rng;

use loads::LOADS;
use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

const ROUNDS: usize = 11;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A column of the table.
struct Runner {
    name: String,
    /// For each problem that it solves, the program and its arguments.
    commands: HashMap<String, Vec<String>>,
}

fn main() -> ExitCode {
    let mut args: Vec<String> = std::env::args().skip(1).collect();
    let result = match args.pop().as_deref() {
        Some("--read-only") => read_only(),
        Some("--bench") => bench(&args),
        // `cargo test --all-targets` starts this too, without optimisation.
        _ => Ok(()),
    };
    if let Err(error) = result {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn judge() -> String {
    paths::binary().display().to_string()
}

fn read_only() -> Result<()> {
    let mut buffer = vec![0; 64 * 1024];
    while io::stdin().read(&mut buffer)? > 0 {}
    Ok(())
}

fn bench(others: &[String]) -> Result<()> {
    let mut problems = LOADS.map(|load| load.problem).to_vec();
    problems.dedup();
    let runners = runners(&problems, others)?;
    let names: Vec<&str> = runners.iter().map(|runner| &*runner.name).collect();
    println!("| Load | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));

    let path = paths::temporary_folder().join("bench.in");
    for load in &LOADS {
        fs::write(&path, (load.make)(&mut rng::Rng::new(1), 10))?;
        print_row(&runners, load.problem, load.label, &path)?;
        if !load.label.starts_with("the same") {
            fs::write(&path, (load.make)(&mut rng::Rng::new(1), 1))?;
            print_row(&runners, load.problem, "a tenth of that", &path)?;
        }
    }
    for problem in problems {
        print_row(&runners, problem, "sample", format!("samples/{problem}/statement.in").as_ref())?;
    }
    Ok(fs::remove_file(path)?)
}

/// The read-only pass comes first, and `judge` second.
fn runners(problems: &[&str], others: &[String]) -> Result<Vec<Runner>> {
    let for_all = |name: &str, command: &dyn Fn(&str) -> Result<Vec<String>>| -> Result<Runner> {
        let commands = problems.iter().map(|&problem| Ok((problem.into(), command(problem)?)));
        Ok(Runner { name: name.into(), commands: commands.collect::<Result<_>>()? })
    };
    let this = std::env::current_exe()?.display().to_string();
    let mut runners = vec![
        for_all("read only", &|_| Ok(vec![this.clone(), "--read-only".into()]))?,
        for_all("judge", &|problem| Ok(vec![judge(), problem.into()]))?,
    ];
    match for_all("C export", &build_c_export) {
        Ok(runner) => runners.push(runner),
        Err(error) => eprintln!("skipped the C export: cc: {error}"),
    }
    for other in others {
        let named = other
            .split_once('=')
            .filter(|(problem, line)| problems.contains(problem) && !line.trim().is_empty());
        let (problem, line) = named.ok_or(format!("expected PROBLEM=COMMAND, not {other:?}"))?;
        let words = line.split_whitespace().map(String::from).collect();
        runners.push(Runner { name: line.into(), commands: [(problem.into(), words)].into() });
    }
    Ok(runners)
}

fn build_c_export(problem: &str) -> Result<Vec<String>> {
    let program = paths::temporary_folder().join(format!("bench-{problem}")).display().to_string();
    let source = format!("src/{problem}/submission.c");
    let built = Command::new("cc").args(["-O2", "-o", &program, &source]).status()?;
    built.success().then_some(vec![program]).ok_or(built.to_string().into())
}

fn print_row(runners: &[Runner], problem: &str, label: &str, input: &Path) -> Result<()> {
    let mut commands: Vec<_> = runners.iter().map(|runner| runner.commands.get(problem)).collect();
    let answer = run(&[judge(), problem.into()], input, Stdio::piped())?;
    // Few solutions take every untidy load, and a wrong answer is not worth timing.
    let mut notes = vec![""; runners.len()];
    for (command, note) in commands.iter_mut().zip(&mut notes).skip(2) {
        if command
            .is_some_and(|words| run(words, input, Stdio::piped()).ok().as_ref() != Some(&answer))
        {
            (*command, *note) = (None, " no right answer");
        }
    }
    // The runners take turns, so that a slow spell falls on them all.
    let mut times = vec![Vec::new(); runners.len()];
    for _ in 0..ROUNDS {
        for (words, times) in commands.iter().zip(&mut times) {
            if let Some(words) = words {
                let started = Instant::now();
                run(words, input, Stdio::null())?;
                times.push(started.elapsed());
            }
        }
    }
    let megabytes = input.metadata()?.len() as f64 / 1e6;
    print!("| {problem}, {label} |");
    for (mut times, note) in times.into_iter().zip(notes) {
        times.sort();
        match times.get(ROUNDS / 2).map(|median| median.as_secs_f64()) {
            None => print!("{note} |"),
            Some(seconds) if megabytes < 1.0 => print!(" {:.2} ms |", seconds * 1e3),
            Some(seconds) => print!(" {:.1} ms, {:.0} MB/s |", seconds * 1e3, megabytes / seconds),
        }
    }
    println!();
    Ok(())
}

fn run(words: &[String], input: &Path, stdout: Stdio) -> Result<Vec<u8>> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(File::open(input)?).stdout(stdout).stderr(Stdio::null());
    match command.output() {
        Ok(output) if output.status.success() => Ok(output.stdout),
        Ok(output) => Err(format!("{}: {}", words[0], output.status).into()),
        Err(error) => Err(format!("{}: {error}", words[0]).into()),
    }
}
