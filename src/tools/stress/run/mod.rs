//! Runs a program on an input, and records what happened. It gives no verdict.
//!
//! `Runner` is the only way in which the later stages reach a process, a file or
//! the clock. A test can therefore replace the program with a Rust function, and
//! needs no compiler and no waiting.

mod folder;
mod pipe;
mod process;
mod record;
pub mod usage;
mod watchdog;

pub use folder::Folder;
pub use process::Program;
pub use record::{Ending, Limit, Limits, Run};

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::time::{Duration, Instant, SystemTime};

const ADVICE: &str = "give one C, C++, Java, Python or Rust file alone, or a command with no \
                      quotes around it, as in: -- ./mine or -- python3 mine.py; \
                      options of stress, such as --save, go before the \"--\"";

pub trait Runner {
    /// An error is the reason why testing cannot go on.
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run, String>;

    /// Returns the time since the runner was made.
    fn elapsed(&self) -> Duration;
}

/// Runs a real program. Its input is a regular file, as it is on a judge.
pub struct ProcessRunner<'a> {
    program: &'a Program,
    folder: &'a Folder,
    started: Instant,
}

impl<'a> ProcessRunner<'a> {
    pub fn new(program: &'a Program, folder: &'a Folder) -> Self {
        ProcessRunner { program, folder, started: Instant::now() }
    }

    fn input_file(&self, input: &[u8]) -> io::Result<File> {
        let path = self.folder.path.join("stdin");
        let mut file = File::create(&path)?;
        file.write_all(input)?;
        // Linux updates an access time only if it is old.
        let _ = file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH));
        File::open(path)
    }
}

impl Runner for ProcessRunner<'_> {
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run, String> {
        let file = self.input_file(input);
        let mut file = file.map_err(|error| format!("cannot write a temporary file: {error}"))?;
        let accessed = access_time(&file);
        let name = self.program.words[0].to_string_lossy();
        let cannot_start = |error| format!("cannot start \"{name}\": {error}; {ADVICE}");
        let mut run = self.program.run(Some(&file), limits).map_err(cannot_start)?;
        // The program shares our position in the file. On Unix it may map the file or open
        // /dev/stdin instead, and then only the access time shows that it has read.
        run.read_input = file.stream_position().is_ok_and(|position| position > 0)
            || cfg!(unix) && access_time(&file) != accessed;
        Ok(run)
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

fn access_time(file: &File) -> Option<SystemTime> {
    file.metadata().and_then(|data| data.accessed()).ok()
}
