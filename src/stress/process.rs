//! Runs a program once, within limits of time, memory and output.

use super::memory::{resident, MEMORY_LIMIT};
use super::pipe::Pipe;
use super::stderr::Stderr;
use super::verdict::Verdict;
use super::watchdog::Watchdog;
use crate::support::platform::HERE;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const MEMORY_CHECKS: Duration = Duration::from_millis(25);

#[derive(Clone)]
pub struct Program {
    pub words: Vec<OsString>,
    /// Where it runs, if not where `judge` does.
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

pub struct Run {
    /// How the program ended, or the limit at which it was stopped.
    pub ending: Result<ExitStatus, Verdict>,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Stderr,
    /// Whether its standard input was seen to be read. A mapped one is not.
    pub read_input: bool,
}

impl Run {
    /// A run of which only the output is known.
    pub fn that_printed(stdout: Vec<u8>, output_limit: usize) -> Run {
        let flooded = stdout.len() > output_limit;
        Run {
            ending: if flooded { Err(Verdict::OutputLimit) } else { Ok(ExitStatus::default()) },
            time: Duration::ZERO,
            stdout,
            stderr: Stderr::default(),
            read_input: false,
        }
    }
}

impl Program {
    pub fn new(words: Vec<OsString>) -> Program {
        Program { words, folder: None, variables: Vec::new() }
    }

    /// An error means that it did not start.
    pub fn run(
        &self,
        input: Option<File>,
        time_limit: Duration,
        output_limit: usize,
    ) -> io::Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        command.stdin(
            input.as_ref().map(File::try_clone).transpose()?.map_or(Stdio::null(), Into::into),
        );
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let (mut child, watchdog) = Watchdog::spawn(&mut command)?;
        let started = Instant::now();
        let groups = [child.id(), watchdog.group().unwrap_or(child.id())];
        let mut out_pipe = Pipe::new(child.stdout.take().expect("piped"))?;
        let mut error_pipe = Pipe::new(child.stderr.take().expect("piped"))?;

        let (mut stdout, mut stderr) = (Vec::new(), Stderr::default());
        let mut next_check = MEMORY_CHECKS;
        let ending = loop {
            // The clock is read first, so a program that ends during a pause is not late.
            let time = started.elapsed();
            let busy = out_pipe.drain(&mut stdout, false) | error_pipe.drain(stderr.room(), false);
            if let Some(status) = child.try_wait()? {
                break Ok(status);
            } else if stdout.len() > output_limit {
                break Err(Verdict::OutputLimit);
            } else if time > time_limit {
                break Err(Verdict::TimeLimit);
            } else if time > next_check {
                if resident(&groups) > MEMORY_LIMIT {
                    break Err(Verdict::MemoryLimit);
                }
                next_check = started.elapsed() + MEMORY_CHECKS;
            } else if !busy {
                std::thread::sleep((time / 10).min(Duration::from_millis(5)));
            }
        };
        let time = started.elapsed();
        drop(watchdog);
        let _ = child.kill();
        let _ = child.wait();
        out_pipe.drain(&mut stdout, true);
        error_pipe.drain(stderr.room(), true);

        let ending = if stdout.len() > output_limit { Err(Verdict::OutputLimit) } else { ending };
        // The program's copy of the file shares its position with ours.
        let read_input =
            input.is_some_and(|mut file| file.stream_position().is_ok_and(|at| at > 0));
        Ok(Run { ending, time, stdout: HERE.with_lf(stdout), stderr, read_input })
    }
}
