//! `stress` passes right programs, and catches mistakes planted in the C export.

use crate::generate::assert_judge_like;
use crate::support::*;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Stresses a shell script that runs in `folder` and has the binary as `$JUDGE`.
fn stress(folder: &Path, args: &str, script: &str) -> Ran {
    let mut command = Command::new(JUDGE);
    command.arg("stress").args(args.split(' ')).args(["--", "sh", "-c", script]);
    run(command.current_dir(folder).env("JUDGE", JUDGE), "")
}

/// Each row: the code to change, what it becomes, the verdict, the most lines
/// that the shrunk input may have, and a part of the report.
fn catch_all(problem: &str, mistakes: &[(&str, &str, &str, usize, &str)]) {
    if !have("gcc") {
        return;
    }
    let source = judge(&format!("export {problem} --lang c"), "").clean();
    for &(old, new, verdict, most_lines, part) in mistakes {
        assert_has(&source, old);
        let folder = scratch(&format!("planted-{problem}"));
        compile(&folder, "wrong.c", &source.replace(old, new), "gcc", "-w");
        let ran = stress(
            &folder,
            &format!("{problem} --timeout 1 --save failed.in"),
            "exec ./program.exe",
        );
        assert!(ran.status == Some(1) && ran.out.starts_with(verdict), "{new}: {ran:?}");
        let input = fs::read_to_string(folder.join("failed.in")).unwrap();
        assert!(input.lines().count() <= most_lines, "{new}: {input}");
        assert_judge_like(problem, &input);
        for part in [part, &input, &format!("judge trace {problem} failed.in")] {
            assert_has(&ran.out, part);
        }
        assert_eq!(folder.read_dir().unwrap().count(), 3, "something else was left behind");
    }
}

const WRONG: &str = "Wrong Answer";
const SPACING: &str = "Presentation Error";

#[test]
fn planted_blocks_mistakes() {
    let guard = "if (position[a] != position[b]) {";
    catch_all(
        "blocks",
        &[
            ("if (clear_b) send", "if (clear_b && clear_a) send", WRONG, 4, " onto "),
            ("if (clear_b) send", "send", WRONG, 4, " over "),
            ("if (clear_a) send", "if (clear_a && clear_b) send", WRONG, 4, "move "),
            (
                guard,
                "if (a == b) send_home_above(a); else if (position[a] != position[b]) {",
                WRONG,
                4,
                "a and b are the same",
            ),
            (
                guard,
                "if (a != b && clear_b) send_home_above(b); if (position[a] != position[b]) {",
                WRONG,
                5,
                "share a stack",
            ),
            (
                "carry(a, pos",
                "if (below[top[position[a]]] != a) send_home_above(a); carry(a, pos",
                WRONG,
                5,
                "pile ",
            ),
            ("b = read_block();", "b = read_block() % 10;", WRONG, 3, " 10\n"),
            (
                "#define MAX_BLOCKS 10000",
                "#define MAX_BLOCKS 23",
                "Runtime Error",
                2,
                "  bad input: expected at most",
            ),
            (
                "printf(\"%d:\", where);",
                "printf(height ? \"%d:\" : \"%d: \", where);",
                SPACING,
                3,
                "extra trailing space",
            ),
            (
                "putchar('\\n');",
                "if (where < size - 1) putchar('\\n');",
                SPACING,
                2,
                "0:·0 (no newline)",
            ),
            ("putchar('\\n');", "puts(\"\\r\");", SPACING, 2, "0:·0\\r\\n"),
            (
                guard,
                "while (a != b && position[a] == position[b]) {} if (a != b) {",
                "Time Limit Exceeded",
                4,
                "after 1s",
            ),
            ("    return 0;\n}", "    return 3;\n}", "Runtime Error", 2, "does main return 0?"),
        ],
    );
}

#[test]
fn planted_puzzle_mistakes() {
    let (separator, row) = ("if (count > 0) putchar('\\n');", "const char *row = grid[i];");
    catch_all("puzzle", &[
        ("|| column >= SIDE) return 0;", "|| column > SIDE) return 0;", WRONG, 7, "\nR0\n"),
        ("!slide(c)) legal = 0;", "1) legal = slide(c);", WRONG, 7, "A move leaves the frame"),
        ("int legal = 1, c;", "static int legal = 1; int c;", WRONG, 13, "stays inside the frame"),
        ("!isspace(c) && !slide(c)", "!slide(c)", WRONG, 8, "stays inside the frame"),
        ("tiles++;", "if (c == 'Z') exit(0); tiles++;", WRONG, 7, "printed nothing"),
        ("configuration.", "configuration", WRONG, 7, "must be exactly"),
        ("++count);", "++count % 10);", WRONG, 61, "Puzzle·#10:"),
        ("grid[row][column] = ' ';", "grid[row][column] = 0;", WRONG, 7, "\\x00"),
        (row, "char *row = grid[i]; if (row[2] == ' ') row[2] = row[3], row[3] = ' ';", WRONG, 7, "blank is in the wrong cell"),
        (row, "char *row = grid[i]; if (row[4] == ' ') { printf(\"%c %c %c %c\\n\", row[0], row[1], row[2], row[3]); continue; }", SPACING, 7, "trailing spaces are missing"),
        ("%c %c %c %c %c", "%c%c%c%c%c", SPACING, 7, "A·B·C·D·E\\n"),
        ("%c %c %c %c %c", " %c %c %c %c %c ", SPACING, 7, "·A·B·C·D·E·\\n"),
        (separator, "", SPACING, 13, "An empty line is missing between puzzles"),
        ("    return 0;\n}", "    puts(\"\");\n}", SPACING, 7, "an extra empty line after the last puzzle"),
        ("print_board();\n", "for (;;) print_board();\n", "Output Limit Exceeded", 7, "printed more than"),
    ]);
}

