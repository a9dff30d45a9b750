//! The `validate` subcommand, which checks that input files follow the problem's format.

use super::args::{supported, Args};
use super::failure::{exit_status, warn, Failure, Outcome};
use super::files::{inputs_at, Source};
use super::output::print;
use crate::tools::exact_lines::ExactLines;

/// Goes through all the files, and ends with the worst of their exit statuses.
pub fn validate(mut args: Args) -> Outcome {
    let problem = args.problem()?;
    let validator = supported("validate", problem, &problem.tools.validate)?;
    let mut paths = args.files()?;
    if paths.is_empty() {
        paths.push("-".into());
    }
    let validate_file = |path| {
        let Source { name, bytes, .. } = Source::open(Some(path))?;
        let mut lines = ExactLines::new(bytes);
        let checked = validator(&mut lines);
        lines.warnings.into_iter().for_each(|warning| warn(&name, warning));
        checked.map_err(|error| Failure::in_file(&name, error))?;
        print(&format!("{name}: valid\n"))
    };
    let mut statuses = Vec::new();
    for path in paths {
        match inputs_at(path) {
            Ok(inputs) => statuses.extend(inputs.into_iter().map(validate_file).map(exit_status)),
            Err(failure) => statuses.push(exit_status(Err(failure))),
        }
    }
    match statuses.into_iter().max() {
        None | Some(0) => Ok(()),
        Some(worst) => Err(Failure::AlreadyReported(worst)),
    }
}
