//! Runs programs and finds samples.

pub use crate::paths::binary;
pub use crate::text::*;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{mpsc, OnceLock};
use std::time::Duration;
use std::{fs, thread};

/// Only so that a hang fails its test; nothing is timed.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// A board with its blank in the centre, and its answer after no moves.
pub const BOARD: &str = "ABCDE\nFGHIJ\nKL MN\nOPQRS\nTUVWX\n";
pub const BOARD_ANSWER: &str =
    "Puzzle #1:\nA B C D E\nF G H I J\nK L   M N\nO P Q R S\nT U V W X\n";

#[derive(Debug)]
pub struct Ran {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The output of a run that must have ended well and said nothing else.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""), "{self:?}");
        self.out
    }
}

/// Runs `judge` with arguments split at spaces.
pub fn judge(args: &str, input: impl AsRef<[u8]>) -> Ran {
    run(Command::new(binary()).args(args.split_whitespace()), input)
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    run_on_stream(command, Cursor::new(input.as_ref().to_vec()))
}

pub fn run_on_stream(command: &mut Command, mut input: impl Read + Send + 'static) -> Ran {
    let mut child = start(command);
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || io::copy(&mut input, &mut stdin));
    let output = patiently(child.id(), PATIENCE, move || child.wait_with_output().unwrap());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Starts a program on three pipes, in a process group of its own.
pub fn start(command: &mut Command) -> Child {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"))
}

/// Input from a writer that stays silent, and never closes its end.
pub struct Idle;

impl Read for Idle {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        loop {
            thread::park();
        }
    }
}

/// Runs a script in which `$JUDGE` is the binary.
#[cfg(unix)]
pub fn shell(script: &str) -> Ran {
    run(Command::new("sh").args(["-c", script]).env("JUDGE", binary()), "")
}

/// Does `work`, which waits on process `id`. If that hangs, kills it and its children.
pub fn patiently<T: Send + 'static>(
    id: u32,
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(patience).unwrap_or_else(|error| {
        let _ = match cfg!(windows) {
            true => Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output(),
            false => Command::new("sh").args(["-c", &format!("kill -9 -{id} {id}")]).output(),
        };
        panic!("the program hangs: {error}")
    })
}

/// Waits for a process to end. It then has no command line, even before it is reaped.
#[cfg(target_os = "linux")]
pub fn assert_ends(id: &str) {
    let path = format!("/proc/{id}/cmdline");
    patiently(id.parse().unwrap(), PATIENCE, move || {
        while fs::read(&path).is_ok_and(|line| !line.is_empty()) {
            thread::sleep(Duration::from_millis(1));
        }
    });
}

pub struct Sample {
    pub name: String,
    pub input: String,
    pub answer: String,
}

/// The problems that have every tool.
pub fn problems() -> [String; 2] {
    ["blocks", "puzzle"].map(String::from)
}

/// The named cases, as `generate --suite` writes them. Users add pairs of their own to
/// `samples/`, so only `tests/samples.rs` reads that whole folder.
pub fn suite(problem: &str) -> Vec<Sample> {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let folder = FOLDER.get_or_init(|| {
        let folder =
            scratch(&format!("suites-{}", thread::current().name().unwrap().replace(':', "")));
        for problem in problems() {
            judge_in(&folder, &format!("generate {problem} --suite {problem}")).clean();
        }
        folder
    });
    pairs(&folder.join(problem))
}

/// The files that only a forgiving reader takes.
pub fn untidy_files(problem: &str) -> Vec<Sample> {
    pairs(&Path::new("tests/untidy").join(problem))
}

pub fn suite_and_untidy_files(problem: &str) -> Vec<Sample> {
    suite(problem).into_iter().chain(untidy_files(problem)).collect()
}

fn pairs(folder: &Path) -> Vec<Sample> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|ending| ending == "in"));
    let samples: Vec<Sample> = inputs.map(|path| read_pair(&path)).collect();
    assert!(!samples.is_empty(), "{folder:?} is empty");
    samples
}

pub fn read_pair(input: &Path) -> Sample {
    let read =
        |path: &Path| fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let name = input.file_stem().unwrap().to_str().unwrap().into();
    Sample { name, input: read(input), answer: read(&input.with_extension("out")) }
}

pub fn statement(problem: &str) -> Sample {
    read_pair(format!("samples/{problem}/statement.in").as_ref())
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = crate::paths::temporary_folder().join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Says whether a tool is installed. Outside CI, a test that lacks it is skipped aloud.
pub fn have(tool: &str) -> bool {
    // A stub that only offers to install the tool starts, but does not succeed.
    let flag = if tool == "javac" { "-version" } else { "--version" };
    let found = Command::new(tool).arg(flag).output().is_ok_and(|output| output.status.success());
    if !found {
        assert!(!in_ci(), "CI needs {tool}");
        let test = thread::current().name().unwrap_or_default().to_string();
        // The test runner would hide an `eprintln!`.
        let notice = format!("skipped {test}: {tool} is not installed\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    found
}

/// Builds `source` with a compiler and its flags, split at spaces. Gives the program.
pub fn compile(folder: &Path, file: &str, source: &str, compiler: &str, flags: &str) -> PathBuf {
    let (path, program) = (folder.join(file), folder.join("program.exe"));
    fs::write(&path, source).unwrap();
    run(Command::new(compiler).args(flags.split(' ')).arg(path).arg("-o").arg(&program), "")
        .clean();
    program
}

/// Runs `judge` in `folder`, with arguments split at spaces.
pub fn judge_in(folder: &Path, args: &str) -> Ran {
    run(Command::new(binary()).args(args.split(' ')).current_dir(folder), "")
}

/// Stresses a shell script that runs in `folder` and has the binary as `$JUDGE`.
#[cfg(unix)]
pub fn stress(folder: &Path, args: &str, script: &str) -> Ran {
    let mut command = Command::new(binary());
    command.arg("stress").args(args.split(' ')).args(["--", "sh", "-c", script]);
    run(command.current_dir(folder).env("JUDGE", binary()), "")
}

/// Returns the report of a failure with the given verdict, with its wrapped lines joined.
#[track_caller]
pub fn failed(ran: Ran, verdict: &str) -> String {
    assert!(ran.status == Some(1) && ran.out.starts_with(verdict), "{ran:?}");
    unwrapped(&ran.out)
}
