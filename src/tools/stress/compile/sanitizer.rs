//! Builds C or C++ again with the sanitizers, which name the line of a bad memory access
//! or of a hang.

use super::messages::line_number;
use super::source::Source;
use crate::tools::stress::compare::output_limit;
use crate::tools::stress::run::{Ending, Limit, Limits, ProcessRunner, Program, Run, Runner};
use crate::tools::stress::task::Test;
use crate::tools::text::lines_with_text;
use std::time::Duration;

const FLAGS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
                     -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// The signs in a line that a library prints before it aborts, and what they mean.
const ABORTS: [(&[&str], &str); 4] = [
    (&["/include/", "ssertion", "empty()"], "an element is taken from a container that is empty"),
    (&["/include/", "ssertion", "size()"], "a bad index into a container"),
    (&["Assertion"], "a failed assertion"),
    (&["terminat"], "an uncaught exception"),
];
const OUTPUT: &str = "sanitized";
const TIME_LIMIT: Duration = Duration::from_secs(1);

/// Why a run with the sanitizers stopped, and where in the user's file.
pub enum Stop {
    /// Reads as in `mine.c:12: index 20 out of bounds`.
    Fault(String),
    /// Its time ran out at this place, as in `mine.c:18`.
    OutOfTime(String),
}

/// Returns the first test on which the program is stopped, if the place is known. Returns
/// `None` for other languages too, and if the compiler has no sanitizers.
pub fn first_stop<'a>(
    source: &mut Source,
    flags: &str,
    tests: impl IntoIterator<Item = &'a Test>,
) -> Option<(&'a Test, Stop)> {
    if !source.language.is_c_or_cpp()
        || !source.compile(&format!("{flags} {FLAGS}"), OUTPUT).ok()?.succeeded
    {
        return None;
    }
    let mut program = Program { aborts_when_late: true, ..source.program(OUTPUT) };
    program.variables.extend([
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()),
        ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
    ]);
    for test in tests {
        let limits = Limits { time: TIME_LIMIT, output: output_limit(&test.expected) };
        let run = ProcessRunner::new(&program, source.folder).run(&test.input, limits).ok()?;
        match read_stop(&run, &source.name) {
            Some(stop) => return Some((test, stop)),
            None if matches!(run.ending, Ending::Stopped(_)) => break,
            None => {}
        }
    }
    None
}

fn read_stop(run: &Run, source_name: &str) -> Option<Stop> {
    let lines: Vec<&str> = lines_with_text(&run.stderr).collect();
    let fault_at = |at: usize| {
        if let Some((_, fault)) = lines[at].split_once(": runtime error: ") {
            return Some(fault);
        }
        Some(match lines[at].split_once("ERROR: AddressSanitizer: ")?.1.split(" on ").next()? {
            "SEGV" => "an access to a bad address",
            "ABRT" => reason_for_abort(&lines[..at]),
            kind => kind.split(": ").next()?,
        })
    };
    let (start, fault) = (0..lines.len()).find_map(|at| Some((at, fault_at(at)?)))?;
    let number = lines[start..].iter().find_map(|line| line_number(line, source_name))?;
    if run.ending == Ending::Stopped(Limit::Time) && lines[start].contains(": ABRT ") {
        return Some(Stop::OutOfTime(format!("{source_name}:{number}")));
    }
    // An address changes from run to run, and means nothing to the reader.
    let words: Vec<&str> = fault.split(' ').filter(|word| !word.starts_with("0x")).collect();
    Some(Stop::Fault(format!("{source_name}:{number}: {}", words.join(" "))))
}

fn reason_for_abort(lines: &[&str]) -> &'static str {
    let is_seen =
        |signs: &[&str]| lines.iter().any(|line| signs.iter().all(|&sign| line.contains(sign)));
    ABORTS.iter().find(|(signs, _)| is_seen(signs)).map_or("a call to abort", |(_, reason)| reason)
}
