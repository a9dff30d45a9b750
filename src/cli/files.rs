//! Opens the files that a subcommand reads.

use super::failure::Failure;
use crate::read::Error;
use crate::tools::text::escape_controls;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

pub struct Source {
    pub name: String,
    pub bytes: Box<dyn Read>,
    pub is_terminal: bool,
    /// The length of a regular file, and otherwise 0.
    pub length: u64,
}

impl Source {
    /// Opens a file, or standard input if the path is missing or is `-`.
    pub fn open(path: Option<OsString>) -> Result<Source, Failure> {
        let Some(path) = path.filter(|path| path != "-") else {
            return Ok(Source {
                name: "standard input".into(),
                is_terminal: io::stdin().is_terminal(),
                length: stdin_as_file().map_or(0, |file| length_of(&file)),
                bytes: Box::new(io::stdin().lock()),
            });
        };
        let name = escape_controls(&path.to_string_lossy());
        let file =
            File::open(&path).map_err(|error| Failure::in_file(&name, Error::Read(error)))?;
        Ok(Source {
            name,
            is_terminal: file.is_terminal(),
            length: length_of(&file),
            bytes: Box::new(file),
        })
    }

    /// Reads to the end, or until `limit` bytes have been read.
    pub fn read_up_to(&mut self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let read = self.bytes.by_ref().take(limit as u64).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| Failure::in_file(&self.name, Error::Read(error)))
    }
}

/// On Windows a pipe also counts as a file, whose length is what it already holds.
fn length_of(file: &File) -> u64 {
    file.metadata().ok().filter(|data| data.is_file()).map_or(0, |data| data.len())
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}
