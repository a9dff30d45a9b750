//! Runs a program once, within limits of time, memory and output.

use super::pipe::Pipe;
use super::record::{Ending, Limit, Limits, Run};
use super::usage::{Stopwatch, Usage, MEMORY_LIMIT};
use super::watchdog::{abort, Watchdog};
use crate::tools::platform::HERE;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{is_separator, PathBuf, MAIN_SEPARATOR};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const CHECK_INTERVAL: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
const TIME_TO_ABORT: Duration = Duration::from_secs(5);
/// The number of bytes that are kept from each end of standard error.
const STDERR_KEPT: usize = 32 * 1024;

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// The folder that it runs in, if that is not the current one.
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// If the program's runtime limits its memory, this is what it prints at the limit.
    pub out_of_memory_message: Option<&'static str>,
    /// If true, it gets SIGABRT when its time is up, and a little longer to print its stack.
    pub aborts_when_late: bool,
}

impl Program {
    pub fn new(words: &[impl Into<OsString> + Clone]) -> Program {
        Program { words: words.iter().cloned().map(Into::into).collect(), ..Program::default() }
    }

    /// Returns an error if the program does not start.
    pub fn run(&self, input: Option<&File>, limits: Limits) -> io::Result<Run> {
        let spawned = Watchdog::spawn(&mut self.command(input)?);
        let (mut child, watchdog) = spawned.map_err(|error| self.start_error(error))?;
        let started = Instant::now();
        let groups = [child.id(), watchdog.group().unwrap_or(child.id())];
        let mut out_pipe = Pipe::new(child.stdout.take().expect("piped"))?;
        let mut error_pipe = Pipe::new(child.stderr.take().expect("piped"))?;

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        let (mut next_check, mut stopwatch) = (CHECK_INTERVAL, Stopwatch::default());
        let (mut time_limit, mut was_aborted) = (limits.time, false);
        let mut last_printed = Duration::ZERO;
        let mut ending = loop {
            // We measure before we ask whether it has ended, so one that just ended is not late.
            let time = started.elapsed();
            let usage = (time > next_check).then(|| Usage::of_groups(&groups));
            let printed = out_pipe.drain(&mut stdout, false) + error_pipe.drain(&mut stderr, false);
            if printed > 0 {
                last_printed = time;
            }
            if stderr.len() > 3 * STDERR_KEPT {
                stderr.splice(STDERR_KEPT..stderr.len() - STDERR_KEPT, *b"\n...\n");
            }
            if let Some(status) = child.try_wait()? {
                // On Windows, the code of a fault is negative.
                let code = status.code().filter(|&code| code >= 0);
                break code.map_or_else(|| Ending::Crashed(status.to_string()), Ending::Exited);
            } else if stdout.len() > limits.output {
                break Ending::Stopped(Limit::Output);
            } else if let Some(usage) = usage {
                stopwatch.record(time, &usage, printed);
                let is_late = stopwatch.is_late(time_limit);
                if usage.memory > MEMORY_LIMIT {
                    break Ending::Stopped(Limit::Memory);
                } else if is_late && self.aborts_when_late && !was_aborted && abort(child.id()) {
                    (time_limit, was_aborted) = (time + TIME_TO_ABORT, true);
                } else if is_late {
                    break Ending::Stopped(Limit::Time);
                }
                next_check = started.elapsed() + CHECK_INTERVAL;
            } else if printed == 0 {
                // A program that has just printed may soon fill the pipe, so the pause starts
                // short, and grows while the program is silent.
                std::thread::sleep(((time - last_printed) / 10).min(LONGEST_PAUSE));
            }
        };
        let time = stopwatch.counted_time(started.elapsed());
        drop(watchdog);
        let _ = child.kill();
        let _ = child.wait();
        out_pipe.drain(&mut stdout, true);
        error_pipe.drain(&mut stderr, true);

        let stderr = self.without_folder(&String::from_utf8_lossy(&stderr));
        let is_out_of_memory = self.out_of_memory_message.is_some_and(|text| stderr.contains(text));
        if stdout.len() > limits.output {
            ending = Ending::Stopped(Limit::Output);
        } else if was_aborted {
            ending = Ending::Stopped(Limit::Time);
        } else if is_out_of_memory && ending != Ending::Exited(0) {
            ending = Ending::Stopped(Limit::Memory);
        }
        Ok(Run { ending, time, stdout: HERE.with_lf(stdout), stderr, read_input: false })
    }

    fn command(&self, input: Option<&File>) -> io::Result<Command> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        command.stdin(input.map(File::try_clone).transpose()?.map_or(Stdio::null(), Stdio::from));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok(command)
    }

    /// A name with no folder in it is looked up as a command. If there is no such command, the
    /// system says "No such file", even though the current folder may have a file of that name.
    fn start_error(&self, error: io::Error) -> io::Error {
        let has_folder = self.words[0].to_string_lossy().contains(is_separator);
        if error.kind() == io::ErrorKind::NotFound && !has_folder {
            io::Error::new(io::ErrorKind::NotFound, "command not found")
        } else {
            error
        }
    }

    /// The temporary folder has a random name, which must not show in a report.
    fn without_folder(&self, text: &str) -> String {
        match &self.folder {
            Some(folder) => text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), ""),
            None => text.into(),
        }
    }
}
