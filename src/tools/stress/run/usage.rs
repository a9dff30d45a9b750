//! Measures what a program uses, and decides whether its time is up.
//!
//! What counts against the time limit is the program's CPU time, plus the time in which it was
//! seen asleep. Waiting for a busy processor does not count, and neither does waiting for us to
//! read its output. The measures come from `/proc`. Without it a program always seems to be
//! asleep, so the clock alone decides.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const MEMORY_LIMIT: u64 = 1 << 30;
/// However busy the machine is, a program is stopped after this many times its limit.
const CLOCK_FACTOR: u32 = 10;
/// A pipe may be full once it holds this many bytes.
const SMALLEST_PIPE: usize = 4096;
/// Indexes into `stat_fields`. The CPU times are those of a process and of its ended children.
const STATE: usize = 0;
const GROUP: usize = 2;
const TIMES: [usize; 4] = [11, 12, 13, 14];
const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Usage {
    /// True if the program was found in `/proc`.
    pub is_measured: bool,
    /// The number of bytes that are resident.
    pub memory: u64,
    pub cpu_time: Duration,
    /// True if some thread is running, or is waiting only for a processor or a disk.
    pub is_ready: bool,
}

impl Usage {
    /// Adds up all the processes of the given groups.
    pub fn of_groups(groups: &[u32]) -> Usage {
        let mut usage = Usage::default();
        for process in entries(Path::new("/proc")) {
            let fields = stat_fields(&process);
            let number = |at: usize| fields.get(at).and_then(|text| text.parse().ok()).unwrap_or(0);
            if groups.contains(&number(GROUP)) {
                usage.is_measured = true;
                usage.memory += resident_bytes(&process).unwrap_or(0);
                usage.cpu_time += TIMES.map(|at| TICK * number(at)).iter().sum();
                let is_ready = |thread: PathBuf| matches!(&*stat_fields(&thread)[STATE], "R" | "D");
                usage.is_ready |= entries(&process.join("task")).any(is_ready);
            }
        }
        usage
    }
}

/// The times of one run, as of its last check.
#[derive(Default)]
pub struct Stopwatch {
    clock: Duration,
    cpu_time: Duration,
    asleep: Duration,
}

impl Stopwatch {
    /// Records a check. `clock` is the time since the program started, and `bytes_waiting` is
    /// how much output the check found in the pipes.
    pub fn record(&mut self, clock: Duration, usage: &Usage, bytes_waiting: usize) {
        let may_wait_for_us = usage.is_measured && bytes_waiting >= SMALLEST_PIPE;
        if !usage.is_ready && !may_wait_for_us {
            self.asleep += clock - self.clock;
        }
        (self.clock, self.cpu_time) = (clock, usage.cpu_time);
    }

    /// Returns `clock`, less the waiting that the checks have found. `clock` is the time since
    /// the program started, at the last check or later.
    pub fn counted_time(&self, clock: Duration) -> Duration {
        // The CPU times of threads add up, so they may be more than the clock.
        let waiting = self.clock.saturating_sub(self.cpu_time + self.asleep);
        clock - waiting
    }

    pub fn is_late(&self, limit: Duration) -> bool {
        self.counted_time(self.clock) > limit || self.clock / CLOCK_FACTOR >= limit
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn read(path: PathBuf) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into()
}

/// Splits the `stat` file after the program's name. An unreadable file gives one empty field.
fn stat_fields(task: &Path) -> Vec<String> {
    let stat = read(task.join("stat"));
    stat.rsplit(") ").next().unwrap_or_default().split(' ').map(String::from).collect()
}

fn resident_bytes(process: &Path) -> Option<u64> {
    let status = read(process.join("status"));
    let kibibytes = status.split_once("\nVmRSS:")?.1.split_whitespace().next()?;
    Some(1024 * kibibytes.parse::<u64>().ok()?)
}
