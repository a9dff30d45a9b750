//! The `validate` subcommand, which checks that input files follow the problem's format.

use super::args::Args;
use super::failure::{exit_status, tell, warn, Failure, Outcome};
use super::files::Source;
use super::folders::inputs_at;
use super::output::print;
use super::test_files::{answer_files, check_answer_files, load};
use crate::tools::exact_lines::ExactLines;
use std::ffi::OsString;

/// Goes through all the files, and ends with the worst of their exit statuses.
pub fn validate(mut args: Args) -> Outcome {
    let problem = args.problem()?;
    let tools = problem.tools_for("validate")?;
    let mut paths = args.files()?;
    if paths.is_empty() {
        paths.push("-".into());
    }
    let validate_file = |path: OsString| {
        let Source { name, bytes, .. } = Source::open(Some(path.clone()))?;
        let mut lines = ExactLines::new(bytes);
        let checked = (tools.validate)(&mut lines);
        lines.warnings.into_iter().for_each(|warning| warn(&name, warning));
        checked.map_err(|error| Failure::in_file(&name, error))?;
        // If the input is too large to solve in memory, its answer files are not checked.
        if !answer_files(path.as_ref()).is_empty() {
            if let Ok(test) = load(tools, path.clone()) {
                check_answer_files(path.as_ref(), &test.expected);
            }
        }
        print(&format!("{name}: valid\n"))
    };
    let mut statuses = Vec::new();
    for path in &paths {
        match inputs_at(path, &paths) {
            Ok(inputs) => statuses.extend(inputs.into_iter().map(validate_file).map(exit_status)),
            Err(failure) => statuses.push(exit_status(Err(failure))),
        }
    }
    tell_how_many_are_invalid(&statuses);
    match statuses.into_iter().max() {
        None | Some(0) => Ok(()),
        Some(worst) => Err(Failure::AlreadyReported(worst)),
    }
}

/// Without this last line, the errors could scroll out of sight. A file that cannot be read
/// is counted neither as valid nor as invalid.
fn tell_how_many_are_invalid(statuses: &[u8]) {
    let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
    let (valid, invalid) = (count(0), count(1));
    let checked = valid + invalid;
    if checked > 1 && invalid > 0 {
        let verb = if invalid == 1 { "is" } else { "are" };
        tell(&format!("{invalid} of {checked} files {verb} not valid"));
    }
}
