//! A row of the table of problems.

use super::failure::Failure;
use crate::tools::interface::{Solve, Tools};

pub struct Problem {
    pub name: &'static str,
    /// The UVa number, which works wherever the name does.
    pub number: &'static str,
    pub title: &'static str,
    pub solve: Solve,
    /// A problem needs only a solver.
    pub tools: Option<&'static Tools>,
}

impl Problem {
    pub const fn new(
        name: &'static str,
        number: &'static str,
        title: &'static str,
        solve: Solve,
    ) -> Problem {
        Problem { name, number, title, solve, tools: None }
    }

    pub const fn with(self, tools: &'static Tools) -> Problem {
        Problem { tools: Some(tools), ..self }
    }

    /// Returns the problem's tools, or an error that names the subcommand if it has none.
    pub fn tools_for(&self, subcommand: &str) -> Result<&'static Tools, Failure> {
        self.tools.ok_or_else(|| {
            Failure::Trouble(format!("{subcommand} does not support the problem {}", self.name))
        })
    }
}
