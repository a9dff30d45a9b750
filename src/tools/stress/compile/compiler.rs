//! Finds and runs a compiler, and tells a fault of the machine from one of the source.

use super::messages::is_compilers_own;
use crate::tools::stress::run::{Ending, Limits, Program};
use crate::tools::text::{has_any, lines_with_text, quote_text};
use std::io;
use std::time::Duration;

/// The output has room for a preprocessed source with every C++ header in it.
const LIMITS: Limits = Limits { time: Duration::from_secs(120), output: 16 << 20 };
/// A build that fails with one of these messages is not the fault of the source.
const MACHINE_FAULTS: [&str; 6] = [
    "No space left on device",
    "not enough space on the disk",
    "Disk quota exceeded",
    "File size limit exceeded",
    "File too large",
    "cannot execute '",
];

pub struct Compiler {
    pub name: &'static str,
    /// On macOS, `gcc` and `g++` are other names for clang.
    pub is_clang: bool,
}

/// The result of building in one way.
pub struct Attempt {
    pub command: Program,
    pub succeeded: bool,
    /// All that the compiler printed.
    pub messages: String,
    /// True if this is ANSI C whose `main` can end without returning a number.
    pub main_lacks_return: bool,
}

pub fn run(command: Program) -> io::Result<Attempt> {
    let run = command.run(None, LIMITS)?;
    let mut messages = run.stderr + &String::from_utf8_lossy(&run.stdout);
    if let Ending::Stopped(_) = run.ending {
        messages += "\nThe compiler was stopped at a limit of time, memory or output.\n";
    }
    let succeeded = run.ending == Ending::Exited(0);
    Ok(Attempt { command, succeeded, messages, main_lacks_return: false })
}

impl Attempt {
    /// Returns the message that blames the machine for a failed build, if there is one.
    pub fn machine_fault(&self) -> Option<&str> {
        let blames_machine = |line: &&str| is_compilers_own(line) && has_any(line, &MACHINE_FAULTS);
        self.messages.lines().find(blames_machine).filter(|_| !self.succeeded)
    }
}

/// Returns the first of `names` that is installed. macOS and Windows come with stubs that
/// only offer to install a tool, so a tool counts only if it prints its version.
pub fn find(names: &[&'static str], ending: &str) -> Result<Compiler, String> {
    let mut reason = String::new();
    for &name in names {
        let flag = if name.starts_with("java") { "-version" } else { "--version" };
        reason = match run(Program::new(&[name, flag])) {
            Ok(answer) if answer.succeeded && answer.messages.contains(char::is_numeric) => {
                return Ok(Compiler { name, is_clang: answer.messages.contains("clang") })
            }
            Ok(answer) => {
                let first_line = lines_with_text(&answer.messages).next().unwrap_or_default();
                format!(
                    "it is not fully installed; asked for its version, it says {}",
                    quote_text(first_line)
                )
            }
            Err(error) => error.to_string(),
        };
    }
    let name = names.last().unwrap_or(&"");
    Err(format!("cannot start \"{name}\", which a .{ending} file needs: {reason}"))
}
