//! Lays out what was found as text. No other stage decides how a report looks.
//!
//! Scripts read the verdict that opens a report. The rest is for a person, and is
//! kept to one screen where the input allows.

mod difference;
mod excerpt;
mod failure;
mod trace_command;

use super::compile::{CompileErrors, Note};
use super::search::{Finding, Search, Tally, DEFAULT_RUNS, RANDOM_TIME};
use super::task::{Options, Task};
use crate::tools::text::escape_controls;
use excerpt::paragraph;
use failure::Failure;
use std::path::Path;

pub struct Report<'a> {
    task: Task<'a>,
    subject: Subject<'a>,
    /// The main finding comes first.
    findings: Vec<Finding>,
    notes: Vec<String>,
}

enum Subject<'a> {
    Program(&'a Options, Tally),
    /// An output in a file, for the input with this name.
    Output(String),
    NotBuilt(CompileErrors),
}

impl<'a> Report<'a> {
    pub fn of_program(
        task: Task<'a>,
        options: &'a Options,
        search: Search,
        notes: Vec<Note>,
    ) -> Self {
        let mut notes: Vec<String> = notes.iter().map(Note::to_string).collect();
        if let [first, more @ ..] = &search.timed_out_once[..] {
            let others =
                if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
            notes.push(format!("a time-out on {first}{others} did not repeat, and was ignored."));
        }
        Report {
            task,
            subject: Subject::Program(options, search.tally),
            findings: search.findings,
            notes,
        }
    }

    pub fn of_output(task: Task<'a>, input_name: String, findings: Vec<Finding>) -> Self {
        Report { task, subject: Subject::Output(input_name), findings, notes: Vec::new() }
    }

    pub fn not_built(task: Task<'a>, errors: CompileErrors, notes: Vec<Note>) -> Self {
        let notes = notes.iter().map(Note::to_string).collect();
        Report { task, subject: Subject::NotBuilt(errors), findings: Vec::new(), notes }
    }

    pub fn passed(&self) -> bool {
        self.findings.is_empty() && !matches!(self.subject, Subject::NotBuilt(_))
    }

    pub fn failing_input(&self) -> Option<&[u8]> {
        self.findings.first().map(|main| &main.shown().input[..])
    }

    /// `saved` is the file that the failing input has been written to, if any.
    pub fn text(&self, saved: Option<&Path>) -> String {
        let notes: String = self.notes.iter().map(|note| paragraph("Note: ", note)).collect();
        if let [main, others @ ..] = &self.findings[..] {
            let program = match self.subject {
                Subject::Program(options, tally) => Some((options.timeout, tally)),
                _ => None,
            };
            return Failure { task: self.task, main, others, program, notes, saved }.text();
        }
        let summary = match &self.subject {
            Subject::Program(options, tally) => all_passed(options, tally),
            Subject::Output(name) => {
                format!("The output is right for {}.\n", escape_controls(name))
            }
            Subject::NotBuilt(errors) => {
                let name = escape_controls(&errors.file_name);
                format!("Compilation Error in {name}.\n{}", excerpt::of_compiler(errors))
            }
        };
        summary + &notes
    }
}

fn all_passed(options: &Options, tally: &Tally) -> String {
    let Tally { fixed, random, planned } = *tally;
    let (count, seed) = (tally.total(), options.seed);
    if !options.files.is_empty() {
        return format!("All {count} inputs passed: your own files.\n");
    }
    let kinds = format!("{fixed} edge cases, and {random} random inputs with seed {seed}");
    let mut text = format!("All {count} inputs passed: {kinds}.\n");
    if count < planned {
        text += &format!("The random ones took over {RANDOM_TIME:?} and were stopped; --runs {DEFAULT_RUNS} runs them all.\n");
    }
    text
}
