//! Measures a program's memory where `/proc` tells it, which is on Linux.

use std::fs;
use std::path::Path;

pub const MEMORY_LIMIT: u64 = 1 << 30;

/// Returns the bytes resident in all the processes of the given groups.
pub fn resident(groups: &[u32]) -> u64 {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(|process| resident_in(&process.path(), groups)).sum()
}

fn resident_in(process: &Path, groups: &[u32]) -> Option<u64> {
    let read =
        |name| Some(String::from_utf8_lossy(&fs::read(process.join(name)).ok()?).into_owned());
    // After the name, which may hold anything, come the state, the parent and the group.
    let group = read("stat")?.rsplit_once(") ")?.1.split(' ').nth(2)?.parse().ok()?;
    let status = groups.contains(&group).then(|| read("status"))??;
    let kibibytes = status.split_once("\nVmRSS:")?.1.split_whitespace().next()?;
    Some(1024 * kibibytes.parse::<u64>().ok()?)
}
