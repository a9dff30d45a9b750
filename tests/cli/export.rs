//! Every export builds under the judges' flags and prints what the binary prints.

use crate::model::{damaged_case, random_case};
use crate::rng::Rng;
use crate::support::*;
use std::env;
use std::process::Command;

const STRICT: &str = "-O2 -DONLINE_JUDGE -pedantic -Wall -Wextra -Werror";
const STRAY_MOVE_WARNING: [&str; 2] = [
    "warning: puzzle 1 has a move that is not A, B, L or R",
    "A heading above the board can also cause this warning.",
];

/// Builds each problem's export, then runs the samples and `rounds` random inputs.
fn check(label: &str, lang: &str, compiler: &str, flags: &str, rounds: u64) {
    for problem in problems() {
        let source = judge(&format!("export {problem} --lang {lang}"), "").clean();
        let folder = scratch(&format!("export-{problem}-{label}"));
        let file = if lang == "c" { "main.c" } else { "main.rs" };
        let program = compile(&folder, file, &source, compiler, flags);

        let ask = |input: &[u8]| run(&mut Command::new(&program), input);

        let files = suite_and_untidy_files(&problem).into_iter().map(|it| (it.input, it.answer));
        let mut rng = Rng::new(1);
        let random = (0..rounds).map(|_| random_case(&problem, &mut rng));
        // On Windows, C reads and writes in text mode: Ctrl-Z ends a file, and LF is CRLF.
        let text_mode = cfg!(windows) && lang == "c";
        for (input, answer) in files.chain(saved_forms(&problem)).chain(random) {
            let answer = if text_mode { answer.replace('\n', "\r\n") } else { answer };
            let ran = ask(input.as_bytes());
            assert_eq!((ran.status, ran.out), (Some(0), answer), "{problem} on {input:?}");
            let has_foreign_move = judge(&problem, &input).err.contains("is not a move");
            assert_eq!(!ran.err.is_empty(), has_foreign_move, "{input:?}: {}", ran.err);
        }
        for input in doubtful_puzzles().iter().filter(|_| problem == "puzzle") {
            let ran = ask(input.as_bytes());
            assert!(ran.status == Some(0) && ran.out.contains("no final"), "{input:?}: {ran:?}");
            assert_eq!(Vec::from_iter(ran.err.lines()), STRAY_MOVE_WARNING);
        }
        for input in rows_with_invisible_marks().iter().filter(|_| problem == "puzzle") {
            // The C file need not take such a row, but it must not misread it in silence.
            let ran = ask(input.as_bytes());
            let is_refused = lang == "c" && ran.status == Some(1) && !ran.err.is_empty();
            let is_right = ran.out.lines().eq(judge("puzzle", input).clean().lines());
            assert!(is_right || is_refused, "{input:?}: {ran:?}");
        }
        if problem == "puzzle" {
            check_other_characters_in_a_row(lang, ask);
        }
        for input in refused_forms(&problem) {
            let ran = ask(&input);
            let context = format!("{problem} on \"{}\": {ran:?}", input.escape_ascii());
            assert!(ran.status == Some(1) && !ran.err.is_empty(), "{context}");
        }
        // A damaged input may get any answer, but it must not crash the program.
        for input in (0..3 * rounds).map(|_| damaged_case(&problem, &mut rng)) {
            let ran = ask(&input);
            let crashed = ran.err.contains("Sanitizer") || ran.err.contains("runtime error");
            let context = format!("{problem} on \"{}\": {ran:?}", input.escape_ascii());
            assert!(matches!(ran.status, Some(0 | 1)) && !crashed, "{context}");
        }
    }
}

