//! A temporary folder, for the input file and for what is built.

use super::watchdog::Watchdog;
use crate::tools::rng::unpredictable;
use std::fs::{self, DirBuilder};
use std::path::PathBuf;

pub struct Folder {
    pub path: PathBuf,
    _remover: Watchdog,
}

impl Folder {
    pub fn new() -> Result<Folder, String> {
        let path = std::env::temp_dir().join(format!("judge-{:016x}", unpredictable()));
        let trouble = |error| format!("cannot make the temporary folder {path:?}: {error}");
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        let absolute = std::path::absolute(&path).map_err(trouble)?;
        // The watchdog comes first, so that the folder is never unwatched.
        let remover = Watchdog::over_folder(&absolute);
        builder.create(&absolute).map_err(trouble)?;
        // Programs report their folder with its links resolved, as for /var on macOS.
        let resolved = absolute.canonicalize().ok().filter(|_| cfg!(unix));
        Ok(Folder { _remover: remover, path: resolved.unwrap_or(absolute) })
    }

    /// Writes a file, and makes any subfolders that its name needs.
    pub fn write(&self, name: &str, content: &[u8]) -> Result<(), String> {
        let path = self.path.join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = made.and_then(|()| fs::write(path, content));
        written.map_err(|error| format!("cannot write a temporary file: {error}"))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
