//! Pipes every `samples/PROBLEM/NAME.in` into `judge PROBLEM`, and compares what it prints
//! with `NAME.out`.

#[path = "../src/read/decode.rs"]
#[allow(dead_code)] // Only whole files are decoded here.
mod decode;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

#[test]
fn every_sample_gives_its_answer() {
    let (mut count, mut failures) = (0, Vec::new());
    for path in files_in(Path::new("samples")) {
        let is = |ending| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(ending));
        if is("in") {
            count += 1;
            failures.extend(run_pair(&path).err());
        } else if is("out") {
            failures.extend(partner(&path, "in").err());
        }
    }
    assert!(count > 0, "samples/ holds no .in file");
    assert!(failures.is_empty(), "these samples fail:\n\n{}\n", failures.join("\n\n"));
}

fn run_pair(input: &Path) -> Result<(), String> {
    let answer = partner(input, "out")?;
    let solved = pipe_into_solver(input);
    if !solved.status.success() {
        let (input, error) = (input.display(), String::from_utf8_lossy(&solved.stderr));
        return Err(format!("{input} is not solved ({}):\n  {}", solved.status, error.trim_end()));
    }
    // The answer may have been saved on Windows, but the solver's output must be exact.
    let expected = decode::decode_all(&fs::read(&answer).unwrap()).replace("\r\n", "\n");
    let actual = String::from_utf8_lossy(&solved.stdout);
    if expected == actual {
        return Ok(());
    }
    let [expected, actual] =
        [&*expected, &actual].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let same = expected.iter().zip(&actual).take_while(|(one, other)| one == other).count();
    let [expected, actual] = [expected, actual]
        .map(|lines| lines.get(same).map_or("the end".into(), |line| format!("{line:?}")));
    let (input, answer, line) = (input.display(), answer.display(), same + 1);
    Err(format!(
        "{input}: line {line} of {answer} differs\n  expected {expected}\n  actual   {actual}"
    ))
}

/// The folder under `samples/` names the problem.
fn pipe_into_solver(input: &Path) -> Output {
    let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
    judge.arg(input.iter().nth(1).unwrap());
    judge.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut solver = judge.spawn().unwrap();
    let (mut file, mut pipe) = (File::open(input).unwrap(), solver.stdin.take().unwrap());
    // Another thread writes, because the solver may fill its output pipe before it reads on.
    std::thread::spawn(move || io::copy(&mut file, &mut pipe));
    solver.wait_with_output().unwrap()
}

/// Returns the other file of a pair.
fn partner(path: &Path, ending: &str) -> Result<PathBuf, String> {
    let names = [path.with_extension(ending), path.with_extension(ending.to_uppercase())];
    let missing = format!("{} is missing, so {} has no pair", names[0].display(), path.display());
    names.into_iter().find(|name| name.is_file()).ok_or(missing)
}

/// Returns the files in a folder and in its subfolders, in order of name, without hidden ones.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    let expand = |path: PathBuf| if path.is_dir() { files_in(&path) } else { vec![path] };
    paths.into_iter().flat_map(expand).collect()
}
