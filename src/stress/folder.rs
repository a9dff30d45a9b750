//! A temporary folder, for the input file and for what is built.

use super::watchdog::Watchdog;
use crate::support::rng::unpredictable;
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
        Ok(Folder { _remover: remover, path: absolute })
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