#[test]
fn a_right_program_passes_and_sees_only_judge_like_inputs() {
    for problem in problems() {
        let folder = scratch(&format!("right-{problem}"));
        let script =
            format!("cat > input; (cat input; printf @) >> seen; \"$JUDGE\" {problem} input");
        let inputs_seen = |seed| {
            let out = stress(
                &folder,
                &format!("{problem} --runs 60 --seed {seed} --save failed"),
                &script,
            )
            .clean();
            let seen = fs::read_to_string(folder.join("seen")).unwrap();
            fs::remove_file(folder.join("seen")).unwrap();
            assert_has(&out, &format!("All {} inputs passed", seen.matches('@').count()));
            assert_has(&out, &format!("60 random inputs with seed {seed}"));
            seen
        };
        let seen = inputs_seen(7);
        seen.split_terminator('@').for_each(|input| assert_judge_like(&problem, input));
        assert!(seen == inputs_seen(7) && seen != inputs_seen(8));
        assert!(!folder.join("failed").exists());
    }
}

#[test]
fn spacing_does_not_hide_a_wrong_line() {
    let ran =
        stress(&scratch("two-faults"), "puzzle", "\"$JUDGE\" puzzle | sed 's/$/ /; s/T U/U T/'");
    assert!(ran.out.starts_with(WRONG), "{ran:?}");
    assert_has(
        &ran.out,
        "Spacing aside, at line 6:\n  expected  T·U·V·W·X\\n\n  actual    U·T·V·W·X·\\n",
    );
}

#[test]
fn a_file_that_cannot_be_saved_is_status_2_after_the_report() {
    let ran = stress(&scratch("unsaved"), "blocks --save no/such/folder", "true");
    assert!(ran.status == Some(2) && ran.out.starts_with(WRONG), "{ran:?}");
    assert_has(&ran.out, r"printf '1\nquit\n' | judge trace blocks");
    assert_has(&ran.err, "cannot write \"no/such/folder\"");
}

#[test]
#[cfg(target_os = "linux")]
fn unruly_programs_get_a_verdict_and_are_not_left_running() {
    for (script, opening) in [
        ("echo $$ >> ids; exec sleep 999", "Time Limit Exceeded"),
        ("echo $$ >> ids; exec sleep 999 >&- 2>&-", "Time Limit Exceeded"),
        ("echo $$ >> ids; exec yes >&2", "Time Limit Exceeded"),
        ("trap '' PIPE; yes & echo $! >> ids; wait", "Output Limit Exceeded"),
        ("sleep 999 & echo $! >> ids; kill -SEGV $$", "Runtime Error"),
        ("sleep 999 & echo $! >> ids; \"$JUDGE\" blocks", "All "),
        ("setsid sleep 999 & echo $! >> ids; \"$JUDGE\" blocks", "All "),
        // Here `judge` itself is killed, as by Ctrl-C.
        ("echo $$ >> ids; sleep 0.3; kill -KILL $PPID; exec sleep 999", ""),
    ] {
        let folder = scratch("unruly");
        let ran = stress(&folder, "blocks --runs 0 --timeout 1", script);
        assert!(ran.out.starts_with(opening), "{script}: {ran:?}");
        fs::read_to_string(folder.join("ids")).unwrap().lines().for_each(assert_ends);
    }
}

#[test]
fn the_defaults_are_as_documented() {
    let ran = run(Command::new(JUDGE).args(["stress", "blocks", "--", JUDGE, "blocks"]), "");
    assert_has(&ran.clean(), " 1000 random inputs with seed 1.");
    assert_has(&stress(&scratch("default-limit"), "blocks", "exec sleep 999").out, "after 3s");
}

#[test]
fn the_output_limit_is_one_mebibyte() {
    for (size, verdict) in [(1 << 20, WRONG), ((1 << 20) + 1, "Output Limit Exceeded")] {
        let ran = stress(&scratch("flood"), "blocks", &format!("yes | head -c {size}"));
        assert!(ran.out.starts_with(verdict), "{ran:?}");
    }
}
