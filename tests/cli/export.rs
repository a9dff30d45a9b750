//! Every export builds under the judges' flags and prints what the binary prints.

use crate::model::{damaged_case, random_case};
use crate::rng::Rng;
use crate::support::*;
use std::env;
use std::process::Command;

const STRICT: &str = "-O2 -DONLINE_JUDGE -pedantic -Wall -Wextra -Werror";

/// Builds each problem's export, then runs the samples and `rounds` random inputs.
fn check(label: &str, lang: &str, compiler: &str, flags: &str, rounds: u64) {
    for problem in problems() {
        let source = judge(&format!("export {problem} --lang {lang}"), "").clean();
        let folder = scratch(&format!("export-{problem}-{label}"));
        let file = if lang == "c" { "main.c" } else { "main.rs" };
        let program = compile(&folder, file, &source, compiler, flags);

        let mut inputs: Vec<Vec<u8>> =
            suite_and_untidy_files(&problem).into_iter().map(|s| s.input.into()).collect();
        let mut rng = Rng::new(1);
        for _ in 0..rounds {
            inputs.push(random_case(&problem, &mut rng).0.into());
            inputs.extend([0; 3].map(|_| damaged_case(&problem, &mut rng)));
        }
        // On Windows, C reads and writes in text mode: Ctrl-Z ends a file, and LF is CRLF.
        let text_mode = cfg!(windows) && lang == "c";
        for input in inputs.into_iter().filter(|input| !(text_mode && input.contains(&0x1a))) {
            let (binary, mut export) =
                (judge(&problem, &input), run(&mut Command::new(&program), &input));
            if text_mode {
                export.out = export.out.replace("\r\n", "\n");
            }
            let context = format!("{problem} on \"{}\": {export:?}", input.escape_ascii());
            if binary.status == Some(0) && !is_pasted(&input, &binary) {
                assert_eq!(
                    (export.status, export.out, &*export.err),
                    (Some(0), binary.out, ""),
                    "{context}"
                );
            } else {
                let crashed =
                    export.err.contains("Sanitizer") || export.err.contains("runtime error");
                assert!(matches!(export.status, Some(0 | 1)) && !crashed, "{context}");
                let kept = export.out.starts_with(&binary.out);
                assert!(kept || is_pasted(&input, &binary), "{context}");
            }
        }
    }
}

/// Damage can make a fence or a marked blank, which only the binary takes.
fn is_pasted(input: &[u8], binary: &Ran) -> bool {
    input.windows(3).any(|three| three == b"```" || three == b"~~~")
        || binary.err.contains("was taken as the blank")
}

#[test]
#[cfg(all(unix, target_pointer_width = "64"))]
fn the_c_export_refuses_a_block_number_that_overflows() {
    if have("gcc") {
        let source = judge("export blocks --lang c", "").clean();
        let program = compile(&scratch("export-overflow"), "main.c", &source, "gcc", "-ansi");
        let ran = run(&mut Command::new(program), "2\nmove 4294967297 onto 0\nquit\n");
        assert_eq!((ran.status, &*ran.out), (Some(1), ""));
    }
}

#[test]
fn an_export_is_short_ascii_and_about_one_problem() {
    for problem in problems() {
        let rust = judge(&format!("export {problem}"), "").clean();
        assert_eq!(judge(&format!("export --lang=rust {problem}"), "").clean(), rust);
        let c = judge(&format!("export {problem} --lang c"), "").clean();
        for source in [rust, c] {
            assert!(source.is_ascii() && source[2..].starts_with(" UVa "));
            assert!(source.lines().count() <= 90, "{source}");
            let others = problems().into_iter().filter(|other| *other != problem);
            for foreign in others.chain(["cfg(test)", "unsafe", "include_str"].map(String::from)) {
                assert!(!source.to_lowercase().contains(&foreign), "{problem} has {foreign}");
            }
        }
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
