//! Writes to standard output and to the files that the user names.
//!
//! A file that may hold the user's own work is never simply replaced: its content
//! is first copied to a backup, or else nothing is written.

use super::failure::{tell, Failure, Outcome};
use crate::tools::rng::unpredictable;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(128 * 1024, io::stdout().lock())
}

pub fn print(text: &str) -> Outcome {
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Streams to the file at `path`, or to standard output if there is no path.
pub fn stream_to(path: Option<&Path>, write: impl Fn(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let write_all = |out: &mut dyn Write| write(out).and_then(|()| out.flush());
    match path {
        None => Ok(write_all(&mut stdout())?),
        Some(path) => File::create(path)
            .and_then(|file| write_all(&mut BufWriter::new(file)))
            .map_err(|error| cannot_write(path, error)),
    }
}

/// Writes a file. Different old content is backed up first, unless `is_disposable` accepts it.
pub fn write_with_backup(
    path: &Path,
    content: &[u8],
    is_disposable: impl Fn(&[u8]) -> bool,
) -> Outcome {
    if path.is_file() {
        // A file that cannot be replaced needs no backup, so that is checked first.
        let old = File::options().append(true).open(path).and_then(|_| fs::read(path));
        let old = old.map_err(|error| cannot_write(path, error))?;
        if !old.is_empty() && old != content && !is_disposable(&old) {
            let backup = back_up(path, &old).map_err(|error| {
                cannot_write(path, format!("its backup failed, so it is unchanged: {error}"))
            })?;
            tell(&format!("kept the old content of {} as {}", path.display(), backup.display()));
        }
    }
    fs::write(path, content).map_err(|error| cannot_write(path, error))
}

/// Writes `content` to the first free name of `PATH.bak`, `PATH.bak2` and so on.
fn back_up(path: &Path, content: &[u8]) -> io::Result<PathBuf> {
    let permissions = path.metadata()?.permissions();
    let (mut backup, mut number) = (with_suffix(path, ".bak"), 1);
    loop {
        match write_new(&backup, content) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            written => {
                written?;
                // Some file systems have no permissions, and the backup is good without them.
                let _ = fs::set_permissions(&backup, permissions);
                return Ok(backup);
            }
        }
        backup = with_suffix(path, &format!(".bak{number}"));
    }
}

/// Writes named files into a folder. If one exists with other content, none is written.
pub fn write_folder(folder: &Path, files: &[(String, String)]) -> Outcome {
    let mut missing = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            missing.push((path, text));
        } else if !path.is_file() || !fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            return Err(cannot_write(
                &path,
                "it exists with other content, so nothing was written",
            ));
        }
    }
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    for (path, text) in missing {
        // A file gets its name only when it is whole. Half a file would block the retry.
        let partial = with_suffix(&path, &format!(".{:x}.part", unpredictable()));
        let written =
            write_new(&partial, text.as_bytes()).and_then(|()| fs::rename(partial, &path));
        written.map_err(|error| cannot_write(&path, error))?;
    }
    Ok(())
}

/// Writes a file that must not exist yet, and removes it again if the write fails.
fn write_new(path: &Path, content: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(content);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn cannot_write(path: &Path, cause: impl Display) -> Failure {
    Failure::Trouble(format!("cannot write {}: {cause}", path.display()))
}