/// Tries characters that are not visible ASCII in a row's five columns, and after them.
fn check_other_characters_in_a_row(lang: &str, ask: impl Fn(&[u8]) -> Ran) {
    let with_row = |row: &[u8]| [b"ABCDE\nFGHIJ\n", row, b"\nOPQRS\nTUVWX\n0\nZ\n"].concat();
    let assert_is_read = |row: &[u8]| {
        let answer = ask(&with_row(row)).clean();
        assert!(answer.lines().eq(BOARD_ANSWER.lines()), "{}: {answer}", row.escape_ascii());
    };
    for other in ['\u{200c}', '\u{200d}', '\u{200e}', '\u{ad}', '\u{fe0f}', '\u{e9}'] {
        assert_is_read(format!("KL MN{other}").as_bytes());
        let ran = ask(&with_row(format!("KL{other}MN ").as_bytes()));
        assert_eq!((ran.status, &*ran.out), (Some(1), ""), "{other:?}");
    }
    // This is the no-break space of Windows-1252.
    assert_is_read(b"KL\xa0MN");
    if lang == "rust" {
        for row in ["KL\u{a0}MN", "KL\u{3000}MN", "KL\tMN"] {
            assert_is_read(row.as_bytes());
        }
        for row in ["\u{e9}KLMN", "KLMN\u{e9}", "KL\0MN", "KL\x7fMN"] {
            let ran = ask(&with_row(row.as_bytes()));
            assert_eq!((ran.status, &*ran.out), (Some(1), ""), "{row:?}");
            assert_has(&ran.err, "neither visible ASCII nor white space");
        }
    }
}

/// The statement's sample as editors and web pages leave it, even with output after it, each with the answer.
fn saved_forms(problem: &str) -> Vec<(String, String)> {
    let Sample { input, answer, .. } = statement(problem);
    let texts = [input.to_uppercase(), input.replace(" \n", "\n"), input.replace('\n', "  \n \n")];
    let mut forms = Vec::new();
    for text in texts {
        for line_end in ["\n", "\r\n", "\r"] {
            for closing in ["", "\n", "\x1a", "\n\x1a", "\n\x1a\n", "\n0: 0\n"] {
                let form = (text.trim_end().to_string() + closing).replace('\n', line_end);
                forms.push((format!("\u{feff}{form}"), answer.clone()));
                forms.push((form, answer.clone()));
            }
        }
    }
    if problem == "blocks" {
        let fenced = ["```", "~~~"].map(|fence| input.replace("quit", &format!("quit{fence}")));
        let pasted = fenced.into_iter().chain([input.replace(' ', "\u{a0}"), input + "end\n"]);
        forms.extend(pasted.map(|form| (form, answer.clone())));
    } else {
        let row = |text: &str| text.replace("ABCDE", "Input").replace("A B C D E", "I n p u t");
        forms.push((row(BOARD) + "0\nZ\n", row(BOARD_ANSWER)));
    }
    forms
}

/// Inputs in which the first puzzle has a character among its moves that is not a move.
fn doubtful_puzzles() -> Vec<String> {
    // A heading of five letters is taken for a row, and the last row is then taken for moves.
    let headed = ["Input", "INPUT", "Case1"].map(|heading| format!("{heading}\n{BOARD}A0\nZ\n"));
    let stray = ["A\u{e9}L", "AAAx", "a", "\0"].map(|moves| format!("{BOARD}{moves}0\nZ\n"));
    [&headed[..], &stray].concat()
}

/// Inputs in which the row that ends with the blank also holds a character that has no width.
fn rows_with_invisible_marks() -> [String; 3] {
    ['\u{feff}', '\u{200b}', '\u{2060}']
        .map(|mark| format!("ABCDE\nFG{mark}HI \nJKLMN\nOPQRS\nTUVWX\n0\nZ\n"))
}

/// Inputs that an export does not accept, and so must not answer in silence.
fn refused_forms(problem: &str) -> Vec<Vec<u8>> {
    let input = statement(problem).input;
    let mut texts = ["1", "Sample Input"].map(|line| format!("{line}\n{input}")).to_vec();
    texts.extend(match problem {
        "blocks" => vec![
            format!("Input\n{input}"),
            input.replace("quit", "quit2"),
            input.replace("quit", "end"),
            input.replace("pile", "push"),
            input.replace("over", "ovre"),
            input.replace("move 9", "move 4294967297"),
            input.clone() + "10001\nquit\n",
        ],
        _ => vec![
            input.replace("TRGSJ", &format!("TRGSJ{:300}Y", "")),
            input.replace("TRGSJ", "TRGSJY"),
            input.replace("\nZ", "\nY"),
            input.replace("M VLN", "MYVLN"),
            input.replace("0\nZ", "\n"),
        ],
    });
    let utf16 = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.into_iter().map(String::into_bytes).chain([utf16]).collect()
}

