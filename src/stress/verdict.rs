//! Judges one run.

use super::process::{Run, OUTPUT_LIMIT};
use crate::problem::Problem;
use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    Presentation,
    Runtime,
    TimeLimit,
    OutputLimit,
}

impl Verdict {
    /// `None` if the run passed.
    pub fn of(problem: &Problem, expected: &str, run: &Run) -> Option<Verdict> {
        let actual = String::from_utf8_lossy(&run.stdout);
        Some(match run.status {
            _ if run.stdout.len() > OUTPUT_LIMIT => Verdict::OutputLimit,
            None => Verdict::TimeLimit,
            Some(status) if !status.success() => Verdict::Runtime,
            _ if actual == expected => return None,
            _ if !same_but_for_spacing(expected.as_bytes(), &run.stdout) => Verdict::WrongAnswer,
            _ if (problem.spacing_misleads)(expected, &actual) => Verdict::WrongAnswer,
            _ => Verdict::Presentation,
        })
    }
}

pub fn same_but_for_spacing(one: &[u8], other: &[u8]) -> bool {
    let visible = |byte: &&u8| !byte.is_ascii_whitespace();
    one.iter().filter(visible).eq(other.iter().filter(visible))
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::WrongAnswer => "Wrong Answer",
            Verdict::Presentation => "Presentation Error",
            Verdict::Runtime => "Runtime Error",
            Verdict::TimeLimit => "Time Limit Exceeded",
            Verdict::OutputLimit => "Output Limit Exceeded",
        })
    }
}
