//! The values that the stages share.

use crate::tools::interface::Tools;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

pub struct Options {
    pub seed: u64,
    /// The number of random inputs, if the user gave one.
    pub runs: Option<u64>,
    pub timeout: Duration,
    /// The user's own inputs. If there are any, the built-in ones are not run.
    pub files: Vec<Rc<Test>>,
    /// Shows what is being done now, in place of the text that it showed last.
    pub show_progress: fn(&str),
}

pub struct Test {
    /// Completes the sentence "Wrong Answer on ...".
    pub name: String,
    /// The user's file that holds this input.
    pub path: Option<PathBuf>,
    pub input: Vec<u8>,
    pub expected: String,
}

/// What the program's source shows about its use of files.
pub enum FileUse {
    /// The user gave a command, so there is no source to look at.
    Unknown,
    NoneFound,
    /// Says where the source opens a file, as in "line 5 of mine.c has freopen".
    Found(String),
}

impl Test {
    /// Makes a test from an input that is known to be legal.
    pub fn new(tools: &Tools, name: String, input: &str) -> Rc<Test> {
        Rc::new(Test { name, path: None, input: input.into(), expected: tools.answer(input) })
    }
}

impl Options {
    /// Returns the tests that are not random: the user's files, or else the named cases.
    pub fn fixed_tests(&self, tools: &Tools) -> Vec<Rc<Test>> {
        if !self.files.is_empty() {
            return self.files.clone();
        }
        let cases = (tools.named_cases)().into_iter();
        cases.map(|(name, input)| Test::new(tools, format!("the case {name}"), &input)).collect()
    }
}
