//! `stress` builds a lone source file as a judge would.

use crate::support::*;
use std::fs;
use std::process::Command;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Stresses a source file on an input of one block, and checks that nothing is left behind.
fn stress_source(name: &str, source: &str, files: &str) -> Ran {
    let folder = scratch(&format!("source-{name}"));
    let temporary = scratch(&format!("source-{name}-temporary"));
    fs::write(folder.join(name), source).unwrap();
    fs::write(folder.join("one.in"), "1\nquit\n").unwrap();
    let mut command = Command::new(JUDGE);
    command.args(["stress", "blocks", "--timeout", "30"]).args(files.split(' ')).args(["--", name]);
    let ran =
        run(command.current_dir(&folder).env("TMPDIR", &temporary).env("TMP", &temporary), "");
    assert_eq!([&folder, &temporary].map(|it| it.read_dir().unwrap().count()), [2, 0], "{name}");
    ran
}

#[test]
fn each_language_is_built_and_run_or_fails_to_compile() {
    let guarded = "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\n\
                   fclose(fopen(\"log.txt\", \"w\")); puts(\"0: 0\"); return 0; }";
    let old = "#include <stdio.h>\nint main() { char line[9]; gets(line); puts(\"0: 0\"); }";
    let java = "void main(String[] a) { System.out.println(\"0: 0\"); } }";
    for (name, tool, source) in [
        ("my file.c", "gcc", guarded.to_string()),
        ("mine.cpp", "g++", guarded.into()),
        ("gets.cc", "g++", old.into()),
        ("my-101.v2.rs", "rustc", "fn main() { println!(\"0: 0\"); }".into()),
        ("mine.java", "javac", format!("\u{feff}public class Main {{ public static {java}")),
        ("other.java", "javac", format!("package p; class A {{}} class B {{ public static {java}")),
        ("mine.py", PYTHON, "print('0: 0')".into()),
    ] {
        if have(tool) {
            let ran = stress_source(name, &source, "one.in");
            assert!(ran.status == Some(0) && ran.out.starts_with("All 1 "), "{ran:?}");
            assert_has(&ran.err, &format!("judge: {tool} -"));
            let broken = stress_source(name, "oops oops }", "one.in");
            assert_has(&failed(broken, &format!("Compilation Error in {name}.")), "oops oops");
        }
    }
}

#[test]
fn a_missing_compiler_is_named_and_a_quoted_command_gets_a_hint() {
    let folder = scratch("no-compiler");
    fs::write(folder.join("mine.cpp"), "").unwrap();
    for (word, message) in [
        ("mine.cpp", "cannot start \"g++\", which a .cpp file needs"),
        ("python3 mine.py", "leave out the quotes, as in: -- python3 mine.py"),
    ] {
        let mut command = Command::new(JUDGE);
        command.args(["stress", "blocks", "--", word]).current_dir(&folder).env("PATH", &folder);
        let ran = run(&mut command, "");
        assert_eq!((ran.status, &*ran.out), (Some(2), ""));
        assert_has(&ran.err, message);
    }
}

#[test]
#[cfg(unix)]
fn a_source_file_that_starts_by_itself_is_not_built() {
    let folder = scratch("starts");
    fs::write(folder.join("text"), format!("#!/bin/sh\nexec '{JUDGE}' blocks\n")).unwrap();
    // A file that this process has held open for writing may be too busy to start.
    run(Command::new("install").args(["text", "mine.py"]).current_dir(&folder), "").clean();
    judge_in(&folder, "stress blocks --runs 0 -- ./mine.py").clean();
}

#[test]
#[ignore = "needs the sanitizer libraries; .ci/run includes it"]
fn the_sanitizers_name_the_line() {
    let source = |ending| {
        let export = judge("export blocks --lang c", "").clean().replace(
            "i < n; i++) {\n            top",
            "i < n; i++) {\n static volatile struct { int a[20], b[9]; } s; s.a[i] = 0; top",
        );
        assert_has(&export, "volatile");
        export.replace("putchar('\\n');", ending)
    };
    let line = source("").lines().position(|line| line.contains("volatile")).unwrap() + 1;
    let finding = format!(":{line}: index 20 out of bounds");

    let passed = stress_source("harmless.c", &source("putchar('\\n');"), "--runs 0");
    assert!(passed.status == Some(0) && passed.out.starts_with("All "), "{passed:?}");
    assert_has(&passed.out.replace("\n ", ""), &format!("harmless.c{finding}"));
    let wrong =
        stress_source("wrong.cpp", &source("puts(top[22] == 22 ? \"x\" : \"\");"), "--runs 0");
    assert_has(&failed(wrong, WRONG), &format!("Sanitizer: wrong.cpp{finding}"));

    let leak = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\nchar *p = malloc(1);\n";
    let leaky = stress_source("leak.c", &format!("{leak}p = 0; puts(\"0: 0\"); }}"), "one.in");
    assert_eq!(leaky.out.lines().count(), 1, "{leaky:?}");
    let freed = stress_source(
        "freed.c",
        &format!("{leak}free(p); return *p * 0 + putchar(*p); }}"),
        "one.in",
    );
    assert_has(&freed.out, "freed.c:5: heap-use-after-free");
}
