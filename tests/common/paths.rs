//! Finds what cargo has built, at run time.
//!
//! A path from `env!` would be compiled in. Cargo does not build again when the project's
//! folder is copied or renamed, so that path would still lead to the old folder.

use std::env;
use std::path::PathBuf;

/// Returns the `judge` binary.
pub fn binary() -> PathBuf {
    // A newer cargo names it. An older one always puts it one folder above this program.
    env::var_os("CARGO_BIN_EXE_judge").map(PathBuf::from).unwrap_or_else(|| {
        let this_program = env::current_exe().unwrap();
        let folder = this_program.ancestors().nth(2).unwrap();
        folder.join(format!("judge{}", env::consts::EXE_SUFFIX))
    })
}

/// Returns a folder for files that need not be kept, which is usually `target/tmp`.
#[allow(dead_code)] // The sample tests write no files.
pub fn temporary_folder() -> PathBuf {
    let folder = binary().ancestors().nth(2).unwrap().join("tmp");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
