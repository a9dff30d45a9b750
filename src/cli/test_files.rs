//! Loads the user's own inputs and outputs, for `stress`, `check` and `validate`.

use super::failure::{tell, Failure};
use super::files::Source;
use super::filter;
use super::folders::is_input_name;
use crate::read::{decode_all, Error};
use crate::tools::interface::Tools;
use crate::tools::stress::{self, Test};
use std::ffi::OsString;
use std::io::Cursor;
use std::path::{Path, PathBuf};

/// The largest input, and the largest answer, in bytes. Both are held in memory.
const SIZE_LIMIT: usize = 64 << 20;

/// Returns the files that claim to hold the answer to an input.
pub fn answer_files(input: &Path) -> Vec<PathBuf> {
    let beside = |endings: [&str; 2]| {
        endings.map(|ending| input.with_extension(ending)).into_iter().find(|path| path.is_file())
    };
    let found = [["out", "OUT"], ["ans", "ANS"]].into_iter().filter_map(beside);
    found.filter(|_| is_input_name(input)).collect()
}

/// Warns of each such file that is not the answer.
pub fn check_answer_files(input: &Path, answer: &str) {
    for path in answer_files(input) {
        let file = Source::open(Some(path.clone().into()));
        let fault = match file.and_then(|mut file| read_output(&mut file, answer)) {
            Ok(text) if text == answer => continue,
            Ok(text) => {
                let pairs = text.split_inclusive('\n').zip(answer.split_inclusive('\n'));
                let line = 1 + pairs.take_while(|(one, other)| one == other).count();
                format!("line {line}: warning: this file differs from the right answer")
            }
            Err(_) => "warning: this file cannot be read".into(),
        };
        tell(&format!("{}: {fault}", path.display()));
    }
}

/// Reads a saved output as text with LF line ends. A very long one is cut short.
pub fn read_output(file: &mut Source, answer: &str) -> Result<String, Failure> {
    // UTF-16 and CRLF each double the size at most, so this is enough to exceed the limit.
    let bytes = file.read_up_to(4 * stress::output_limit(answer) + 8)?;
    Ok(decode_all(&bytes).replace("\r\n", "\n"))
}

/// Reads an input and solves it, with the solver's own warnings and errors.
pub fn load(tools: &Tools, path: OsString) -> Result<Test, Failure> {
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
    // A slice refuses to grow, and only the part that is written takes up memory.
    let mut answer = Cursor::new(vec![0; SIZE_LIMIT].into_boxed_slice());
    match filter::in_memory(&name, &input, |input| (tools.solve)(input, &mut answer)) {
        Err(Error::Write(_)) => return Err(too_large()),
        solved => solved.map_err(|error| Failure::in_file(&name, error))?,
    }
    let expected = String::from_utf8_lossy(&answer.get_ref()[..answer.position() as usize]).into();
    let path = (path != "-").then(|| path.into());
    Ok(Test { name, path, input, expected })
}
