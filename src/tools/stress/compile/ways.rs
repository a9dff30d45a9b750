//! Tries a language's ways to build in order, and says why UVa's was not the one used.

use super::diagnostics::{first_error, Diagnostic, Place};
use super::languages::JAVA;
use super::note::{Note, Objection};
use super::source::{Attempt, Source};
use std::cmp::Reverse;

/// g++ only warns of some features of C++17 and later, which UVa's g++ 5.3 refuses.
/// `-pedantic-errors` would also flag the GNU extensions that UVa allows.
const NEWER_CPP: [&str; 5] = ["-Wc++17-", "-Wc++2", "-std=c++17", "-std=c++2", "-fconcepts"];
const NO_RETURN: &str = "control reaches end of non-void function";
const UNDECLARED: &str = "-Wimplicit-function-declaration";

pub enum Choice {
    /// The build that worked, and UVa's name for its language if it is one of UVa's ways.
    Works(Attempt, Option<&'static str>, Vec<Note>),
    /// Of all the failed builds, the one that got furthest.
    NoneWorks(Attempt),
}

pub fn choose(source: &mut Source, output: &str) -> Result<Choice, String> {
    let language = source.language;
    let uva_ways = language.uva_ways.iter().map(|&(name, flags)| (Some(name), flags));
    let mut rejected = Vec::new();
    for (uva_name, flags) in uva_ways.chain(language.other_ways.iter().map(|&flags| (None, flags)))
    {
        let attempt = source.compile(flags, output)?;
        let is_doubtful = uva_name.is_some() && attempt.diagnostics.iter().any(matters_on_uva);
        if attempt.succeeded && !is_doubtful {
            let on_uva = rejected.first().filter(|_| uva_name.is_none());
            let notes = notes(source, &attempt, on_uva);
            return Ok(Choice::Works(attempt, uva_name, notes));
        }
        rejected.push(attempt);
    }
    let distance = |attempt: &Attempt| {
        let errors = attempt.diagnostics.iter().filter(|diagnostic| diagnostic.is_error);
        let first = first_error(&attempt.diagnostics).map(|error| error.place);
        (Reverse(first), errors.count(), attempt.messages.len())
    };
    let furthest = rejected.into_iter().min_by_key(distance);
    Ok(Choice::NoneWorks(furthest.expect("every language has a way to build")))
}

/// Returns true for a warning that means that the program would not work on UVa.
fn matters_on_uva(warning: &Diagnostic) -> bool {
    is_newer_cpp(warning) || is_main_without_return(warning) || warning.text.contains(UNDECLARED)
}

fn is_newer_cpp(warning: &Diagnostic) -> bool {
    // clang warns of designated initializers, which g++ has always allowed.
    NEWER_CPP.iter().any(|sign| warning.text.contains(sign)) && !warning.text.contains("designat")
}

fn is_main_without_return(warning: &Diagnostic) -> bool {
    warning.is_in_main && warning.text.starts_with(NO_RETURN)
}

fn notes(source: &Source, used: &Attempt, on_uva: Option<&Attempt>) -> Vec<Note> {
    let mut objections = Vec::from_iter(on_uva.and_then(|on_uva| objection(source, used, on_uva)));
    let class = source.language.is(&JAVA).then(|| source.main_class());
    objections.extend(class.filter(|class| class != "Main").map(Objection::JavaClassIsNotMain));
    let mut notes =
        Vec::from_iter((!objections.is_empty()).then_some(Note::NotAsOnUva(objections)));
    let uninitialised =
        used.diagnostics.iter().find(|warning| warning.text.ends_with("uninitialized]"));
    notes.extend(
        uninitialised.map(|warning| Note::Uninitialised(warning.place, warning.plain_text())),
    );
    notes
}

fn objection(source: &Source, used: &Attempt, on_uva: &Attempt) -> Option<Objection> {
    let &(language, _) = source.language.uva_ways.first()?;
    let mut diagnostics = on_uva.diagnostics.iter();
    if let Some(error) = diagnostics.clone().find(|found| found.is_error || is_newer_cpp(found)) {
        let (place, text) = (error.place, error.plain_text());
        // An error that is not about the source means that this compiler cannot imitate UVa's.
        return (place != Place::Elsewhere).then(|| Objection::Error {
            language,
            place,
            text,
            builds_as_cpp: source.builds_as_cpp(),
        });
    }
    if diagnostics.clone().any(is_main_without_return) {
        return Some(Objection::MainWithoutReturn);
    }
    // If the other build leaves the function undeclared too, then an #include is missing,
    // and UVa accepts that.
    let is_only_on_uva = |warning: &&Diagnostic| {
        let function = |warning: &Diagnostic| warning.text.split('\'').nth(1).map(String::from);
        let is_same = |other: &Diagnostic| {
            other.text.contains(UNDECLARED) && function(other) == function(warning)
        };
        warning.text.contains(UNDECLARED) && !used.diagnostics.iter().any(is_same)
    };
    let warning = diagnostics.find(is_only_on_uva)?;
    let text = warning.plain_text().split("; did you mean").next()?.into();
    Some(Objection::Undeclared(warning.place, text))
}
