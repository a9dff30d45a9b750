//! `stress` builds a lone source file as UVa would, and says what UVa would refuse.

use crate::support::*;
use std::fs;
use std::path::Path;
use std::process::Command;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const C: &str = "#include <stdio.h>\n#include <string.h>\n";
const CPP: &str = "#include <cstdio>\n#include <utility>\nusing namespace std;\n";
const JAVA_MAIN: &str = "public static void main(String[] a) { System.out.println(\"0: 0\"); }";
/// It calls `exit`, so that the test does not depend on a status that is left to luck.
const VOID_MAIN: &str = "#include <stdlib.h>\nvoid main() { puts(\"0: 0\"); exit(0); }";
const REFUSED: &str = " passed, but UVa would refuse this file.\n";
const DOUBTED: &str = " passed, but UVa may reject this file.\n";

/// Stresses the first of some files, by default on an input of one block. Checks that
/// nothing is left behind.
fn stress_files(files: &[(&str, &[u8])], args: &str, prepare: impl Fn(&mut Command, &Path)) -> Ran {
    let name = files[0].0;
    let (folder, temporary) =
        (scratch(&format!("source-{name}")), scratch(&format!("source-{name}-temporary")));
    for (name, content) in files.iter().chain([&("one.in", &b"1\nquit\n"[..])]) {
        fs::write(folder.join(name), content).unwrap();
    }
    let mut command = Command::new(binary());
    command.args(["stress", "blocks", "--timeout", "30"]).args(args.split(' ')).args(["--", name]);
    prepare(command.current_dir(&folder).env("TMPDIR", &temporary).env("TMP", &temporary), &folder);
    let before = folder.read_dir().unwrap().count();
    let ran = run(&mut command, "");
    assert_eq!(
        [&folder, &temporary].map(|path| path.read_dir().unwrap().count()),
        [before, 0],
        "{name}"
    );
    ran
}

fn stress_source(name: &str, source: &str) -> Ran {
    stress_files(&[(name, source.as_bytes())], "one.in", |_, _| {})
}

/// Expects a pass with all of `parts`, or a plain pass with no note if there are none.
#[track_caller]
fn assert_passes(ran: Ran, parts: &[&str]) {
    assert!(ran.status == Some(0) && ran.out.starts_with("All "), "{ran:?}");
    assert_eq!(ran.out.contains("Note: "), !parts.is_empty(), "{ran:?}");
    let objects = parts.iter().any(|part| part.starts_with(" passed, but"));
    assert_eq!(ran.out.lines().next().unwrap().contains(", but"), objects, "{ran:?}");
    parts.iter().for_each(|part| assert_has(&unwrapped(&ran.out), part));
}

/// Puts a shell script first on the PATH, under the name of a tool.
#[cfg(unix)]
fn fake_tool(tool: &'static str, script: &'static str) -> impl Fn(&mut Command, &Path) {
    move |command, folder| {
        install_script(&folder.join(tool), &format!("#!/bin/sh\n{script}\n"));
        command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    }
}

/// A file that this process has held open for writing may be too busy to start.
#[cfg(unix)]
fn install_script(path: &Path, text: &str) {
    let mut write = Command::new("sh");
    run(write.args(["-c", "cat > \"$0\" && chmod +x \"$0\""]).arg(path), text).clean();
}

