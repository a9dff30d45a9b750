//! The values that all stages share: the problem, the user's options and one test input.

use crate::tools::problem::{Problem, StressTools};
use std::path::PathBuf;
use std::time::Duration;

/// A problem that `stress` supports.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub problem: &'a Problem,
    pub tools: &'a StressTools,
}

pub struct Options {
    pub seed: u64,
    /// The number of random inputs, if the user gave one.
    pub runs: Option<u64>,
    pub timeout: Duration,
    /// The user's own inputs. If there are any, the built-in ones are not run.
    pub files: Vec<Test>,
    /// Shows what is being done now, in place of the text that it showed last.
    pub show_progress: fn(&str),
}

#[derive(Clone)]
pub struct Test {
    /// Completes the sentence "Wrong Answer on ...".
    pub name: String,
    /// The user's file that holds this input.
    pub path: Option<PathBuf>,
    pub input: Vec<u8>,
    pub expected: String,
}

impl Task<'_> {
    /// Makes a test from an input that is known to be legal.
    pub fn test(&self, name: &str, input: &str) -> Test {
        let expected = self.problem.answer(input);
        Test { name: name.into(), path: None, input: input.into(), expected }
    }

    pub fn named_tests(&self) -> Vec<Test> {
        let cases = (self.tools.named_cases)();
        cases.iter().map(|(name, input)| self.test(&format!("the case {name}"), input)).collect()
    }

    /// Returns the tests that are not random: the user's files, or else the named cases.
    pub fn fixed_tests(&self, options: &Options) -> Vec<Test> {
        match options.files.is_empty() {
            true => self.named_tests(),
            false => options.files.clone(),
        }
    }
}
