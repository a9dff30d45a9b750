//! Takes a command's arguments apart.

use super::failure::Failure::{self, WrongCall};
use super::problem::Problem;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

pub struct Args {
    problems: &'static [Problem],
    /// What came before `--` and has not been taken yet.
    words: Vec<OsString>,
    /// What came after `--`, where nothing is an option.
    pub literal: Vec<OsString>,
}

impl Args {
    pub fn new(problems: &'static [Problem], mut all: impl Iterator<Item = OsString>) -> Args {
        Args {
            problems,
            words: all.by_ref().take_while(|word| word != "--").collect(),
            literal: all.collect(),
        }
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < before
    }

    /// Takes the value of `--name VALUE` or `--name=VALUE`.
    fn option(&mut self, name: &str) -> Result<Option<OsString>, Failure> {
        let mut found = None;
        let is_named = |word: &OsString| word.to_string_lossy().split('=').next() == Some(name);
        while let Some(at) = self.words.iter().position(is_named) {
            let word = self.words.remove(at);
            let value = match word.to_str().and_then(|word| word.split_once('=')) {
                Some((_, value)) => value.into(),
                None if word == name && at < self.words.len() => self.words.remove(at),
                None => return Err(WrongCall(format!("{name} needs a value"))),
            };
            if found.replace(value).is_some() {
                return Err(WrongCall(format!("{name} is given twice")));
            }
        }
        Ok(found)
    }

    /// Takes an option's value and parses it. `expected` describes a valid value.
    pub fn parsed<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let Some(value) = self.option(name)? else { return Ok(None) };
        match value.to_str().and_then(parse) {
            None => Err(WrongCall(format!("{name} takes {expected}, not {value:?}"))),
            parsed => Ok(parsed),
        }
    }

    pub fn path(&mut self, name: &str) -> Result<Option<PathBuf>, Failure> {
        match self.option(name)? {
            // An unset shell variable gives this, and it must not mean the current folder.
            Some(path) if path.is_empty() => Err(WrongCall(format!("{name} has an empty name"))),
            path => Ok(path.map(PathBuf::from)),
        }
    }

    /// Takes the file that `--output` names. Returns `None` for `-`, which means standard output.
    pub fn output_path(&mut self) -> Result<Option<PathBuf>, Failure> {
        Ok(self.path("--output")?.filter(|path| path.as_os_str() != "-"))
    }

    pub fn number(&mut self, name: &str) -> Result<Option<u64>, Failure> {
        self.parsed(name, "a whole number from 0 to 2^64 - 1", |text| text.parse().ok())
    }

    /// Takes the next word. The options must have been taken first.
    pub fn word(&mut self) -> Result<Option<OsString>, Failure> {
        match self.words.first() {
            None => Ok(None),
            Some(word) if word != "-" && word.to_string_lossy().starts_with('-') => {
                Err(WrongCall(format!("unknown option {word:?}")))
            }
            Some(_) => Ok(Some(self.words.remove(0))),
        }
    }

    /// Takes the next word as the name or the number of a problem.
    pub fn problem(&mut self) -> Result<&'static Problem, Failure> {
        let known = self.problems.iter().map(|problem| problem.name).collect::<Vec<_>>().join(", ");
        let name =
            self.word()?.ok_or_else(|| WrongCall(format!("expected a problem ({known})")))?;
        let unknown = || WrongCall(format!("unknown problem {name:?} (known: {known})"));
        self.find_problem(&name).ok_or_else(unknown)
    }

    pub fn find_problem(&self, name: &OsStr) -> Option<&'static Problem> {
        self.problems.iter().find(|problem| name == problem.name || name == problem.number)
    }

    /// Takes the last argument, which is an optional path.
    pub fn file(mut self) -> Result<Option<OsString>, Failure> {
        let mut path = self.word()?;
        if path.is_none() && !self.literal.is_empty() {
            path = Some(self.literal.remove(0));
        }
        self.finish().map(|()| path)
    }

    /// Takes all the remaining arguments as paths.
    pub fn files(mut self) -> Result<Vec<OsString>, Failure> {
        let mut paths = Vec::new();
        while let Some(path) = self.word()? {
            paths.push(path);
        }
        Ok([paths, self.literal].concat())
    }

    /// Refuses whatever has not been taken.
    pub fn finish(mut self) -> Result<(), Failure> {
        match self.word()?.as_ref().or(self.literal.first()) {
            Some(extra) => Err(WrongCall(format!("unexpected argument {extra:?}"))),
            None => Ok(()),
        }
    }
}
