//! Takes a command's arguments apart.

use crate::failure::Failure;
use std::ffi::OsString;

pub struct Args {
    /// What came before `--` and has not been taken yet.
    words: Vec<OsString>,
    /// What came after `--`, where nothing is an option.
    pub literal: Vec<OsString>,
}

impl Args {
    pub fn new(mut all: impl Iterator<Item = OsString>) -> Args {
        Args {
            words: all.by_ref().take_while(|word| word != "--").collect(),
            literal: all.collect(),
        }
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < before
    }

    /// The next word that is not an option. Take the options first.
    pub fn word(&mut self) -> Result<Option<OsString>, Failure> {
        match self.words.first() {
            None => Ok(None),
            Some(word) if word != "-" && word.to_string_lossy().starts_with('-') => {
                Err(wrong_call(format!("unknown option {word:?}")))
            }
            Some(_) => Ok(Some(self.words.remove(0))),
        }
    }

    /// The last argument: a file's path, if there is one.
    pub fn file(mut self) -> Result<Option<OsString>, Failure> {
        let mut path = self.word()?;
        if path.is_none() && !self.literal.is_empty() {
            path = Some(self.literal.remove(0));
        }
        self.finish().map(|()| path)
    }

    /// Refuses whatever has not been taken.
    pub fn finish(mut self) -> Result<(), Failure> {
        match self.word()?.as_ref().or(self.literal.first()) {
            Some(extra) => Err(wrong_call(format!("unexpected argument {extra:?}"))),
            None => Ok(()),
        }
    }
}

pub fn wrong_call(fault: String) -> Failure {
    Failure::Trouble(format!("{fault}; see \"judge --help\""))
}
