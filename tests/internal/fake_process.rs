//! Runs a Rust function as if it were the user's program.

use crate::tools::interface::Tools;
use crate::tools::stress::run::{Ending, Limit, Limits, Run, Runner};
use crate::tools::stress::{examine, FileUse, Options, Report, Test};
use crate::PROBLEMS;
use std::rc::Rc;
use std::time::Duration;

/// What a fake program can read and write.
pub struct Process<'a> {
    pub input: &'a [u8],
    pub position: usize,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// The wait for a busy processor, which shows on the clock but not in the run's time.
    pub waiting: Duration,
}

/// The ways to end other than with status 0.
pub enum Stop {
    Exit(i32),
    /// A signal, which loses the buffered output.
    Abort,
    /// An endless loop, which loses the buffered output.
    Hang,
    /// An endless loop that prints this text.
    Flood(String),
    OutOfMemory,
}

pub type Program<'a> = &'a mut dyn FnMut(&mut Process) -> Result<(), Stop>;

impl Process<'_> {
    pub fn byte(&mut self) -> Option<u8> {
        self.input.get(self.position).copied().inspect(|_| self.position += 1)
    }

    pub fn skip_spaces(&mut self) {
        self.position = self.input.len() - self.input[self.position..].trim_ascii_start().len();
    }

    /// Reads up to and including the first byte that `is_end` accepts, which it leaves out.
    fn until(&mut self, is_end: fn(&u8) -> bool) -> Option<String> {
        self.input.get(self.position)?;
        let bytes = std::iter::from_fn(|| self.byte()).take_while(|byte| !is_end(byte));
        Some(bytes.map(char::from).collect())
    }

    pub fn line(&mut self) -> Option<String> {
        self.until(|&byte| byte == b'\n')
    }

    pub fn word(&mut self) -> Option<String> {
        self.skip_spaces();
        self.until(u8::is_ascii_whitespace)
    }

    /// Ends as Python does on an uncaught exception.
    pub fn raise(&mut self, message: &str) -> Stop {
        self.stderr += "Traceback (most recent call last):\n";
        self.stderr += "  File \"mine.py\", line 30, in <module>\n    main()\n";
        self.stderr += "  File \"mine.py\", line 12, in main\n    step()\n    ^^^^^^\n";
        self.stderr += &format!("  File \"library.py\", line 7, in step\n    pass\n{message}\n");
        Stop::Exit(1)
    }
}

/// One use of `stress`, with its settings and its pretended clock.
pub struct Session {
    pub problem: &'static str,
    pub tools: &'static Tools,
    pub options: Options,
    /// The time that each run takes, unless the program adds to it.
    pub run_time: Duration,
    pub elapsed: Duration,
    pub runs: usize,
    pub saved_input: String,
}

impl Session {
    pub fn new(problem: &str) -> Session {
        let problem = PROBLEMS.iter().find(|known| known.name == problem).unwrap();
        let timeout = Duration::from_secs(3);
        Session {
            problem: problem.name,
            tools: problem.tools.unwrap(),
            options: Options {
                seed: 1,
                runs: Some(60),
                timeout,
                files: Vec::new(),
                show_progress: |_| {},
            },
            run_time: Duration::from_millis(1),
            elapsed: Duration::ZERO,
            runs: 0,
            saved_input: String::new(),
        }
    }

    pub fn with_file(mut self, input: &str) -> Session {
        let (name, expected) =
            (format!("mine{}.in", self.options.files.len() + 1), self.tools.answer(input));
        self.options.files.push(Rc::new(Test {
            path: Some((&name).into()),
            name,
            input: input.into(),
            expected,
        }));
        self
    }

    /// Returns the report, as with `--save failed.in`.
    pub fn stress(&mut self, program: Program) -> String {
        let mut runner =
            FakeRunner { program, run_time: self.run_time, elapsed: Duration::ZERO, runs: 0 };
        let search =
            examine(self.tools, &self.options, &mut runner, &|| FileUse::Unknown).ok().unwrap();
        (self.elapsed, self.runs) = (runner.elapsed, runner.runs);
        let report = Report::of_program(self.tools, &self.options, search, Vec::new());
        self.saved_input =
            String::from_utf8_lossy(report.failing_input().unwrap_or_default()).into();
        report.text(self.problem, Some("failed.in".as_ref()))
    }

    /// Judges byte for byte, as another tool would with the files in `samples/`.
    pub fn passes_named_cases(&self, program: Program) -> bool {
        let mut runner =
            FakeRunner { program, run_time: self.run_time, elapsed: Duration::ZERO, runs: 0 };
        self.options.fixed_tests(self.tools).iter().all(|test| {
            let limits = Limits { time: self.options.timeout, output: 1 << 20 };
            let run = runner.run(&test.input, limits).ok().unwrap();
            run.ending == Ending::Exited(0) && run.stdout == test.expected.as_bytes()
        })
    }
}

struct FakeRunner<'a> {
    program: Program<'a>,
    run_time: Duration,
    elapsed: Duration,
    runs: usize,
}

impl Runner for FakeRunner<'_> {
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run, String> {
        let (stdout, stderr, waiting) = Default::default();
        let mut process =
            Process { input, position: 0, stdout, stderr, time: self.run_time, waiting };
        let result = (self.program)(&mut process);
        let Process { stdout, stderr, position, time, waiting, .. } = process;
        let (ending, stdout) = match result {
            _ if time > limits.time => (Ending::Stopped(Limit::Time), String::new()),
            Ok(()) => (Ending::Exited(0), stdout),
            Err(Stop::Exit(status)) => (Ending::Exited(status), stdout),
            Err(Stop::Abort) => (Ending::Crashed("signal: 6 (SIGABRT)".into()), String::new()),
            Err(Stop::Hang) => (Ending::Stopped(Limit::Time), String::new()),
            Err(Stop::OutOfMemory) => (Ending::Stopped(Limit::Memory), String::new()),
            Err(Stop::Flood(text)) => (Ending::Stopped(Limit::Output), stdout + &text.repeat(99)),
        };
        let time = if ending == Ending::Stopped(Limit::Time) { limits.time } else { time };
        (self.elapsed, self.runs) = (self.elapsed + time + waiting, self.runs + 1);
        Ok(Run { ending, time, stdout: stdout.into(), stderr, read_input: position > 0 })
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
