//! Judges one run.

use super::process::Run;
use super::stderr::Stderr;
use crate::problem::Problem;
use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    Presentation,
    Runtime,
    /// The answer is there, but the exit status is not 0.
    Status,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    /// `None` if the run passed. A bad status counts for nothing if it comes with the
    /// same exception as `excused`, or like that with none.
    pub fn of(
        problem: &Problem,
        expected: &str,
        run: &Run,
        excused: Option<&Stderr>,
    ) -> Option<Verdict> {
        let status = match run.ending {
            Ok(status) => status,
            Err(limit) => return Some(limit),
        };
        let of_output = Verdict::of_output(problem, expected, &run.stdout);
        match (status.code(), excused) {
            (Some(0), _) => of_output,
            // A signal, or on Windows a fault's code.
            (None | Some(..0), _) => Some(Verdict::Runtime),
            (_, Some(other)) if other.exception() == run.stderr.exception() => of_output,
            (_, None) if of_output != Some(Verdict::WrongAnswer) => Some(Verdict::Status),
            _ => Some(Verdict::Runtime),
        }
    }

    fn of_output(problem: &Problem, expected: &str, actual: &[u8]) -> Option<Verdict> {
        let misleads =
            || (problem.explain.spacing_misleads)(expected, &String::from_utf8_lossy(actual));
        if actual == expected.as_bytes() {
            None
        } else if same_but_for_spacing(expected.as_bytes(), actual) && !misleads() {
            Some(Verdict::Presentation)
        } else {
            Some(Verdict::WrongAnswer)
        }
    }

    /// Such a fault often shows on every input, and must not hide a worse one.
    pub fn is_lesser(self) -> bool {
        matches!(self, Verdict::Presentation | Verdict::Status)
    }
}

/// Hundreds of times a built-in input's answer, and twice that of a large file.
pub fn output_limit(expected: &str) -> usize {
    (2 * expected.len()).max(1 << 20)
}

pub fn same_but_for_spacing(one: &[u8], other: &[u8]) -> bool {
    visible(one).eq(visible(other))
}

pub fn visible(text: &[u8]) -> impl Iterator<Item = u8> + '_ {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace())
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::WrongAnswer => "Wrong Answer",
            Verdict::Presentation => "Presentation Error",
            Verdict::Runtime | Verdict::Status => "Runtime Error",
            Verdict::TimeLimit => "Time Limit Exceeded",
            Verdict::MemoryLimit => "Memory Limit Exceeded",
            Verdict::OutputLimit => "Output Limit Exceeded",
        })
    }
}
