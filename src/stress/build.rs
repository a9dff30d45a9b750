//! Makes a program from a lone source file, as a judge would.

use super::folder::Folder;
use super::java::{main_class, public_class};
use super::process::{Program, Run};
use super::sanitizer::Recipe;
use super::stderr::indented;
use crate::read::decode_all;
use crate::support::platform::HERE;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

const BUILD_TIME: Duration = Duration::from_secs(120);
const LINES_SHOWN: usize = 18;

/// In a command, the words in capitals stand for what `command` puts there.
struct Language {
    endings: &'static [&'static str],
    build: &'static str,
    /// UVa's compilers are old, and take what new ones refuse, such as `gets`.
    /// A build that fails is tried again with this flag. These have sanitizers too.
    old_standard: Option<&'static str>,
    run: &'static str,
}

const LANGUAGES: [Language; 5] = [
    Language {
        endings: &["c"],
        build: "gcc -O2 -DONLINE_JUDGE SOURCE -o PROGRAM -lm",
        old_standard: Some("-std=gnu89"),
        run: "PROGRAM",
    },
    Language {
        endings: &["cpp", "cc"],
        build: "g++ -O2 -DONLINE_JUDGE SOURCE -o PROGRAM",
        old_standard: Some("-std=gnu++11"),
        run: "PROGRAM",
    },
    Language {
        endings: &["rs"],
        build: "rustc -O --edition 2021 --crate-name main SOURCE -o PROGRAM",
        old_standard: None,
        run: "PROGRAM",
    },
    Language {
        endings: &["java"],
        build: "javac -encoding UTF-8 -d . SOURCE",
        old_standard: None,
        run: "java -DONLINE_JUDGE=true -cp . CLASS",
    },
    Language {
        endings: &["py"],
        build: "PYTHON -m py_compile SOURCE",
        old_standard: None,
        run: "PYTHON SOURCE",
    },
];

pub enum Built {
    /// The command is something else.
    NoSource,
    /// With its report.
    Failed(String),
    Ready(Program, Option<Recipe>),
}

fn language_of(path: &Path) -> Option<(&'static Language, String)> {
    let ending = path.extension()?.to_str()?.to_lowercase();
    Some((LANGUAGES.iter().find(|language| language.endings.contains(&&*ending))?, ending))
}

pub fn build(words: &[OsString], folder: &Folder, tell: fn(&str)) -> Result<Built, String> {
    let path = Path::new(&words[0]);
    let is_quoted_command = !path.exists() && words[0].to_string_lossy().contains(' ');
    let language = language_of(path).filter(|_| words.len() == 1 && !is_quoted_command);
    let Some((language, ending)) = language else { return Ok(Built::NoSource) };
    let source = copy_source(path, &ending, folder)?;

    let compile = |build: &Program| {
        tell(&shown(build));
        let built = run_compiler(build);
        built.map_err(|error| {
            format!("cannot start {:?}, which a .{ending} file needs: {error}", build.words[0])
        })
    };
    let mut build = command(language.build, &source, folder);
    let first = compile(&build)?;
    if !succeeded(&first) {
        if let Some(flag) = language.old_standard {
            tell("that failed, so an older standard is tried, as on UVa");
            build.words.push(flag.into());
        }
        if language.old_standard.is_none() || !succeeded(&compile(&build)?) {
            return Ok(Built::Failed(compilation_error(path, &first)));
        }
    }
    let mut program = command(language.run, &source, folder);
    if language.run == "PROGRAM" {
        program.words[0] = folder.path.join(&program.words[0]).into();
    } else {
        tell(&shown(&program));
    }
    let recipe = language.old_standard.map(|_| Recipe { build, source });
    Ok(Built::Ready(program, recipe))
}

pub fn run_compiler(build: &Program) -> io::Result<Run> {
    build.run(None, BUILD_TIME, 1 << 20)
}

pub fn succeeded(run: &Run) -> bool {
    run.ending.is_ok_and(|status| status.success())
}

/// A judge has only the one file, so it is built from a copy. Gives the copy's name.
fn copy_source(path: &Path, ending: &str, folder: &Folder) -> Result<String, String> {
    let mut bytes =
        fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let mut stem = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .trim_start_matches(['-', '@'])
        .to_string();
    if ending == "java" {
        let text = decode_all(&bytes);
        stem = public_class(&text).map_or(stem, String::from);
        bytes = text.into();
    }
    let name = format!("{stem}.{ending}");
    fs::write(folder.path.join(&name), bytes)
        .map_err(|error| format!("cannot write a temporary file: {error}"))?;
    Ok(name)
}

fn command(line: &str, source: &str, folder: &Folder) -> Program {
    let word = |word| match word {
        "SOURCE" => source.into(),
        "PROGRAM" => format!("program{EXE_SUFFIX}"),
        "PYTHON" => python().into(),
        "CLASS" => main_class(&folder.path),
        _ => String::from(word),
    };
    Program {
        words: line.split(' ').map(|it| word(it).into()).collect(),
        folder: Some(folder.path.clone()),
        // A compiler that is killed leaves its own temporary files behind.
        variables: vec![("TMPDIR", folder.path.clone().into())],
    }
}

fn shown(program: &Program) -> String {
    program
        .words
        .iter()
        .map(|word| HERE.quote(&word.to_string_lossy()))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Windows can have a `python` that only offers to install Python.
fn python() -> &'static str {
    let answers = |name: &&str| {
        let program = Program::new(vec![name.into(), "--version".into()]);
        run_compiler(&program).is_ok_and(|run| succeeded(&run))
    };
    let (last, others) = HERE.pythons.split_last().expect("Python has a name");
    others.iter().copied().find(answers).unwrap_or(last)
}

fn compilation_error(path: &Path, run: &Run) -> String {
    let mut lines = run.stderr.lines();
    lines.extend(String::from_utf8_lossy(&run.stdout).lines().map(String::from));
    lines.extend(run.ending.err().map(|limit| format!("The compiler was stopped: {limit}.")));
    // Warnings must not push the first error out of view.
    let first_error = lines.iter().position(|line| line.contains("error")).unwrap_or(0);
    let start = if lines.len() > LINES_SHOWN { first_error.saturating_sub(1) } else { 0 };
    let words: String =
        lines.iter().skip(start).take(LINES_SHOWN).map(|line| indented(line)).collect();
    let cut = if lines.len() > LINES_SHOWN { "  (some lines are cut)\n" } else { "" };
    format!("Compilation Error in {}.\n{words}{cut}", path.display())
}
