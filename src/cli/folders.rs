//! Finds the inputs that a folder stands for.

use super::failure::{tell, Failure};
use crate::read::Error;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

/// Returns the `.in` files of a folder in order of name, or the path itself if it is no
/// folder. If the folder has none of its own, returns those in all the folders below it.
/// Warns of what it skips, unless that is among the paths that the user has `given`.
pub fn inputs_at(path: &OsString, given: &[OsString]) -> Result<Vec<OsString>, Failure> {
    let top = Path::new(path);
    if path == "-" || !top.is_dir() {
        return Ok(vec![path.clone()]);
    }
    let is_given = |path: &Path| given.iter().any(|other| is_same_file(other.as_ref(), path));
    let skip = |path: &Path, reason: &str| {
        if !path.ancestors().take_while(|&part| part != top).any(is_given) {
            tell(&format!("{}: warning: skipped, because {reason}", path.display()));
        }
    };
    let (mut inputs, mut folders, mut seen) = (Vec::new(), vec![top.to_owned()], HashSet::new());
    let mut has_own_inputs = false;
    while let Some(folder) = folders.pop() {
        // A link may lead to a folder a second time, or in a circle.
        if !seen.insert(folder.canonicalize().unwrap_or(folder.clone())) {
            continue;
        }
        let unreadable = |error| Failure::in_file(&folder.to_string_lossy(), Error::Read(error));
        let entries = match visible_entries(&folder) {
            Ok(entries) => entries,
            Err(_) if has_own_inputs => {
                skip(&folder, "it cannot be read");
                continue;
            }
            Err(error) => return Err(unreadable(error)),
        };
        let (subfolders, files): (Vec<_>, _) = entries.into_iter().partition(|path| path.is_dir());
        folders.extend(subfolders.into_iter().rev());
        if has_own_inputs {
            if files.iter().any(|file| is_input_name(file) && !is_given(file)) {
                skip(&folder, &format!("{} has .in files of its own", top.display()));
            }
            continue;
        }
        for file in files {
            if is_input_name(&file) && file.is_file() {
                inputs.push(file.into());
            } else if is_input_name(&file) {
                skip(&file, "it does not lead to a regular file");
            } else if file.to_string_lossy().to_lowercase().ends_with(".in.txt") {
                skip(&file, "its name does not end in .in");
            }
        }
        has_own_inputs = folder == top && !inputs.is_empty();
    }
    if inputs.is_empty() {
        return Err(Failure::Trouble(format!("{} holds no .in file", top.display())));
    }
    Ok(inputs)
}

/// Leaves out hidden names, such as the `._1.in` that macOS puts beside `1.in`.
fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = folder.read_dir()?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(DirEntry::file_name);
    Ok(entries.iter().map(DirEntry::path).collect())
}

pub fn is_input_name(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
}

/// Returns true if both paths lead to one existing file, even through links.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|data| (data.dev(), data.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| path.canonicalize().ok();
    identity(one).is_some_and(|first| Some(first) == identity(other))
}
