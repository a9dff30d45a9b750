//! Runs a folder of samples. Every file in it must be half of a pair, so none is skipped.

#[path = "../../src/read/decode.rs"]
#[allow(dead_code)] // Only whole files are decoded here.
mod decode;

use super::paths::binary;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const NAMING_RULE: &str = "a sample is two files: NAME.in, and NAME.out or NAME.ans";
const FOLDER_RULE: &str = "a sample belongs in samples/PROBLEM/, such as samples/blocks/";
/// The exit status of `judge` for a subcommand that it does not know.
const WRONG_CALL: i32 = 2;

#[derive(Default)]
pub struct Results {
    /// The number of pairs that were run, for each problem's folder.
    pub counts: BTreeMap<String, usize>,
    /// One message for each file that fails or cannot be run.
    pub failures: Vec<String>,
}

pub fn run_all(samples: &Path) -> Results {
    let mut by_name = BTreeMap::<PathBuf, Vec<PathBuf>>::new();
    for file in files_in(samples) {
        by_name.entry(file.with_extension("")).or_default().push(file);
    }
    let mut results = Results::default();
    for files in by_name.values() {
        let answers: Vec<&PathBuf> = files.iter().filter(|file| is_answer(file)).collect();
        let has_input = files.iter().any(|file| has_ending(file, "in"));
        for file in files {
            if has_ending(file, "in") && !answers.is_empty() {
                for answer in &answers {
                    let failure = run_pair(samples, file, answer, &mut results.counts).err();
                    results.failures.extend(failure);
                }
            } else if !(is_answer(file) && has_input || may_stand_alone(file)) {
                let name = file.display();
                results.failures.push(format!("{name} is not half of a pair\n  {NAMING_RULE}"));
            }
        }
    }
    if results.counts.is_empty() {
        results.failures.push(format!("no pair in {} was run", samples.display()));
    }
    results
}

fn is_answer(file: &Path) -> bool {
    has_ending(file, "out") || has_ending(file, "ans")
}

fn has_ending(file: &Path, ending: &str) -> bool {
    file.extension().is_some_and(|its| its.eq_ignore_ascii_case(ending))
}

fn may_stand_alone(file: &Path) -> bool {
    let is_readme = file.file_stem().unwrap().eq_ignore_ascii_case("README");
    let is_named = |name| file.file_name().unwrap().eq_ignore_ascii_case(name);
    let is_made_by_windows = is_named("Thumbs.db") || is_named("desktop.ini");
    is_made_by_windows || is_readme && !has_ending(file, "in") && !is_answer(file)
}

/// Adds the pair to `counts` if it can be run, whether it passes or not.
fn run_pair(
    samples: &Path,
    input: &Path,
    answer: &Path,
    counts: &mut BTreeMap<String, usize>,
) -> Result<(), String> {
    let name = input.display();
    let misplaced = format!("{name} is not in the folder of a problem\n  {FOLDER_RULE}");
    let folders = input.parent().unwrap().strip_prefix(samples).unwrap();
    let Some(problem) = folders.iter().next() else { return Err(misplaced) };
    let expected = read_answer(answer)?;
    let solved = pipe_into(Command::new(binary()).arg(problem), read(input)?);
    if solved.status.code() == Some(WRONG_CALL) {
        return Err(misplaced);
    }
    *counts.entry(problem.to_string_lossy().into()).or_default() += 1;
    let fault = match solved.status.code() {
        Some(0) => match first_difference(&expected, &solved.stdout) {
            Some(difference) => format!("{name} and {} differ {difference}", answer.display()),
            None => return Ok(()),
        },
        _ => format!("{name} is not solved ({})", solved.status),
    };
    // The solver's error or warning is often the explanation.
    let messages = String::from_utf8_lossy(&solved.stderr);
    Err(messages.lines().fold(fault, |text, line| text + "\n  " + line))
}

fn read(file: &Path) -> Result<Vec<u8>, String> {
    fs::read(file).map_err(|error| format!("{} cannot be read: {error}", file.display()))
}

/// An answer may have been saved on Windows, or pasted without its last line end.
fn read_answer(file: &Path) -> Result<String, String> {
    let mut answer = decode::decode_all(&read(file)?).replace("\r\n", "\n");
    if !answer.is_empty() && !answer.ends_with('\n') {
        answer.push('\n');
    }
    Ok(answer)
}

fn first_difference(expected: &str, actual: &[u8]) -> Option<String> {
    let actual = String::from_utf8_lossy(actual);
    if expected == actual {
        return None;
    }
    let [expected, actual] =
        [expected, &actual].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let same = expected.iter().zip(&actual).take_while(|(one, other)| one == other).count();
    let [expected, actual] = [expected, actual]
        .map(|lines| lines.get(same).map_or("the end".into(), |line| format!("{line:?}")));
    Some(format!("on line {}\n  expected {expected}\n  actual   {actual}", same + 1))
}

fn pipe_into(command: &mut Command, input: Vec<u8>) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut solver = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut pipe = solver.stdin.take().unwrap();
    // Another thread writes, because the solver may fill its output pipe before it reads on.
    std::thread::spawn(move || pipe.write_all(&input));
    solver.wait_with_output().unwrap()
}

/// Returns the files in a folder and in its subfolders, in order of name, without hidden ones.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let entries = entries.map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    let expand = |path: PathBuf| if path.is_dir() { files_in(&path) } else { vec![path] };
    paths.into_iter().flat_map(expand).collect()
}
