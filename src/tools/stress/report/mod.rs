//! Lays out what was found as text. No other stage decides how a report looks.
//!
//! Scripts read the verdict that opens a report. The rest is for a person, and is
//! kept to one screen where the input allows.

mod difference;
mod excerpt;
mod finding;

use super::compile::{CompileErrors, Note};
use super::finding::Finding;
use super::search::{Search, Tally, DEFAULT_RUNS};
use super::task::Options;
use crate::tools::interface::Tools;
use crate::tools::platform::HERE;
use crate::tools::text::{counted, escape_controls};
use excerpt::paragraph;
use std::path::{Path, MAIN_SEPARATOR};

pub struct Report<'a> {
    tools: &'a Tools,
    subject: Subject<'a>,
    /// The main finding comes first.
    findings: Vec<Finding>,
    notes: Vec<Note>,
}

enum Subject<'a> {
    Program(&'a Options, Tally),
    /// An output in a file, for the input with this name.
    Output(String),
    NotBuilt(CompileErrors),
}

impl<'a> Report<'a> {
    pub fn of_program(
        tools: &'a Tools,
        options: &'a Options,
        Search { findings, tally, .. }: Search,
        mut notes: Vec<Note>,
    ) -> Self {
        if let Some(name) = &tally.forgiven {
            notes.push(Note::new(format!(
                "one time-out, on {name}, did not repeat and was forgiven."
            )));
        }
        Report { tools, subject: Subject::Program(options, tally), findings, notes }
    }

    pub fn of_output(tools: &'a Tools, input_name: String, findings: Vec<Finding>) -> Self {
        Report { tools, subject: Subject::Output(input_name), findings, notes: Vec::new() }
    }

    pub fn not_built(tools: &'a Tools, errors: CompileErrors, advice: Option<Note>) -> Self {
        let notes = Vec::from_iter(advice);
        Report { tools, subject: Subject::NotBuilt(errors), findings: Vec::new(), notes }
    }

    pub fn passed(&self) -> bool {
        self.findings.is_empty() && !matches!(self.subject, Subject::NotBuilt(_))
    }

    pub fn failing_input(&self) -> Option<&[u8]> {
        self.findings.first().map(|main| &main.shown().input[..])
    }

    /// `saved` is the file that the failing input has been written to, if any.
    pub fn text(&self, problem_name: &str, saved: Option<&Path>) -> String {
        let as_text =
            |note: &Note| paragraph("Note: ", &note.text) + &excerpt::indented(&note.quoted);
        let notes: String = self.notes.iter().map(as_text).collect();
        let ending = notes + &self.how_to_trace(problem_name, saved).unwrap_or_default();
        let faults = |options| finding::all(self.tools, options, &self.findings, &ending);
        match &self.subject {
            Subject::Program(options, tally) if self.passed() => {
                self.all_passed(options, tally) + &ending
            }
            Subject::Program(options, tally) => {
                faults(Some(options)) + &files_passed(options, tally)
            }
            Subject::Output(name) if self.passed() => {
                format!("The output is right for {}.\n", escape_controls(name))
            }
            Subject::Output(_) => faults(None),
            Subject::NotBuilt(errors) => {
                let name = escape_controls(&errors.file_name);
                format!("Compilation Error in {name}.\n{}{ending}", excerpt::of_compiler(errors))
            }
        }
    }

    fn all_passed(&self, options: &Options, tally: &Tally) -> String {
        let kinds = match options.files.len() {
            0 => format!(
                "{}, and {} with seed {}",
                counted(tally.tried - tally.random, "edge case"),
                counted(tally.random, "random input"),
                options.seed
            ),
            1 => "your own file".into(),
            _ => "your own files".into(),
        };
        let passed = format!("All {} passed", counted(tally.tried, "input"));
        let mut text = match self.notes.iter().find_map(|note| note.objection) {
            Some(objection) => format!("{passed}, but {objection}.\nIt was tested on {kinds}.\n"),
            None => format!("{passed}: {kinds}.\n"),
        };
        if tally.tried < tally.planned {
            let advice = format!("--runs {DEFAULT_RUNS} runs them all");
            text += &format!("To save time, the other random inputs were skipped; {advice}.\n");
        }
        text
    }

    /// Suggests a command that works exactly as it is printed. A trace shows no format.
    fn how_to_trace(&self, problem_name: &str, saved: Option<&Path>) -> Option<String> {
        let has_steps = |main: &&Finding| (self.tools.has_steps)(&main.shown().input);
        let main =
            self.findings.first().filter(|main| !main.fault.is_format()).filter(has_steps)?;
        let trace = format!("judge trace {problem_name}");
        match saved.or(main.shown().path.as_deref()).and_then(as_argument) {
            Some(file) => Some(format!("To see each step: {trace} {file}\n")),
            None => matches!(self.subject, Subject::Program(..)).then(|| {
                format!("To see each step, add --save FILE before \"--\", then: {trace} FILE\n")
            }),
        }
    }
}

/// Counts the user's own files, if there are several, and lists those that did not pass.
fn files_passed(options: &Options, tally: &Tally) -> String {
    if options.files.len() < 2 {
        return String::new();
    }
    let passed = tally.tried - tally.not_passed.len() as u64;
    let mut lines = Vec::new();
    for (name, verdict) in &tally.not_passed {
        lines.push(format!("  {}: {verdict}\n", escape_controls(name)));
    }
    lines.sort();
    format!("\n{passed} of {} files passed.\n{}", tally.tried, lines.concat())
}

/// Returns `None` for a name that cannot be both shown safely and typed.
fn as_argument(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|&name| escape_controls(name) == name)?;
    // A leading dash would be taken for an option, or for standard input.
    let folder = if name.starts_with('-') { format!(".{MAIN_SEPARATOR}") } else { String::new() };
    Some(HERE.quote(&(folder + name)))
}
