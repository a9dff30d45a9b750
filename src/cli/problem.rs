//! A row of the table of problems.

use super::failure::Failure;
use crate::tools::interface::{Solve, Tools};

/// A problem needs only what `new` takes. Each later field may be given without the others.
pub struct Problem {
    pub name: &'static str,
    /// The UVa number, which works wherever the name does.
    pub number: &'static str,
    pub title: &'static str,
    pub solve: Solve,
    /// The problem's rules, an example, and how the input is read.
    pub help: Option<&'static str>,
    pub rust_source: Option<&'static str>,
    pub c_source: Option<&'static str>,
    /// What `--practice` runs in place of the solver.
    pub practice: Option<Solve>,
    pub tools: Option<&'static Tools>,
}

impl Problem {
    pub const fn new(
        name: &'static str,
        number: &'static str,
        title: &'static str,
        solve: Solve,
    ) -> Problem {
        let (help, rust_source, c_source, practice, tools) = (None, None, None, None, None);
        Problem { name, number, title, solve, help, rust_source, c_source, practice, tools }
    }

    pub fn tools_for(&self, subcommand: &str) -> Result<&'static Tools, Failure> {
        self.tools.ok_or_else(|| self.unsupported_by(subcommand))
    }

    pub fn unsupported_by(&self, subcommand: &str) -> Failure {
        Failure::Trouble(format!("{subcommand} does not support the problem {}", self.name))
    }
}
