//! Runs the solvers on every pair `samples/PROBLEM/NAME.in` and `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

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
    let problem = input.iter().nth(1).unwrap();
    let answer = partner(input, "out")?;
    // `check` compares with the solver's answer, and forgives how Windows saves a file.
    let mut check = Command::new(JUDGE);
    if check.arg("check").arg(problem).args([input, &answer]).output().unwrap().status.success() {
        return Ok(());
    }
    let solved = Command::new(JUDGE).arg(problem).arg(input).output().unwrap();
    if !solved.status.success() {
        let error = String::from_utf8_lossy(&solved.stderr);
        return Err(format!("{} is not solved:\n  {}", input.display(), error.trim_end()));
    }
    let expected = String::from_utf8_lossy(&fs::read(&answer).unwrap()).replace("\r\n", "\n");
    let actual = String::from_utf8_lossy(&solved.stdout);
    let [expected, actual] =
        [&*expected, &actual].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    if expected == actual {
        // The pair is too large for `check`.
        return Ok(());
    }
    let same = expected.iter().zip(&actual).take_while(|(one, other)| one == other).count();
    let [expected, actual] = [expected, actual]
        .map(|lines| lines.get(same).map_or("the end".into(), |line| format!("{line:?}")));
    let (input, answer, line) = (input.display(), answer.display(), same + 1);
    Err(format!(
        "{input}: line {line} of {answer} differs\n  expected {expected}\n  actual   {actual}"
    ))
}

/// Returns the other file of a pair.
fn partner(path: &Path, ending: &str) -> Result<PathBuf, String> {
    let names = [path.with_extension(ending), path.with_extension(ending.to_uppercase())];
    let missing = format!("{} is missing, so {} has no pair", names[0].display(), path.display());
    names.into_iter().find(|name| name.is_file()).ok_or(missing)
}

/// Returns the files in a folder and in its subfolders, in order of name.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let expand = |path: PathBuf| if path.is_dir() { files_in(&path) } else { vec![path] };
    paths.into_iter().flat_map(expand).collect()
}