#[test]
fn an_export_is_short_ascii_and_about_one_problem() {
    for problem in problems() {
        let [rust, c] =
            ["rust", "c"].map(|lang| judge(&format!("export {problem} --lang={lang}"), "").clean());
        let rules = if problem == "blocks" { "world" } else { "board" };
        let rules = std::fs::read_to_string(format!("src/{problem}/{rules}.rs")).unwrap();
        assert!(rust.starts_with(&rules), "{rust}");
        for source in [rust, c] {
            assert!(source.is_ascii() && source[2..].starts_with(" UVa "));
            assert!(source.lines().count() <= 150, "{source}");
            let others = problems().into_iter().filter(|other| *other != problem);
            for foreign in others.chain(["cfg(test)", "unsafe", "include_str"].map(String::from)) {
                assert!(!source.to_lowercase().contains(&foreign), "{problem} has {foreign}");
            }
        }
    }
}

#[test]
fn rust_is_named_when_nothing_chose_the_language() {
    let folder = scratch("export-default");
    let [rust, c] =
        ["rust", "c"].map(|lang| judge(&format!("export 101 --lang {lang}"), "").clean());
    for args in ["export 101", "export 101 --output -", "export 101 --output main.txt"] {
        let ran = judge_in(&folder, args);
        let saved = std::fs::read_to_string(folder.join("main.txt")).unwrap_or(ran.out);
        assert_eq!((ran.status, &saved), (Some(0), &rust));
        assert_has(&ran.err, "this is Rust, which UVa does not take; for UVa, add --lang c");
    }
    for lang in ["cpp", "c++", "C++"] {
        assert_eq!(judge(&format!("export 101 --lang {lang}"), "").clean(), c);
    }
}

#[test]
fn rust_and_c_on_a_few_inputs() {
    check("quick-rust", "rust", "rustc", "-D warnings", 10);
    if have("gcc") {
        check("quick-c", "c", "gcc", &format!("-ansi {STRICT}"), 10);
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn rust_in_every_edition() {
    check("no-edition", "rust", "rustc", "-O -D warnings", 200);
    let version = run(Command::new("rustc").arg("--version"), "").clean();
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    // Edition 2024 came with Rust 1.85.
    for edition in ["2018", "2021", "2024"]
        .into_iter()
        .filter(|&year| year != "2024" || minor >= 85 || in_ci())
    {
        check(edition, "rust", "rustc", &format!("-O -D warnings --edition {edition}"), 10);
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn rust_on_the_old_compiler() {
    let rustc = env::var("OLD_RUSTC").unwrap_or("rustc-1.63".into());
    if have(&rustc) {
        assert_has(&run(Command::new(&rustc).arg("--version"), "").clean(), "rustc 1.63.");
        for edition in ["2015", "2018", "2021"] {
            check("old", "rust", &rustc, &format!("-O -D warnings --edition {edition}"), 10);
        }
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn c_as_ansi_c() {
    if have("gcc") {
        check("ansi", "c", "gcc", &format!("-ansi {STRICT}"), 400);
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn c_as_cpp11() {
    if have("g++") {
        check("cpp", "c", "g++", &format!("-x c++ -std=c++11 {STRICT}"), 10);
    }
}

#[test]
#[ignore = "needs the sanitizer libraries; .ci/run includes it"]
fn c_under_sanitizers() {
    let flags = "-ansi -O1 -fsanitize=address,undefined -fno-sanitize-recover=all";
    check("sanitized", "c", "gcc", flags, 200);
}
