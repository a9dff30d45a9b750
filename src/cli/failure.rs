//! The ways in which a run can fail, and their exit statuses.

use crate::read::{Error, Message};
use crate::tools::text::escape_controls;
use std::io::{self, Write};

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    /// The input is at fault: status 1.
    BadInput(String),
    /// A report or a message has already been printed. Holds the exit status.
    AlreadyReported(u8),
    /// The command line is wrong: status 2. The message will point to a help page.
    WrongCall(String),
    /// The work cannot be done, as when a file cannot be read or written: status 2.
    Trouble(String),
    /// Nobody reads the output any more, as after `| head`: status 0.
    PipeClosed,
}

impl Failure {
    /// Adds a file's name to an error that came from reading it.
    pub fn in_file(name: &str, error: Error) -> Failure {
        match error {
            Error::BadInput(at) => Failure::BadInput(format!("{name}: {at}")),
            Error::Read(error) => Failure::Trouble(format!("cannot read {name}: {error}")),
            Error::Write(error) => error.into(),
        }
    }

    /// Makes a wrong call point to the subcommand's own help, and not to the overview.
    pub fn in_subcommand(self, name: &str) -> Failure {
        match self {
            Failure::WrongCall(fault) => {
                Failure::Trouble(format!("{fault}; see \"judge {name} --help\""))
            }
            other => other,
        }
    }
}

/// Prints the message of a failure, if there is one, and returns the exit status.
pub fn exit_status(outcome: Outcome) -> u8 {
    let (status, message) = match outcome {
        Ok(()) | Err(Failure::PipeClosed) => return 0,
        Err(Failure::AlreadyReported(status)) => return status,
        Err(Failure::BadInput(message)) => (1, message),
        Err(Failure::WrongCall(fault)) => (2, format!("{fault}; see \"judge --help\"")),
        Err(Failure::Trouble(message)) => (2, message),
    };
    tell(&message);
    status
}

/// An I/O error that has not been given a name comes from standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => Failure::Trouble(format!("cannot write the output: {error}")),
        }
    }
}

pub fn warn(name: &str, warning: Message) {
    tell(&format!("{name}: line {}: warning: {}", warning.line, warning.text));
}

/// Writes a one-line message to standard error.
pub fn tell(message: &str) {
    write_stderr(&format!("judge: {}\n", escape_controls(message)));
}

/// Unlike `eprint!`, this does not panic if standard error is closed.
pub fn write_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
