//! What a report says about a source file. The compiler's words are quoted, not reworded.

use super::compiler::Attempt;
use super::java;
use super::languages::{Language, C, CPP, JAVA, PYTHON, RUST};
use super::messages::{first_error_line, is_about_void_main, is_compilers_own, is_error};
use super::source::Source;
use crate::tools::text::has_any;

pub struct Note {
    pub text: String,
    /// The compiler's own lines, which follow the text.
    pub quoted: Vec<String>,
    /// Completes "All 48 inputs passed, but ...", if this is a reason for rejection.
    pub objection: Option<&'static str>,
}

const WOULD_REFUSE: &str = "UVa would refuse this file";
const MAY_REJECT: &str = "UVa may reject this file";
const UNINITIALISED: &str = "a variable is used before it has a value:";
const ONLY_AS_CPP98: &str =
    "on UVa, choose \"C++\" and not \"C++11\". As C++11, the compiler says:";

/// Today's compilers only warn of these, but UVa's refuse them. g++ and clang accept some
/// C++17 and later. clang also accepts some C++11 in C++98, and some C99 in ANSI C.
/// `-pedantic-errors` would also flag the GNU extensions that UVa allows.
const TOO_NEW: [&str; 8] = [
    "a C++11 extension",
    "-Wc++17-",
    "-Wc++2",
    "-std=c++17",
    "-std=c++2",
    "-fconcepts",
    "// comments are not allowed",
    "in for loop initializers",
];
const UNDECLARED: &str = "-Wimplicit-function-declaration";

const NOT_FOUND: &str = "a header or a module was not found. Remember that a judge takes one \
                         file, and has no Windows headers such as conio.h.";

/// The languages that a row is for, its signs in the messages, and its advice.
#[rustfmt::skip]
const ADVICE: [(&[&Language], &[&str], &str); 6] = [
    (
        &[&C, &CPP, &PYTHON, &RUST],
        &["null character(s)", "UTF-16", "contain null bytes", "not contain valid UTF-8"],
        "the file may be saved as UTF-16: save it as UTF-8.",
    ),
    (
        &[&C],
        &["stream>", "<cstd", "<cstring>", "<cmath>", "<cctype>", "<vector>", "<string>", "<list>",
          "<stack>", "<map>", "<algorithm>", "<bits/stdc++.h>", "type name 'using'",
          "type name 'class'", "type name 'bool'", "'new' undeclared", "before '&' token",
          "omitting the parameter name"],
        "this looks like C++ in a .c file: rename it to end in .cpp.",
    ),
    (
        &[&PYTHON],
        &["Missing parentheses in call to", "name 'raw_input' is not defined",
          "name 'xrange' is not defined", "multiple exception types must be parenthesized"],
        "this looks like Python 2, but UVa and stress run Python 3.",
    ),
    (&[&C, &CPP, &RUST], &["No such file or directory\n", "file not found"], NOT_FOUND),
    // Python's messages come from a run, where a missing file may be one of data.
    (&[&PYTHON], &["No module named"], NOT_FOUND),
    (
        &[&JAVA],
        &["symbol:   class", "does not exist"],
        "a class was not found. It may need an import. Remember that a judge takes one file.",
    ),
];

impl Note {
    pub fn new(text: impl Into<String>) -> Note {
        Note { text: text.into(), quoted: Vec::new(), objection: None }
    }

    pub fn objecting(self, objection: &'static str) -> Note {
        Note { objection: Some(objection), ..self }
    }

    /// Quotes the first message that `is_wanted` accepts, and the source line shown with it.
    fn quoting(text: &str, messages: &str, is_wanted: impl Fn(&str) -> bool) -> Option<Note> {
        let mut lines =
            messages.lines().skip_while(|line| !(is_compilers_own(line) && is_wanted(line)));
        let mut quoted = vec![lines.next()?.to_string()];
        let details =
            lines.take_while(|line| !has_any(line, &["error", "warning", "note:", ": In "]));
        quoted.extend(details.take(3).map(String::from));
        Some(Note { quoted, ..Note::new(text) })
    }
}

