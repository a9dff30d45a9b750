//! Joins the files that the binary runs into one that a judge can build.
//!
//! Each keeps its module path, so no line of it has to change.

use crate::problem::Problem;

const MAIN: &str = r#"use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut source = io::stdin().lock();
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    let solved = solve(&mut input::Input::new(&mut source), &mut out);
    let flushed = out.flush().map_err(input::Error::Write);
    match solved.and(flushed) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(input::Error::BadInput(at)) => eprintln!("line {}: {}", at.line, at.text),
        Err(input::Error::Read(error) | input::Error::Write(error)) => eprintln!("{error}"),
    }
    ExitCode::FAILURE
}
"#;

pub fn rust(problem: &Problem) -> String {
    let Problem { name, number, title, idea, .. } = problem;
    let idea: String = idea.lines().map(|line| format!("// {line}\n")).collect();
    let files: Vec<String> = problem.rust.iter().map(|(name, text)| module(name, text)).collect();
    let solver = module(name, &files.join("\n"));
    let input = module("input", include_str!("input.rs"));
    format!(
        "// UVa {number}, {title}.\n//\n{idea}\n\
         use crate::{name}::solve::solve;\n{MAIN}\n{solver}\n{input}"
    )
}

fn module(name: &str, text: &str) -> String {
    format!("pub mod {name} {{\n{text}}} // mod {name}\n")
}
