//! Finds out whether a program uses its input at all.

use crate::tools::clue::{cause, hint, Clue};
use crate::tools::stress::compare::{exception, Fault};
use crate::tools::stress::search::{Finding, Trials};

/// Parts of the messages about a missing file, in Java, Python and Rust.
const MISSING_FILE: [&str; 3] = ["FileNotFound", "NoSuchFile", "NotFound,"];

pub enum InputUse {
    /// These clues are all that is worth saying.
    NeverRead(Vec<Clue>),
    /// It reads, but two different inputs give the same output.
    SameOutput(Vec<Clue>),
    /// It reads, but prints nothing on two different inputs. An experiment may say why.
    NoOutput(Vec<Clue>),
    Normal,
}

pub fn examine(trials: &mut Trials, finding: &Finding, file_calls: &str) -> InputUse {
    let run = &finding.judged.run;
    if run.read_input && finding.fault != Fault::WrongContent {
        return InputUse::Normal;
    }
    let mut others = trials.tester.task.named_tests().into_iter();
    let other = others.rfind(|other| other.expected != finding.shown().expected);
    let Some(other) = other.filter(|_| trials.has_budget()) else { return InputUse::Normal };
    let again = trials.run(&other.input, &other.expected, trials.short_limit());
    let Some(again) = again.filter(|again| {
        again.failure() == Some(&finding.fault)
            && (again.run.stdout == run.stdout || !again.run.read_input && !run.read_input)
    }) else {
        return InputUse::Normal;
    };
    let is_silent = run.stdout.trim_ascii().is_empty();
    if !run.read_input && !again.run.read_input {
        InputUse::NeverRead(never_read(finding, file_calls))
    } else if is_silent {
        let seen = cause(format!("it prints nothing on {} either.", other.name));
        InputUse::NoOutput(vec![seen, no_output_hint(file_calls)])
    } else {
        let seen = cause(format!("it prints exactly the same on {}.", other.name));
        InputUse::SameOutput(vec![seen, hint("its answer may not depend on what it reads.")])
    }
}

fn never_read(finding: &Finding, file_calls: &str) -> Vec<Clue> {
    let stderr = &finding.judged.run.stderr;
    let is_about_a_file = exception::find(stderr).map(|exception| {
        exception.summary.iter().any(|line| MISSING_FILE.iter().any(|sign| line.contains(sign)))
    });
    let never_reads = cause("it never reads its standard input.");
    match is_about_a_file {
        Some(false) => vec![cause("the exception comes before it reads any input.")],
        None if !finding.judged.comparison.content.trim().is_empty() => {
            let guess = "its data may be written into the program, or come from a file";
            vec![never_reads, hint(format!("{guess}. A judge gives it on standard input."))]
        }
        _ => {
            let guess = "it may read a file, but a judge gives the input on standard input";
            vec![never_reads, hint(format!("{guess}. Look for {file_calls}."))]
        }
    }
}

pub fn no_output_hint(file_calls: &str) -> Clue {
    hint(format!("it may end before it prints, or write to a file. Look for {file_calls}."))
}