/// Explains the usual reasons why a source file does not build.
pub fn advice(language: &Language, messages: &str) -> Option<Note> {
    let (.., text) = ADVICE.iter().find(|(languages, signs, _)| {
        languages.iter().any(|one| one.is(language)) && has_any(messages, signs)
    })?;
    Some(Note::new(*text))
}

/// Returns true if a build with UVa's flags worked here, but might not work there.
pub fn has_doubts(Attempt { messages, main_lacks_return, .. }: &Attempt) -> bool {
    messages.lines().any(is_too_new) || *main_lacks_return || messages.contains(UNDECLARED)
}

/// `first` is the build in UVa's first way, if that was rejected. Only C++ has a second way.
pub fn on_build(
    source: &Source,
    used: &Attempt,
    is_uvas: bool,
    first: Option<&Attempt>,
) -> Vec<Note> {
    let about_uva = |first| match is_uvas {
        true => quoting_error(ONLY_AS_CPP98, source, first),
        false => refusal(source, first).or_else(|| doubt(used, first)),
    };
    let is_uninitialised = |line: &str| line.ends_with("[-Wuninitialized]");
    let notes = [
        first.and_then(about_uva),
        source.language.is(&JAVA).then(|| java_main(&source.main_class())).flatten(),
        Note::quoting(UNINITIALISED, &used.messages, is_uninitialised),
    ];
    notes.into_iter().flatten().collect()
}

fn refusal(source: &Source, on_uva: &Attempt) -> Option<Note> {
    let text = format!("{WOULD_REFUSE} as {}. The compiler says:", source.language.uva_name);
    Some(quoting_error(&text, source, on_uva)?.objecting(WOULD_REFUSE))
}

fn quoting_error(text: &str, source: &Source, on_uva: &Attempt) -> Option<Note> {
    // An error that is not about the source means that this compiler cannot imitate UVa's.
    if !on_uva.succeeded && first_error_line(&on_uva.messages, &source.name).is_none() {
        return None;
    }
    let is_refused = |line: &str| is_too_new(line) || is_error(line) && !is_about_void_main(line);
    Note::quoting(text, &on_uva.messages, is_refused)
}

fn java_main(class: &java::MainClass) -> Option<Note> {
    let text = if !class.is_classic {
        "UVa needs the classic main, \"public static void main(String[] args)\", in a class named \
         Main, in no package."
            .into()
    } else if class.name != "Main" {
        let name = &class.name;
        format!(
            "UVa needs main in a class named Main, in no package, and here that class is {name}."
        )
    } else {
        return None;
    };
    Some(Note::new(text).objecting(WOULD_REFUSE))
}

/// Finds a reason why C that builds as ANSI C could still go wrong there.
fn doubt(used: &Attempt, on_uva: &Attempt) -> Option<Note> {
    if on_uva.main_lacks_return {
        let text = "under UVa's -ansi, main must be of type int and end with \"return 0;\". \
                    Otherwise its exit status may not be 0, which is a Runtime Error.";
        return Some(Note::new(text).objecting(MAY_REJECT));
    }
    if !on_uva.succeeded {
        return None;
    }
    // If the other build leaves the function undeclared too, then an #include is missing,
    // and UVa accepts that.
    let in_both: Vec<&str> = used.messages.lines().filter_map(undeclared_function).collect();
    let is_only_on_uva =
        |line: &str| undeclared_function(line).is_some_and(|name| !in_both.contains(&name));
    let text = "UVa's ANSI C lacks a function that is used, so the call may go wrong there:";
    Some(Note::quoting(text, &on_uva.messages, is_only_on_uva)?.objecting(MAY_REJECT))
}

fn undeclared_function(line: &str) -> Option<&str> {
    line.split('\'').nth(1).filter(|_| line.contains(UNDECLARED))
}

fn is_too_new(line: &str) -> bool {
    // clang warns of designated initializers, which g++ has always allowed.
    line.contains("warning: ") && has_any(line, &TOO_NEW) && !line.contains("designat")
}
