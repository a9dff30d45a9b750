//! Writes to standard output and to the files that the user names.
//!
//! A file that may hold the user's own work is never simply replaced: its content
//! is first copied to a backup, or else nothing is written.

use super::failure::{tell, Failure, Outcome};
use crate::tools::exact_lines::ExactLines;
use crate::tools::interface::Tools;
use crate::tools::rng::unpredictable;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// Writes the same bytes whenever it is called, so they never need to be held in memory.
type Content<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub fn print(text: &str) -> Outcome {
    Ok(io::stdout().write_all(text.as_bytes())?)
}

pub fn write_buffered(out: impl Write, content: Content) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    content(&mut out).and_then(|()| out.flush())
}

/// Writes a file. Different old content is first kept as a backup, unless it is a valid
/// input. `read` holds the inputs that this run has read, and those are always kept.
pub fn write_file(path: &Path, tools: &Tools, read: &[&[u8]], content: Content) -> Outcome {
    if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        // A file that cannot be replaced needs no backup, so that is checked first.
        let old = File::options().read(true).write(true).open(path);
        let old = old.map_err(|error| cannot_write(path, error))?;
        let is_valid = (tools.validate)(&mut ExactLines::new(old)).is_ok();
        let was_read = read.iter().any(|input| holds(path, &|out| out.write_all(input)));
        if (!is_valid || was_read) && !holds(path, content) {
            let backup = back_up(path).map_err(|error| {
                cannot_write(path, format!("its backup failed, so it is unchanged: {error}"))
            })?;
            tell(&format!("kept the old content of {} as {}", path.display(), backup.display()));
        }
    }
    let written = File::create(path).and_then(|file| write_buffered(file, content));
    written.map_err(|error| cannot_write(path, error))
}

/// Returns true if the file holds exactly this content.
fn holds(path: &Path, content: Content) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let mut matcher = Matcher(BufReader::new(file));
    content(&mut matcher).is_ok() && matcher.0.bytes().next().is_none()
}

/// Writes nothing, and fails as soon as it is given other bytes than its file has next.
struct Matcher(BufReader<File>);

impl Write for Matcher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut old = vec![0; bytes.len()];
        self.0.read_exact(&mut old)?;
        (old == bytes).then_some(bytes.len()).ok_or(io::ErrorKind::InvalidData.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Copies a file to the first free name of `PATH.bak`, `PATH.bak2` and so on.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let permissions = path.metadata()?.permissions();
    let (mut backup, mut number) = (with_suffix(path, ".bak"), 1);
    loop {
        match write_new(&backup, File::open(path)?) {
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
fn write_new(path: &Path, mut content: impl Read) -> io::Result<()> {
    let written = io::copy(&mut content, &mut File::create_new(path)?).map(drop);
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
