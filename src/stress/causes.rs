//! Decides what can be said of why a run failed, from its output and from experiments.

use super::other_text::around_answer;
use super::spacing;
use super::tester::Finding;
use super::verdict::{same_but_for_spacing, visible, Verdict};
use crate::problem::Problem;
use crate::support::clue::{cause, Clue, Lab, Weight};

const FILES: &str = "it may use files in place of standard input and output. Look for freopen \
                     or a name such as input.txt; a judge builds C and C++ with -DONLINE_JUDGE.";
const MISREADS: &str = "even the simplest input fails, so it may misread that or miss its end. \
                        If it also opens a file, with freopen or a name such as input.txt, a \
                        judge builds C and C++ with -DONLINE_JUDGE.";
const UNSTEADY: &str = "the program may read uninitialised memory, or past the end of an array.";

type Passes<'a> = &'a mut dyn FnMut(&str) -> Option<bool>;

/// `passes` runs the program on another input, if there is a program.
pub fn explain(problem: &Problem, found: &Finding, passes: Option<Passes>) -> Vec<Clue> {
    let Finding { verdict, test, run, .. } = found;
    let shown = match verdict {
        _ if !found.repeats => return vec![Clue::default().hint(UNSTEADY)],
        Verdict::Presentation => {
            return vec![spacing::faults(problem.explain.answer_unit, &test.expected, &run.stdout)]
        }
        Verdict::Status => return vec![status(found)],
        Verdict::WrongAnswer => from_output(problem, found),
        _ => None,
    };
    let weight = shown.as_ref().map(|clue| clue.weight);
    let is_silent = visible(&run.stdout).next().is_none();
    let mut fails_simplest = is_silent;

    if let Some(passes) = passes.filter(|_| weight != Some(Weight::Settles)) {
        let hung = run.read_input && *verdict == Verdict::TimeLimit;
        let printed = run.read_input && *verdict != Verdict::Runtime && !is_silent;
        let mut lab = Lab { run: passes, hung, printed };
        if let Some(proved) = (problem.explain.experiment)(&test.input, &mut lab) {
            let shown = shown.filter(|_| weight == Some(Weight::Adds));
            let shown =
                shown.map(|it| Clue { hint: it.hint.filter(|_| proved.hint.is_none()), ..it });
            return shown.into_iter().chain([proved]).collect();
        }
        let gives_no_answer = is_silent || *verdict != Verdict::WrongAnswer;
        fails_simplest = gives_no_answer && lab.fails(problem.simplest()).is_some();
    }
    let hint = if run.read_input && *verdict != Verdict::WrongAnswer { MISREADS } else { FILES };
    shown.into_iter().chain(fails_simplest.then(|| Clue::default().hint(hint))).collect()
}

fn status(found: &Finding) -> Clue {
    let answer = match found.run.stdout == found.test.expected.as_bytes() {
        true => "the output is right",
        false => "the output is right but for its spacing",
    };
    let clue = cause(format!("{answer}, but a judge also needs exit status 0."));
    match found.run.stderr.exception() {
        Some(_) => {
            clue.hint("the exception comes after the answer, so it may read on past the end.")
        }
        None => clue.hint("does main return 0?"),
    }
}

fn from_output(problem: &Problem, Finding { test, run, .. }: &Finding) -> Option<Clue> {
    let (expected, actual) = (&test.expected, String::from_utf8_lossy(&run.stdout));
    let same_letters = |one: &str, other: &str| {
        same_but_for_spacing(one.to_lowercase().as_bytes(), other.to_lowercase().as_bytes())
    };
    let read_output = || (problem.explain.read_output)(&test.input, expected, &actual);
    if actual.trim().is_empty() {
        let hint = read_output().and_then(|clue| clue.hint);
        Some(Clue { hint, ..cause("the program printed nothing.").weighs(Weight::Symptom) })
    } else if same_but_for_spacing(expected.as_bytes(), &run.stdout) {
        read_output()
    } else if same_letters(expected, &actual) {
        Some(cause("only the letter case differs.").weighs(Weight::Settles))
    } else if same_but_for_spacing(expected.as_bytes(), actual.replace('\0', "").as_bytes()) {
        Some(cause("the output has a NUL byte, which a terminal hides.").weighs(Weight::Settles))
    } else {
        match around_answer(expected, &actual) {
            Some(clue) if clue.weight == Weight::Settles => Some(clue),
            Some(clue) => Some(Clue { hint: read_output().and_then(|it| it.hint), ..clue }),
            None => read_output(),
        }
    }
}
