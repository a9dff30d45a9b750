//! Writes to standard output and to the files that the user names.
//!
//! A file that holds something else is never simply replaced: its content is first
//! copied to a backup, or else nothing is written.

use super::failure::{tell, Failure, Outcome};
use crate::tools::rng::unpredictable;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// Writes the bytes of a file, so they never need to be held in memory. Every call must
/// write the same bytes.
type Content<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub fn print(text: &str) -> Outcome {
    Ok(io::stdout().write_all(text.as_bytes())?)
}

pub fn write_buffered(out: impl Write, content: Content) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    content(&mut out).and_then(|()| out.flush())
}

/// Writes a file. If it holds something else, that is kept as a backup.
pub fn write_file(path: &Path, content: Content) -> Outcome {
    if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        // A file that cannot be replaced needs no backup, so that is checked first.
        File::options().write(true).open(path).map_err(|error| cannot_write(path, error))?;
        if !holds(path, content) {
            let backup = back_up(path).map_err(|error| {
                cannot_write(path, format!("its backup failed, so it is unchanged: {error}"))
            })?;
            tell(&format!("kept the old content of {} as {}", path.display(), backup.display()));
        }
    }
    let written = File::create(path).and_then(|file| write_buffered(file, content));
    written.map_err(|error| cannot_write(path, error))
}

/// Returns true if the path leads to a regular file with exactly this content.
fn holds(path: &Path, content: Content) -> bool {
    let compare = |mut file: File| {
        write_buffered(Comparer(&file), content)?;
        let has_ended = file.read(&mut [0])? == 0;
        Ok(has_ended)
    };
    path.is_file() && File::open(path).and_then(compare).unwrap_or(false)
}

/// Compares what is written to it with the next bytes of a file, and fails if they differ.
struct Comparer<'a>(&'a File);

impl Write for Comparer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stored = vec![0; bytes.len()];
        self.0.read_exact(&mut stored)?;
        if stored != bytes {
            return Err(io::Error::other("the file has other content"));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Copies a file to the first free name of `PATH.bak`, `PATH.bak2` and so on. For a link,
/// PATH is that of the file which it leads to.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let path = &if path.is_symlink() { path.canonicalize()? } else { path.into() };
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
        } else if !holds(&path, &|out| out.write_all(text.as_bytes())) {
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
