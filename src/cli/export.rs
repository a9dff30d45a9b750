//! The `export` subcommand, which writes one source file to submit.

use super::args::Args;
use super::failure::{tell, Failure, Failure::WrongCall, Outcome};
use super::output::{print, write_file};
use std::path::Path;

enum Language {
    Rust,
    C,
}

/// The C file is also valid C++.
const C_ENDINGS: [&str; 5] = ["c", "cpp", "cc", "cxx", "c++"];
/// The endings of other languages that judges take.
const OTHER_ENDINGS: &str = "\
    java py py2 py3 pas pp dpr cs vb fs go kt kts scala groovy clj js mjs ts rb php pl lua swift \
    dart hs ml d nim zig jl r erl ex exs lisp scm rkt f f90 adb cob m sh asm";

pub fn export(mut args: Args) -> Outcome {
    let chosen =
        args.parsed("--lang", "rust, c or cpp", |name| match &*name.to_ascii_lowercase() {
            "rust" => Some(Language::Rust),
            "c" | "cpp" | "c++" => Some(Language::C),
            _ => None,
        })?;
    let output = args.output_path()?;
    let problem = args.problem()?;
    args.finish()?;
    let language = if chosen.is_some() { chosen } else { language_for(output.as_deref())? };
    let source = match language {
        Some(Language::C) => problem.c_source.ok_or("export in C"),
        _ => problem.rust_source.ok_or("export in Rust"),
    };
    let source = source.map_err(|missing| problem.unsupported_by(missing))?;
    if language.is_none() {
        tell("this is Rust, which UVa does not take; for UVa, add --lang c");
    }
    let Some(path) = output else { return print(source) };
    write_file(&path, &|out| out.write_all(source.as_bytes()))
}

/// Returns `None` if there is no file, or if its ending names no language.
fn language_for(output: Option<&Path>) -> Result<Option<Language>, Failure> {
    let ending = output.and_then(Path::extension).unwrap_or_default();
    let ending = ending.to_string_lossy().to_lowercase();
    if C_ENDINGS.contains(&&*ending) {
        Ok(Some(Language::C))
    } else if OTHER_ENDINGS.split(' ').any(|other| other == ending) {
        let advice = "end the name in .c or .rs, or choose with --lang";
        Err(WrongCall(format!("cannot export a .{ending} file, only C or Rust: {advice}")))
    } else {
        Ok((ending == "rs").then_some(Language::Rust))
    }
}
