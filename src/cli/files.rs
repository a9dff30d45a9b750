//! Opens what a subcommand reads and writes.

use super::failure::{Failure, Outcome};
use crate::problem::Problem;
use crate::read::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};

pub struct Source {
    pub name: String,
    pub bytes: Box<dyn Read>,
    pub is_terminal: bool,
    /// Another handle on the same bytes, for `read_at_once`.
    pub file: Option<File>,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<OsString>) -> Result<Source, Failure> {
        let Some(path) = path.filter(|path| path != "-") else {
            return Ok(Source {
                name: "standard input".into(),
                is_terminal: io::stdin().is_terminal(),
                file: stdin_as_file().ok(),
                bytes: Box::new(io::stdin().lock()),
            });
        };
        let name = path.to_string_lossy().replace(char::is_control, "?");
        let file =
            File::open(&path).map_err(|error| Failure::in_file(&name, Error::Read(error)))?;
        Ok(Source {
            name,
            is_terminal: file.is_terminal(),
            file: file.try_clone().ok(),
            bytes: Box::new(file),
        })
    }

    /// All of it, or its first `limit` bytes.
    pub fn read_up_to(&mut self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let read = self.bytes.by_ref().take(limit as u64).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| Failure::in_file(&self.name, Error::Read(error)))
    }
}

/// Reads what a file or a pipe already holds, and nothing where a read would wait.
#[cfg(unix)]
pub fn read_at_once(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
    use crate::support::nonblocking::set_nonblocking;
    // Waking this reader may have put aside a writer with more to write, as in `cat a b`.
    std::thread::yield_now();
    set_nonblocking(file, true)?;
    let size = file.read(buffer).unwrap_or(0);
    set_nonblocking(file, false).map(|()| size)
}

/// Here a pipe passes for a file, but its length is only what it holds.
#[cfg(windows)]
pub fn read_at_once(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
    match file.metadata()?.len() {
        0 => Ok(0),
        _ => file.read(buffer),
    }
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(128 * 1024, io::stdout().lock())
}

pub fn print(text: &str) -> Outcome {
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// No path, or `-`, is standard output.
pub fn write_output(
    path: Option<PathBuf>,
    write: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> Outcome {
    let write_all = |out: &mut dyn Write| write(out).and_then(|()| out.flush());
    match path.filter(|path| path != Path::new("-")) {
        None => Ok(write_all(&mut stdout())?),
        Some(path) => File::create(&path)
            .and_then(|file| write_all(&mut BufWriter::new(file)))
            .map_err(|error| cannot_write(&path, error)),
    }
}

/// Writes nothing at all if a file is in the way.
pub fn write_suite(problem: &Problem, folder: &Path) -> Outcome {
    let suite = problem.suite();
    let mut missing = Vec::new();
    for (name, input) in &suite {
        for (ending, text) in [("in", input.clone()), ("out", problem.answer(input))] {
            let path = folder.join(format!("{name}.{ending}"));
            if path.symlink_metadata().is_err() {
                missing.push((path, text));
            } else if !path.is_file() || fs::read(&path).ok() != Some(text.into()) {
                return Err(cannot_write(
                    &path,
                    "it exists with other content, so nothing was written",
                ));
            }
        }
    }
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    for (path, text) in missing {
        fs::write(&path, text).map_err(|error| cannot_write(&path, error))?;
    }
    print(&format!("{}: {} cases, each as NAME.in and NAME.out\n", folder.display(), suite.len()))
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Trouble(format!("cannot write {}: {cause}", path.display()))
}
