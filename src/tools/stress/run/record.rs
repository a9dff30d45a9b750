//! The limits of one run, and the record of what happened in it.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// The number of bytes that the program may print.
    pub output: usize,
}

pub struct Run {
    pub ending: Ending,
    /// The time that counts against the limit. On Linux, it leaves out waiting for a busy
    /// processor, or for us to read the output. Elsewhere it is the time on the clock.
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// Of a very long text, only the two ends are kept.
    pub stderr: String,
    pub read_input: bool,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    /// The program ended by itself, with this exit status.
    Exited(i32),
    /// A signal or a Windows fault ended it. The text describes which one.
    Crashed(String),
    /// We stopped it at a limit.
    Stopped(Limit),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

impl Run {
    /// Makes the record of a run of which only the output is known.
    pub fn that_printed(stdout: Vec<u8>, output_limit: usize) -> Run {
        let is_too_long = stdout.len() > output_limit;
        let ending = if is_too_long { Ending::Stopped(Limit::Output) } else { Ending::Exited(0) };
        Run { ending, time: Duration::ZERO, stdout, stderr: String::new(), read_input: true }
    }
}
