//! Runs the user's program once, within limits of time and output.

use super::cleanup::{self, Watchdog};
use crate::cli::failure::Failure;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Hundreds of times the longest right answer.
pub const OUTPUT_LIMIT: usize = 1024 * 1024;
const STDERR_KEPT: usize = 4096;

pub struct Run {
    /// `None` if the program had to be stopped.
    pub status: Option<ExitStatus>,
    pub time: Duration,
    /// Holds more than `OUTPUT_LIMIT` bytes if the program printed too much.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub fn run(words: &[OsString], input: &str, limit: Duration) -> Result<Run, Failure> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, watchdog) =
        Watchdog::spawn(&mut command).map_err(|error| cannot_start(&words[0], error))?;
    let started = Instant::now();
    let pipes = cleanup::output_pipes(&child);

    // A program need not read its input, so a failed write is no fault.
    let (mut stdin, input) = (child.stdin.take().expect("piped"), input.to_string());
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let stdout = Capture::start(child.stdout.take().expect("piped"), OUTPUT_LIMIT + 1);
    let stderr = Capture::start(child.stderr.take().expect("piped"), STDERR_KEPT);

    let mut status = None;
    wait_until(limit, || {
        status = child.try_wait().ok().flatten();
        status.is_some() || stdout.bytes().len() > OUTPUT_LIMIT
    });
    let time = started.elapsed();
    drop(watchdog);
    let _ = child.kill();
    let _ = child.wait();

    let drained = || stdout.reader.is_finished() && stderr.reader.is_finished();
    if !wait_until(Duration::from_millis(5), drained) {
        cleanup::kill_holders(&pipes);
        wait_until(Duration::from_secs(1), drained);
    }
    let (stdout, stderr) = (stdout.bytes().clone(), stderr.bytes().clone());
    Ok(Run { status, time, stdout, stderr })
}

fn cannot_start(program: &OsString, error: io::Error) -> Failure {
    let path = Path::new(program);
    let is_here =
        error.kind() == io::ErrorKind::NotFound && path.iter().count() == 1 && path.is_file();
    let hint =
        if is_here { format!("; did you mean ./{}?", path.display()) } else { String::new() };
    Failure::Trouble(format!("cannot start {program:?}: {error}{hint}"))
}

/// Polls, often at first, and says whether `done` held within the limit.
fn wait_until(limit: Duration, mut done: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !done() {
        if started.elapsed() >= limit {
            return false;
        }
        thread::sleep((started.elapsed() / 10).min(Duration::from_millis(5)));
    }
    true
}

/// Empties a pipe on a thread of its own, and keeps the start of what came.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Capture {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(size @ 1..) = pipe.read(&mut buffer) {
                let mut kept = shared.lock().expect("no holder panics");
                let room = limit - kept.len();
                kept.extend_from_slice(&buffer[..size.min(room)]);
            }
        });
        Capture { kept, reader }
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.kept.lock().expect("no holder panics")
    }
}
