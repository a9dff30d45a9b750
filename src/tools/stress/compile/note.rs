//! What a report can say about a source file and how it was built.

use super::diagnostics::Place;
use crate::tools::stress::compare::Verdict;
use std::fmt::{self, Display};

pub enum Note {
    /// Holds at least one objection.
    NotAsOnUva(Vec<Objection>),
    /// The verdict of UVa's way to build, and the name of the input.
    FailsOnlyAsOnUva(Verdict, String),
    Uninitialised(Place, String),
    /// The name of an input that passes, and what the sanitizers say about it.
    Sanitizer(String, String),
    /// The name of the file that was not copied.
    NeedsAnotherFile(String),
    CppSavedAsC,
    Python2,
    Utf16,
}

/// A reason why a source file would not work on UVa as it does here.
pub enum Objection {
    Error {
        language: &'static str,
        place: Place,
        text: String,
        builds_as_cpp: bool,
    },
    MainWithoutReturn,
    /// Holds the compiler's warning about a function that ANSI C does not declare.
    Undeclared(Place, String),
    /// Holds the name of the class that was run.
    JavaClassIsNotMain(String),
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Note::NotAsOnUva(objections) => {
                let sentences: Vec<String> = objections.iter().map(Objection::to_string).collect();
                write!(f, "{}", sentences.join(" Also, "))
            }
            Note::FailsOnlyAsOnUva(verdict, name) => write!(
                f,
                "it passes only under this compiler's own standard. Under one that is closer to \
                 UVa's, it gets {verdict} on {name}. Look for code that depends on the order of \
                 evaluation, or on an uninitialised variable."
            ),
            Note::Uninitialised(place, text) => write!(
                f,
                "the compiler warns{place}: {text}. If that can happen, the result is a matter of luck."
            ),
            Note::Sanitizer(name, text) => write!(f, "on {name}, the sanitizers stop it at {text}"),
            Note::NeedsAnotherFile(name) => write!(
                f,
                "it needs {name}, but a judge takes one file, so only this one was copied. To \
                 test a program of several files, build it yourself and give its command."
            ),
            Note::CppSavedAsC => write!(f, "this is C++ in a .c file: rename it to end in .cpp."),
            Note::Python2 => {
                write!(f, "this looks like Python 2, but UVa and stress run Python 3.")
            }
            Note::Utf16 => write!(f, "the file is saved as UTF-16: save it as UTF-8."),
        }
    }
}

impl Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Objection::Error { language, place, text, builds_as_cpp } => {
                write!(f, "UVa would refuse this file as {language}{place}: {text}. ")?;
                write!(f, "Rewrite that in {language}")?;
                f.write_str(if *builds_as_cpp { ", or submit the file as C++." } else { "." })
            }
            Objection::MainWithoutReturn => write!(
                f,
                "UVa may give a Runtime Error, since under its -ansi, main must end with \
                 \"return 0;\" or else the exit status is unpredictable."
            ),
            Objection::Undeclared(place, text) => write!(
                f,
                "UVa's ANSI C lacks a function that is used{place}: {text}. It may misbehave there, \
                 so use a function of ANSI C in its place."
            ),
            Objection::JavaClassIsNotMain(class) => write!(
                f,
                "UVa would refuse this file: it needs main in a class named Main, in no \
                 package, and here that class is {class}."
            ),
        }
    }
}

/// Each form follows a word, so it starts with a space.
impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Elsewhere => Ok(()),
            Place::Line(number) => write!(f, " at line {number}"),
            Place::Linker => write!(f, " when linking"),
        }
    }
}
