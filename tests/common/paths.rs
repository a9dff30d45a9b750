//! Finds what cargo has built, at run time.
//!
//! A path from `env!` is compiled in. Cargo does not build again when the project's folder
//! is copied or renamed, and that path then leads to the old folder. So it is tried last.

use std::env;
use std::path::PathBuf;

/// Returns the `judge` binary.
pub fn binary() -> PathBuf {
    // A newer cargo names it at run time.
    if let Some(path) = env::var_os("CARGO_BIN_EXE_judge") {
        return path.into();
    }
    // An older one puts it one folder above this program, unless `build.build-dir` is set.
    let this_program = env::current_exe().unwrap();
    let folder = this_program.ancestors().nth(2).unwrap();
    let nearby = folder.join(format!("judge{}", env::consts::EXE_SUFFIX));
    if nearby.is_file() {
        nearby
    } else {
        env!("CARGO_BIN_EXE_judge").into()
    }
}

/// Returns a folder for files that need not be kept, which is usually `target/tmp`.
#[allow(dead_code)] // The sample tests write no files.
pub fn temporary_folder() -> PathBuf {
    let folder = binary().ancestors().nth(2).unwrap().join("tmp");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