#[test]
fn c_is_built_as_on_uva_or_else_gets_a_note() {
    if !have("gcc") {
        return;
    }
    let main = |body: &str| format!("int main(void) {{ {body} puts(\"0: 0\"); return 0; }}\n");
    let guarded =
        main("\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nfclose(fopen(\"log.txt\", \"w\"));");
    let ran = stress_source("my file.c", &format!("{C}{guarded}"));
    assert_has(&ran.err, "judge: gcc -O2 -ansi -DONLINE_JUDGE ");
    assert_lacks(&ran.err, "UVa");
    assert_passes(ran, &[]);
    let comment = stress_source("comment.c", &format!("{C}// C99\n{}", main("")));
    assert_passes(comment, &[REFUSED, "as ANSI C", "\n  comment.c:3:1: "]);
    assert_has(
        &failed(stress_source("bad.c", "oops oops }"), "Compilation Error in bad.c."),
        "oops oops",
    );
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn valid_c_and_cpp_pass() {
    if !have("gcc") || !have("g++") {
        return;
    }
    let main = |body: &str| format!("int main() {{ {body} puts(\"0: 0\"); return 0; }}\n");
    let gets = main("char row[9]; if (!strcmp(gets(row), \"Z\")) return 1;");
    let no_return = "int main() { puts(\"0: 0\"); }\n";
    let refused = [REFUSED, "as C++11", ".cpp:4:"];
    for (name, source, note) in [
        ("gets.c", gets.clone(), &[][..]),
        ("index.c", format!("int index;\n{}", main("")), &[]),
        (
            "old-style.c",
            "f() {} main() { f(); puts(isalpha(1) ? \"\" : \"0: 0\"); return 0; }".into(),
            &[],
        ),
        ("gets-and-comment.c", format!("// C99\n{gets}"), &[REFUSED, ".c:3:"]),
        (
            "c-only.c",
            format!("int new;\n{}", main("for (int i = 0; i; ) {}")),
            &[REFUSED, ".c:4:"],
        ),
        ("no-return.c", no_return.into(), &[DOUBTED, "return 0"]),
        ("void-main.c", VOID_MAIN.into(), &[DOUBTED, "return 0"]),
        ("no-return-and-comment.c", format!("// C99\n{no_return}"), &[REFUSED]),
        ("helper.c", format!("int f(int x) {{ if (x) return 1; }}\n{}", main("")), &[]),
        ("exits.c", "#include <stdlib.h>\nint main() { puts(\"0: 0\"); exit(0); }".into(), &[]),
        ("null.c", main("char text[9]; text[0] = NULL;"), &[]),
        ("comparer.c", format!("#include <stdlib.h>\nint by(int *a, int *b) {{ return *a - *b; }}\n{}", main("int a[1] = {0}; qsort(a, 1, sizeof a, by);")), &[]),
        ("bare-return.c", format!("f() {{ return; }}\n{}", main("f();")), &[]),
        ("bare-return-and-comment.c", format!("f() {{ return; }} // C99\n{}", main("f();")), &[REFUSED]),
        ("getline.c", format!("int getline;\n{no_return}"), &[DOUBTED, "return 0"]),
        (
            "strdup.c",
            main("char *s = strdup(\"\"); if (*s) return 1;"),
            &[DOUBTED, "lacks a function", "'strdup'"],
        ),
        ("luck.c", main("int x; fprintf(stderr, \"%d\", x);"), &["before it has a value", "luck.c:3:"]),
        ("maybe.c", main("int x; if (getchar() != 7) scanf(\"%*s\"), x = getchar(); if (getchar()) fprintf(stderr, \"%d\", x);"), &[]),
        ("no-include.c", main("for (int i = 0; isalpha(i); ) {}"), &[REFUSED]),
        ("no-type.c", "main() { for (int i = 0; i; ) {} puts(\"0: 0\"); }".into(), &[REFUSED]),
        ("gets.cc", main("char row[9]; gets(row);"), &[]),
        ("gnu.cpp", main("int n = 3; int a[n]; __int128 b = a[0] = 0b1; (void)b;;"), &[]),
        ("cpp14.cpp", main("auto f = [](auto x) { return x; }; f(1);"), &refused),
        ("cpp17.cpp", main("auto [a, b] = make_pair(1, 2);"), &refused),
        ("cpp20.cpp", format!("consteval int f() {{ return 1; }}\n{}", main("")), &refused),
    ] {
        let includes = if name.ends_with(".c") { C } else { CPP };
        assert_passes(stress_source(name, &format!("{includes}{source}")), note);
    }
    // clang's own library declares `next` even in C++98, so there this source does not build.
    if run(Command::new("g++").arg("--version"), "").out.contains("Free Software Foundation") {
        let source = format!("#include <vector>\n{CPP}int next;\n{}", main("next = 1;"));
        let note = ["choose \"C++\" and not \"C++11\"", "\n  next.cxx:6:"];
        assert_passes(stress_source("next.cxx", &source), &note);
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn valid_java_python_and_rust_pass() {
    let wrong = "public static void main(String[] a) {}";
    let garbage = "public class Main { static byte[] b; public static void main(String[] a) {\n\
                   for (int i = 0; i < 30000; i++) b = new byte[300000]; System.out.println(\"0: 0\"); } }";
    let named_main = "main in a class named Main, in no package";
    for (name, tool, source, note) in [
        ("my-101.v2.rs", "rustc", "fn main() { println!(\"0: 0\"); }".into(), &[][..]),
        (
            "no-dyn.rs",
            "rustc",
            "fn main() { println!(\"{}: 0\", (&0 as &ToString).to_string()); }".into(),
            &[],
        ),
        (
            "async.rs",
            "rustc",
            "fn main() { let async = 0; println!(\"{}: 0\", async); }".into(),
            &[],
        ),
        ("mine.py", PYTHON, "print('0: 0')".into(), &[]),
        (
            "newer.py",
            PYTHON,
            "\nprint(f'{0}: 0', end=(x := '\\n'))".into(),
            &[REFUSED, "as Python 3.5", "newer.py:2:"],
        ),
        ("f-string.py", PYTHON, "\nprint(f'{0}: 0')".into(), &[REFUSED, "f-string.py:2:"]),
        (
            "mine.java",
            "javac",
            format!("\u{feff}/* the\npublic class A */ public class Main {{ {JAVA_MAIN} }}"),
            &[],
        ),
        (
            "nested.java",
            "javac",
            format!("class Main {{ public static class A {{ {wrong} }} {JAVA_MAIN} }}"),
            &[],
        ),
        (
            "both.java",
            "javac",
            format!("public class A {{ {wrong} }} class Main {{ {JAVA_MAIN} }}"),
            &[],
        ),
        ("garbage.java", "javac", garbage.into(), &[]),
        (
            "helper.java",
            "javac",
            format!("class A {{ {wrong} }} public class S {{ {JAVA_MAIN} }}"),
            &[REFUSED, named_main],
        ),
        (
            "package.java",
            "javac",
            format!("package p; class A {{}} class B {{ {JAVA_MAIN} }}"),
            &[REFUSED, named_main, "p.B"],
        ),
        (
            "newer.java",
            "javac",
            format!("class B {{ Object o = java.util.List.of(); {JAVA_MAIN} }}"),
            &[REFUSED, "as Java 8", ".java:1:", "of()", named_main],
        ),
    ] {
        if have(tool) {
            let ran = stress_source(name, &source);
            assert_has(&ran.err, &format!("judge: {tool} -"));
            assert_passes(ran, note);
        }
    }
    if have("javac") {
        // Before Java 25 these fail to start, and since then they pass.
        for main in [
            "void main()",
            "public static void main()",
            "static void main(String[] a)",
            "public void main(String[] a)",
        ] {
            let source = format!(
                "class Main {{ long n = 1L << 40; {main} {{ System.out.println(\"0: 0\"); }} }}"
            );
            assert_has(&stress_source("short.java", &source).out, "UVa needs the classic main");
        }
        let hoard = "class Main { public static void main(String[] a) {\n\
                     java.util.List<Object> l = new java.util.ArrayList<>(); for (;;) l.add(new byte[9999999]); } }";
        // It reaches the limit of Java's heap, so the report must not name the limit of 1 GiB.
        let report = failed(stress_source("hoard.java", hoard), "Memory Limit Exceeded");
        assert_has(&report, "The program ran out of memory.\n");
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn a_java_class_may_inherit_its_main() {
    if !have("javac") {
        return;
    }
    let wrong = "class Draft { public static void main(String[] a) {} }";
    // The interface, the fields and the lambda put more kinds of data in the class file.
    let solver = format!(
        "class Solver implements Cloneable {{ static final long N = 1L << 40; double x = 0.1; \
         float y = 0.1f; int z = 1 << 20; Runnable task = () -> {{}}; {JAVA_MAIN} }}"
    );
    let refused_for = |class| [REFUSED, class];
    for (source, note) in [
        (format!("{solver} public class Main extends Solver {{}}"), &[][..]),
        (format!("{wrong} {solver} class B extends Solver {{}} class Main extends B {{}}"), &[]),
        (format!("{wrong} class Main extends Draft {{ {JAVA_MAIN} }}"), &[]),
        (format!("class A {{ static {solver} }} class Main extends A.Solver {{}}"), &[]),
        (
            format!("package p; {wrong} {solver} class Main extends Solver {{}}"),
            &refused_for("that class is p.Main."),
        ),
        (
            format!("{solver} class A extends Solver {{}} class Main {{}}"),
            &refused_for("that class is Solver."),
        ),
        (
            format!("interface Solver {{ {JAVA_MAIN} }} class Main implements Solver {{}}"),
            &refused_for("that class is Solver."),
        ),
    ] {
        assert_passes(stress_source("inherits.java", &source), note);
    }
}

/// Java 17 cannot run the shorter forms of `main`, so this looks at the command and the note,
/// and not at the verdict.
#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn the_java_class_to_run_is_chosen_by_its_main() {
    if !have("javac") {
        return;
    }
    let (classic, short) = (JAVA_MAIN, "void main() {}");
    let private = "private static void main(String[] a) {}";
    let (needs_name, needs_classic) = ("that class is S.", "UVa needs the classic main");
    for (other_classes, main_of_s, chosen, note) in [
        // A classic main counts for more than the name Main.
        (format!("class Main {{ {short} }}"), classic, "S", needs_name),
        // A nested class comes last.
        (format!("class A {{ static class N {{ {classic} }} }}"), classic, "S", needs_name),
        // A method with other types is not a main.
        ("class A { int main(int x) { return x; } }".into(), short, "S", needs_classic),
        // A shorter form is inherited too.
        ("class Main extends S {}".into(), short, "Main", needs_classic),
        // A private main does not count, in the class itself or in its superclass.
        (format!("class Main {{ {private} }}"), short, "S", needs_classic),
        (format!("class A {{ {private} }} class Main extends A {{}}"), short, "S", needs_classic),
    ] {
        let source = format!("{other_classes} class S {{ {main_of_s} }}");
        let ran = stress_source("choice.java", &source);
        assert!(ran.err.contains(&format!(" -cp . {chosen}\n")), "{source}\n{ran:?}");
        assert_has(&unwrapped(&ran.out), note);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn java_classes_whose_names_differ_only_in_case_do_no_harm() {
    if have("javac") {
        let source = format!("class A {{}} class a extends A {{}} class Main {{ {JAVA_MAIN} }}");
        let script =
            "PATH=${PATH#*:}; javac \"$@\" && if [ -f a.class ]; then mv a.class A.class; fi";
        let as_on_windows = fake_tool("javac", script);
        let ran = stress_files(&[("case.java", source.as_bytes())], "one.in", as_on_windows);
        assert_passes(ran, &[]);
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn a_source_that_does_not_work_is_explained() {
    let one_file = "a judge takes one file";
    let warnings: String = (0..30).map(|number| format!("#warning {number}\n")).collect();
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let after_gets = format!("{CPP}int main() {{ char row[9]; gets(row);\nint x = 1\nreturn x; }}");
    let name_clash = format!(
        "#include <vector>\n{CPP}int prev[25];\nint main() {{ prev[0] = 1; vector<int> v;\n\
         for (auto b : v) prev[b] = 0; }}"
    );
    let borrow_error = "fn main() { let a = vec![1]; drop(a); a.len();\nusize::try_from(1).ok(); }";
    let text = |text: &str| Vec::from(text);
    for (name, tool, source, beside, part) in [
        ("bad.cpp", "g++", text("oops oops }"), "", "oops oops"),
        ("bad.rs", "rustc", text("oops oops }"), "", "oops oops"),
        ("borrow.rs", "rustc", text(borrow_error), "", "borrow of moved value"),
        ("bad.java", "javac", text("oops oops }"), "", "oops oops"),
        ("bad.py", PYTHON, text("print(f'')\noops oops }"), "", "oops oops"),
        ("furthest.cpp", "g++", text(&after_gets), "", "';'"),
        ("clash.cpp", "g++", text(&name_clash), "", "reference to 'prev' is ambiguous"),
        (
            "warnings.c",
            "gcc",
            text(&format!("{warnings}oops oops }}")),
            "",
            "warnings.c:31:1: error",
        ),
        ("header.cpp", "g++", text("#include \"util.h\"\n"), "util.h", one_file),
        ("class.java", "javac", text("class Main { Util u; }"), "Util.java", one_file),
        ("module.py", PYTHON, text("import util"), "util.py", one_file),
        ("cpp.c", "g++", text("#include <iostream>\noops"), "", "C++ in a .c file"),
        ("reference.c", "g++", text("void f(int &x) {} int main() {}"), "", "C++ in a .c file"),
        ("print.py", PYTHON, text("print '0: 0'"), "", "Python 2"),
        ("opens.py", PYTHON, text("open('in.txt')"), "in.txt", "line 1 of opens.py has open"),
        ("conio.c", "gcc", text("#include <conio.h>\n"), "file.c", one_file),
        ("data.py", PYTHON, text("raise SystemExit('file not found')"), "", "file not found"),
        ("raw.py", PYTHON, text("raw_input()"), "", "Python 2"),
        ("wide.c", "gcc", utf16("int main() {}"), "", "saved as UTF-16"),
        ("wide.py", PYTHON, utf16("print(1)"), "", "saved as UTF-16"),
    ] {
        if have(tool) {
            let beside = if beside.is_empty() { "unrelated.h" } else { beside };
            let ran = stress_files(&[(name, &source), (beside, b"")], "one.in", |_, _| {});
            let verdict = if ["module.py", "data.py", "opens.py", "raw.py"].contains(&name) {
                CRASH
            } else {
                "Compilation Error"
            };
            let report = failed(ran, verdict);
            assert_has(&report, part);
            assert_lacks(&report, "was not declared");
            assert_lacks(&report, "undeclared identifier");
            assert_lacks(&report, "file.c");
            assert_lacks(&report, "command-line option");
            assert_eq!(report.contains(one_file), part == one_file, "{report}");
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn the_header_of_all_headers_is_supplied_where_it_is_missing() {
    if have("clang++") {
        let source = b"#include <bits/stdc++.h>\nint main() { std::unordered_set<int> s; std::cout << \"0: 0\\n\"; }";
        let as_on_macos = fake_tool("g++", "exec clang++ -stdlib=libc++ \"$@\"");
        assert_passes(stress_files(&[("bits.cpp", source)], "one.in", as_on_macos), &[]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn c_gets_the_same_notes_when_gcc_is_clang() {
    for (helper, body, note) in [
        ("", "return 0; // C99\n", &[REFUSED][..]),
        ("", "for (int i = 0; i; ) {} return 0;", &[REFUSED]),
        ("", "/* /* */ return 0;", &[]),
        ("", "", &[DOUBTED, "return 0"]),
        ("f() { return; } int g(int x) { if (x) return 1; }", "return 0;", &[]),
    ] {
        if have("clang") {
            let source = format!("{C}{helper} int main(void) {{ puts(\"0: 0\"); {body} }}");
            let as_on_macos = fake_tool("gcc", "exec clang \"$@\"");
            assert_passes(
                stress_files(&[("macos.c", source.as_bytes())], "one.in", as_on_macos),
                note,
            );
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn what_only_clang_refuses_is_not_held_against_a_source() {
    if !have("clang") || !have("clang++") {
        return;
    }
    let stress = |name, source: String| {
        stress_files(&[(name, source.as_bytes())], "one.in", |command, folder| {
            install_script(&folder.join("g++"), "#!/bin/sh\nexec clang++ \"$@\"\n");
            fake_tool("gcc", "exec clang \"$@\"")(command, folder);
        })
    };
    assert_passes(stress("void.c", format!("{C}{VOID_MAIN}")), &[DOUBTED, "return 0"]);
    let later_error = format!("{C}{VOID_MAIN}\ninline int f(void) {{ return 0; }}");
    assert_passes(stress("void.c", later_error), &[REFUSED, "void.c:5:"]);

    let main = |body| format!("{CPP}int main() {{ auto n = 1L; {body} puts(\"0: 0\"); }}");
    assert_passes(stress("narrows.cpp", main("int a[] = {0, n - 1};")), &[]);
    // `constexpr` is a free name only in C++98, but there UVa would refuse the `auto`.
    let report = stress("neither.cpp", main("int constexpr = n;")).out;
    assert!(report.contains(REFUSED) && !report.contains("choose"), "{report}");
}

#[test]
fn a_failure_under_uvas_flags_is_a_failure() {
    if have("gcc") {
        let only_newer = "\n#ifdef __STDC_VERSION__\nputs(\"0: 0\");\n#endif\n";
        failed(
            stress_source("older.c", &format!("{C}int main(void) {{ {only_newer} return 0; }}")),
            WRONG,
        );
    }
}

#[test]
#[ignore = "part of the compiler matrix; .ci/run includes it"]
fn a_file_is_blamed_only_if_the_source_opens_one() {
    let freopen = "freopen(\"in.txt\", \"r\", stdin);";
    let crash =
        |line: &str| format!("{C}#include <stdlib.h>\nint main(void) {{\n{line}\nabort(); }}");
    for (name, tool, source, place) in [
        ("crashes.c", "gcc", crash(""), None),
        ("guarded.c", "gcc", crash(&format!("#ifndef ONLINE_JUDGE\n{freopen}\n#endif")), None),
        ("in-comment.c", "gcc", crash(&format!("/*\n{freopen} */ puts(\"fopen\");")), None),
        ("reopens.c", "gcc", crash(freopen), Some("line 5 of reopens.c has freopen")),
        (
            "stream.cpp",
            "g++",
            "#include <bits/stdc++.h>\nint main() {\nstd::ifstream in(\"a\"); }".into(),
            Some("line 3 of stream.cpp has ifstream"),
        ),
        (
            "writes.py",
            PYTHON,
            "input()\nopen('out.txt', 'w')".into(),
            Some("line 2 of writes.py has open"),
        ),
        ("stream.py", PYTHON, "oops  # open('in.txt')\nopen(0)".into(), None),
    ] {
        if have(tool) {
            let report = unwrapped(&stress_source(name, &source).out);
            assert_has(&report, place.unwrap_or("Cause: it ended before it read its input.\n"));
            assert_eq!(report.contains("a judge gives the input"), place.is_some(), "{report}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_fault_of_the_machine_is_status_2() {
    let stub = "echo 'Install it from the store.' >&2; exit 1";
    let full = "[ \"$1\" = --version ] && exec echo 12; echo 'a.c:1:1: fatal error: No space left on device' >&2; exit 1";
    for (name, tool, script, message) in [
        (
            "stub.java",
            "javac",
            stub,
            "\"javac\", which a .java file needs: it is not fully installed",
        ),
        ("stub.py", "python3", stub, "Install it from the store."),
        ("full.c", "gcc", full, "cannot build on this machine"),
    ] {
        let ran = stress_files(&[(name, b"")], "one.in", fake_tool(tool, script));
        assert_eq!((ran.status, &*ran.out), (Some(2), ""), "{ran:?}");
        assert_has(&ran.err, message);
    }
}

#[test]
fn a_missing_compiler_is_named_and_a_wrong_command_gets_a_hint() {
    let folder = scratch("no-compiler");
    fs::write(folder.join("mine.cpp"), "").unwrap();
    fs::write(folder.join("script"), "#!/bin/sh\n").unwrap();
    for (word, message) in [
        ("mine.cpp", "cannot start \"g++\", which a .cpp file needs: command not found"),
        ("python3 mine.py", "a command with no quotes around it"),
        ("script", "as in: -- ./mine"),
    ] {
        let mut command = Command::new(binary());
        command
            .args(["stress", "blocks", "--", word])
            .current_dir(&folder)
            .env("PATH", folder.join("empty"));
        let ran = run(&mut command, "");
        assert_eq!((ran.status, &*ran.out), (Some(2), ""));
        assert_has(&ran.err, message);
    }
}

#[test]
fn a_file_that_is_no_command_is_not_called_missing() {
    let folder = scratch("no-command");
    for command in ["mine.go", "main.c++", "mine.c --save f"] {
        let name = command.split(' ').next().unwrap();
        fs::write(folder.join(name), "").unwrap();
        let ran = judge_in(&folder, &format!("stress blocks -- {command}"));
        assert_eq!((ran.status, &*ran.out), (Some(2), ""));
        assert_has(&ran.err, &format!("cannot start \"{name}\": command not found; give one C, "));
    }
}

#[test]
#[cfg(unix)]
fn a_missing_path_and_other_errors_keep_the_systems_words() {
    let folder = scratch("cannot-start");
    fs::write(folder.join("not-executable"), "").unwrap();
    for (name, reason) in [
        ("./absent", "No such file or directory"),
        ("absent/mine", "No such file or directory"),
        ("not-executable", "Permission denied"),
    ] {
        let mut command = Command::new(binary());
        command.args(["stress", "blocks", "--", name]).current_dir(&folder).env("PATH", &folder);
        assert_has(&run(&mut command, "").err, &format!("cannot start \"{name}\": {reason}"));
    }
}

#[test]
#[cfg(unix)]
fn a_script_is_built_only_if_it_cannot_start_by_itself() {
    let folder = scratch("starts");
    fs::write(folder.join("one.in"), "1\nquit\n").unwrap();
    install_script(
        &folder.join("mine.py"),
        &format!("#!/bin/sh\nexec '{}' blocks\n", binary().display()),
    );
    judge_in(&folder, "stress blocks one.in -- ./mine.py").clean();
    for first_line in ["#!/usr/bin/env python3\r", "#!/usr/bin/env no-such-python", "#!/no/python"]
    {
        if have(PYTHON) {
            install_script(&folder.join("mine.py"), &format!("{first_line}\nprint('0: 0')\n"));
            assert_passes(judge_in(&folder, "stress blocks one.in -- ./mine.py"), &[]);
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs the sanitizer libraries; .ci/run includes it"]
fn a_hang_gets_its_line_but_a_run_that_is_only_slow_under_the_sanitizers_does_not() {
    let folder = scratch("hang-line");
    fs::write(folder.join("one.in"), "1\nquit\n").unwrap();
    let report = |body: &str| {
        let source = format!("{C}void hang(void) {{\nwhile (getchar() != 7) {{}}\n}}\nint main(void) {{\n{body}\nreturn 0; }}");
        fs::write(folder.join("mine.c"), source).unwrap();
        judge_in(&folder, "stress blocks one.in --timeout 0.5 -- mine.c")
    };
    let note = "Note: a second run, with the sanitizers, was stopped at mine.c:4. ";
    assert_has(&failed(report("hang();"), HANG), note);
    // A hint follows all the evidence.
    let at_once = judge_in(&folder, "stress blocks --timeout 0.5 -- mine.c");
    assert_has(failed(at_once, HANG).split_once(note).unwrap().1, "\nHint: ");
    let only_sanitized = "#ifndef __OPTIMIZE__\nhang();\n#endif\n";
    assert_passes(report(&format!("{only_sanitized}puts(\"0: 0\");")), &[]);
    assert_lacks(&failed(report(&format!("{only_sanitized}getchar();")), WRONG), "mine.c");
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
    let on_named_cases =
        |name, ending| stress_files(&[(name, source(ending).as_bytes())], "--runs 0", |_, _| {});
    assert_passes(
        on_named_cases("harmless.c", "putchar('\\n');"),
        &[" passed, but the sanitizers stop it.\n", &format!("harmless.c{finding}")],
    );
    let wrong = on_named_cases("wrong.cpp", "puts(top[22] == 22 ? \"x\" : \"\");");
    assert_has(&failed(wrong, WRONG), &format!("Sanitizer: wrong.cpp{finding}"));

    let leak = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\nchar *p = malloc(1);\n";
    assert_passes(
        stress_source("leak.c", &format!("{leak}p = 0; puts(\"0: 0\"); return 0; }}")),
        &[],
    );
    let freed =
        stress_source("freed.c", &format!("{leak}free(p); return *p * 0 + putchar(*p); }}"));
    assert_has(&freed.out, "freed.c:5: heap-use-after-free");

    for (statement, finding) in [
        ("return v[5] + 1;", "a bad index into a container"),
        ("v.clear(); return v.back() + 1;", "an element is taken from a container that is empty"),
        ("return v.at(5);", "an uncaught exception"),
        ("assert(v.size() > 5);", "a failed assertion"),
    ] {
        let source = format!("#include <cassert>\n#include <vector>\nint main() {{ std::vector<int> v(1); {statement} }}");
        assert_has(
            &unwrapped(&stress_source("abort.cpp", &source).out),
            &format!("abort.cpp:3: {finding}"),
        );
    }
}
