//! Builds C or C++ again with the sanitizers, which name the line of a bad access.

use super::build::{run_compiler, succeeded};
use super::folder::Folder;
use super::inputs::Test;
use super::process::Program;
use super::tester::run_on;
use std::ffi::OsString;
use std::time::Duration;

/// They stop a program at its first fault, so a hang need not be waited out.
pub const TIME_LIMIT: Duration = Duration::from_secs(1);
const FLAGS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

pub struct Recipe {
    /// The command that built the program, which is now built over.
    pub build: Program,
    /// The name of the source file.
    pub source: String,
}

impl Recipe {
    /// The first test on which the sanitizers stop the program, and what they say.
    /// Gives `None` too if the compiler has no sanitizers.
    pub fn first_finding(
        mut self,
        mut program: Program,
        tests: Vec<Test>,
        folder: &Folder,
        limit: Duration,
    ) -> Option<(String, String)> {
        self.build.words.extend(FLAGS.split(' ').map(OsString::from));
        run_compiler(&self.build).ok().filter(succeeded)?;
        program.variables.extend([
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ]);
        for test in tests {
            let run = run_on(&program, &test, folder, limit).ok()?;
            match self.finding(&run.stderr.lines()) {
                Some(text) => return Some((test.name, text)),
                None if run.ending.is_err() => break,
                None => {}
            }
        }
        None
    }

    /// Such as `mine.c:12: index 20 out of bounds for type 'int [20]'`.
    fn finding(&self, lines: &[String]) -> Option<String> {
        let fault = |line: &String| match line.split_once(": runtime error: ") {
            Some((_, fault)) => Some(fault.to_string()),
            None => Some(
                match line.split_once("ERROR: AddressSanitizer: ")?.1.split(" on ").next()? {
                    "SEGV" => "an access to a bad address".into(),
                    "ABRT" => "a failed assertion or an uncaught exception".into(),
                    kind => kind.split(": ").next()?.to_string(),
                },
            ),
        };
        let (start, fault) =
            lines.iter().enumerate().find_map(|(at, line)| Some((at, fault(line)?)))?;
        let number = lines[start..].iter().find_map(|line| {
            let (before, after) = line.split_once(&format!("{}:", self.source))?;
            let number: u64 = after.split(':').next()?.trim().parse().ok()?;
            (before.is_empty() || before.ends_with(['/', '\\', ' '])).then_some(number)
        })?;
        Some(format!("{}:{number}: {fault}", self.source))
    }
}
