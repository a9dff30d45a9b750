//! Suggests a `judge trace` command that works exactly as it is printed.

use crate::tools::platform::HERE;
use crate::tools::stress::task::{Task, Test};
use crate::tools::text::escape_controls;
use crate::tools::wrap::COLUMNS;
use std::path::{Path, MAIN_SEPARATOR};

pub fn how_to_trace(task: Task, test: &Test, saved: Option<&Path>) -> String {
    if task.problem.tools.trace.is_none() || !(task.tools.has_steps)(&test.input) {
        return String::new();
    }
    let trace = format!("judge trace {}", task.problem.name);
    let file = saved.or(test.path.as_deref()).and_then(as_argument);
    let print = HERE.print_command(&test.input).filter(|print| print.len() + 4 <= COLUMNS);
    let commands = match (file, print) {
        (Some(file), _) => vec![format!("{trace} {file}")],
        (None, Some(print)) => vec![format!("{print} |"), trace],
        _ => return format!("To see each step, run again with --save FILE, then: {trace} FILE\n"),
    };
    let one_line = format!("To see each step: {}\n", commands.join(" "));
    match one_line.len() <= COLUMNS {
        true => one_line,
        false => format!("To see each step:\n  {}\n", commands.join("\n  ")),
    }
}

/// Returns `None` for a name that cannot be both shown safely and typed.
fn as_argument(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|&name| escape_controls(name) == name)?;
    // A leading dash would be taken for an option, or for standard input.
    let folder = if name.starts_with('-') { format!(".{MAIN_SEPARATOR}") } else { String::new() };
    Some(HERE.quote(&(folder + name)))
}
