//! What `stress` tries, in what order, and which verdict it gives.

use crate::generate::assert_judge_like;
use crate::support::*;
use std::fs;
use std::process::Command;

/// The solver, but for a wrong answer wherever the input has `part`.
fn wrong_on(problem: &str, part: &str) -> String {
    format!("cat > input; \"$JUDGE\" {problem} input | if grep -q '{part}' input; then tr 01 98; else cat; fi")
}

#[test]
fn a_right_program_passes_and_sees_only_judge_like_inputs() {
    for problem in problems() {
        let folder = scratch(&format!("right-{problem}"));
        let script =
            format!("cat > input; (cat input; printf @) >> seen; \"$JUDGE\" {problem} input");
        let inputs_seen = |seed| {
            let args = format!("{problem} --runs 20 --seed {seed} --save failed");
            let out = stress(&folder, &args, &script).clean();
            let seen = fs::read_to_string(folder.join("seen")).unwrap();
            fs::remove_file(folder.join("seen")).unwrap();
            assert_has(&out, &format!("All {} inputs passed", seen.matches('@').count()));
            assert_has(&out, &format!("20 random inputs with seed {seed}"));
            seen
        };
        let seen = inputs_seen(7);
        seen.split_terminator('@').for_each(|input| assert_judge_like(&problem, input));
        suite(&problem).iter().for_each(|sample| assert_has(&seen, &sample.input));
        assert!(seen == inputs_seen(7) && seen != inputs_seen(8));
        assert!(!folder.join("failed").exists());

        let rare = suite(&problem).into_iter().filter(|it| it.name.starts_with("rare-"));
        let rare: Vec<String> = rare.map(|sample| sample.input).collect();
        for (back, input) in seen.rsplit_terminator('@').enumerate() {
            let is_last = back < rare.len();
            assert_eq!(rare.iter().any(|it| it == input), is_last);
            assert!(is_last || input.matches('Z').count() <= 1, "{input}");
        }
    }
}

#[test]
#[ignore = "waits for the default limits; .ci/run includes it"]
fn the_defaults_are_as_documented() {
    let ran = run(
        Command::new(binary()).args(["stress", "blocks", "--"]).arg(binary()).arg("blocks"),
        "",
    );
    let out = ran.clean();
    assert_has(&out, " random inputs with seed 1.");
    assert!(
        out.contains(" 1000 random inputs") || out.contains("--runs 1000 runs them all"),
        "{out}"
    );
    assert_has(&stress(&scratch("default-limit"), "blocks", "exec sleep 999").out, "after 3s");
}

#[test]
fn the_output_limit_is_one_mebibyte() {
    for (size, verdict) in [(1 << 20, WRONG), ((1 << 20) + 1, FLOOD)] {
        failed(stress(&scratch("flood"), "blocks", &format!("yes | head -c {size}")), verdict);
    }
}

#[test]
fn the_input_is_a_regular_file() {
    stress(&scratch("regular"), "blocks --runs 0", "test -f /dev/stdin && \"$JUDGE\" blocks")
        .clean();
}

#[test]
fn the_input_counts_as_read_however_it_is_opened() {
    // The last is known by the file's access time, which some machines do not keep.
    let scripts = [("true", false), ("read line", true), ("cat /dev/stdin >&2", true)];
    for (script, is_read) in scripts.into_iter().take(if in_ci() { 3 } else { 2 }) {
        let report = failed(stress(&scratch("reading"), "blocks", script), WRONG);
        assert_eq!(report.contains("never reads its standard input"), !is_read, "{report}");
    }
}

#[test]
fn a_suggested_command_works_as_printed() {
    let folder = scratch("suggestion");
    for name in ["-f.in", "-", "it's.in"] {
        let ran = stress(&folder, &format!("blocks --save {name}"), &wrong_on("blocks", "move"));
        assert!(folder.join(name).is_file(), "{ran:?}");
        let command =
            ran.out.split_once("To see each step:").unwrap().1.replace("judge ", "\"$JUDGE\" ");
        let trace = shell(&format!("cd '{}' && {command}", folder.display())).clean();
        assert_has(&trace, "Step 1: move 0 onto 0");
    }
    let ran = stress(&folder, "blocks --save a\x1b[2J.in", &wrong_on("blocks", "move"));
    assert_lacks(&failed(ran, WRONG), "\x1b");
    assert_has(&judge("blocks a\x1b[2J.in", "").err, "cannot read a\\x1b[2J.in: ");
}

#[test]
fn the_advice_about_saving_says_where_the_option_goes() {
    let folder = scratch("save-too-late");
    // What follows the -- belongs to the program, so here it is echo that gets the option.
    fs::write(folder.join("one.in"), "2\nmove 0 onto 1\nquit\n").unwrap();
    let report = failed(judge_in(&folder, "stress blocks one.in -- echo --save failed.in"), WRONG);
    assert_has(&report, "--save·failed.in");
    assert!(!folder.join("failed.in").exists());

    let report = failed(stress(&folder, "blocks", &wrong_on("blocks", "move")), WRONG);
    assert_has(&report, "add --save FILE before \"--\", then: judge trace blocks FILE\n");

    fs::write(folder.join("mine.c"), "").unwrap();
    let ran = judge_in(&folder, "stress blocks -- mine.c --save failed.in");
    assert_eq!(ran.status, Some(2), "{ran:?}");
    assert_has(&ran.err, "such as --save, go before the \"--\"");
}

#[test]
fn a_lesser_fault_does_not_hide_a_worse_one() {
    let folder = scratch("two-faults");
    let wrong = wrong_on("blocks", "pile");
    let (spacing, status) = ("Also: Presentation Error", "Also: Runtime Error");
    for (script, lesser) in [
        (format!("{wrong}; echo"), &[spacing, "Cause: there is an extra empty line after"][..]),
        (format!("{wrong}; exit 3"), &[status, "exit status 3"]),
        (format!("{wrong}; echo; exit 3"), &[spacing, status]),
        (format!("{wrong}; echo EOFError >&2; exit 1"), &[status, "\n  EOFError\n"]),
    ] {
        let report = failed(stress(&folder, "blocks --save failed.in", &script), WRONG);
        lesser.iter().for_each(|part| assert_has(&report, part));
        assert_has(&fs::read_to_string(folder.join("failed.in")).unwrap(), "pile");
    }
    let late_crash =
        "cat > input; grep -q pile input && echo KeyError >&2 || \"$JUDGE\" 101 input; exit 1";
    assert_has(&failed(stress(&folder, "blocks", late_crash), CRASH), "\n  KeyError\n");
    let both = failed(stress(&folder, "blocks --runs 0", "\"$JUDGE\" blocks; echo; exit 3"), CRASH);
    [spacing, "exit status 3"].iter().for_each(|part| assert_has(&both, part));
}

#[test]
fn both_ends_of_a_long_standard_error_are_kept() {
    let script = "\"$JUDGE\" blocks; seq 99999 >&2; exit 1";
    let report = failed(stress(&scratch("stderr"), "blocks --runs 0", script), CRASH);
    assert_has(&report, "  1\n  2\n  (some lines are cut here)\n  99996\n");
}

#[test]
fn own_files_take_the_place_of_the_built_in_inputs() {
    let folder = scratch("own-files");
    fs::create_dir(folder.join("tests")).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    write("tests/a.in", "1\nquit\n");
    write("tests/b.in", "3\nmove 1 onto 2\npile 0 over 1\nquit\n");
    write("tests/notes.txt", "no input");
    write("untidy.in", "2\r\nMOVE 1 onto 0\r\nquit\r\n");
    write("broken.in", "2\njump\n");
    let out = stress(&folder, "blocks tests untidy.in", "\"$JUDGE\" blocks").clean();
    assert!(out.starts_with("All 3 inputs passed"), "{out}");

    let report = failed(stress(&folder, "blocks tests", &wrong_on("blocks", "pile")), WRONG);
    assert_has(&report, " on tests/b.in.\nSmallest failing input found:\n1\npile 0 over 0\nquit\n");
    let report = failed(stress(&folder, "blocks untidy.in", &wrong_on("blocks", "MOVE")), WRONG);
    assert_has(&report, "Cause: it passes when the same input is laid out as the statement asks.");
    assert_has(&report, "refuses this input: line 1: carriage");
    assert_has(&report, "judge trace blocks untidy.in");

    let ran = stress(&folder, "blocks broken.in", "true");
    assert_eq!((ran.status, &*ran.out), (Some(1), ""));
    assert_has(&ran.err, "broken.in: line 2: found \"jump\"");
}

#[test]
#[ignore = "starts thousands of programs; .ci/run includes it"]
fn every_file_that_the_solver_takes_can_be_shrunk_and_explained() {
    let folder = scratch("odd-files");
    for problem in problems() {
        for sample in suite_and_untidy_files(&problem) {
            fs::write(folder.join("odd.in"), sample.input).unwrap();
            let script = format!("\"$JUDGE\" {problem} 2>&-; echo more");
            failed(stress(&folder, &format!("{problem} odd.in"), &script), WRONG);
        }
    }
}

#[test]
#[ignore = "runs a large input 500 times; .ci/run includes it"]
fn an_experiment_that_leaves_the_solvers_limits_is_dropped() {
    let folder = scratch("largest-world");
    let tower: String = (1..10_000).map(|block| format!("move {block} over 0\n")).collect();
    fs::write(folder.join("full.in"), format!("10000\n{tower}quit\n")).unwrap();
    // No experiment shows anything before that of one more block.
    let script = "cat > input; \"$JUDGE\" blocks input; ! cmp -s input full.in || kill -SEGV $$";
    let script = format!("{script}; ! grep -q pile input || kill -SEGV $$");
    failed(stress(&folder, "blocks full.in", &script), CRASH);
}

#[test]
fn a_file_that_cannot_be_saved_is_status_2_after_the_report() {
    let ran =
        stress(&scratch("unsaved"), "blocks --save no/such/folder", &wrong_on("blocks", "move"));
    assert!(ran.status == Some(2) && ran.out.starts_with(WRONG), "{ran:?}");
    assert_has(&ran.out, "add --save FILE");
    assert_has(&ran.err, "cannot write no/such/folder");
}

#[test]
fn a_wrong_answer_file_gets_a_warning_and_changes_no_status() {
    for ending in ["out", "ans"] {
        let folder = scratch("answer-files");
        for (name, answer) in [("right", "0: 0\r\n1: 1\r\n"), ("wrong", "0: 0\n1:\n")] {
            fs::write(folder.join(format!("{name}.in")), "2\nquit\n").unwrap();
            fs::write(folder.join(format!("{name}.{ending}")), answer).unwrap();
        }
        for ran in [
            stress(&folder, "blocks .", "\"$JUDGE\" blocks"),
            judge_in(&folder, "validate blocks ."),
        ] {
            assert_eq!((ran.status, ran.err.lines().count()), (Some(0), 1), "{ran:?}");
            assert_has(&ran.err, &format!("wrong.{ending}: line 2: warning: this file differs"));
        }
    }
}

#[test]
fn a_folder_without_inputs_stands_for_those_below_it_and_hidden_files_are_skipped() {
    let folder = scratch("subfolders");
    let names = ["data/sample/1.in", "data/secret/1.in", "data/secret/more/2.in"];
    for name in names.iter().chain(&["data/._1.in", "data/sample/._1.in", "data/.old/1.in"]) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, if names.contains(name) { "1\nquit\n" } else { "\0\x05\x16\x07" }).unwrap();
    }
    std::os::unix::fs::symlink("..", folder.join("data/secret/circle")).unwrap();
    let listed = names.map(|name| format!("{name}: valid\n"));
    assert_eq!(judge_in(&folder, "validate blocks data").clean(), listed.concat());
    assert_eq!(judge_in(&folder, "validate blocks data/secret").out, listed[1]);
    assert_has(&stress(&folder, "blocks data", "\"$JUDGE\" blocks").clean(), "All 3 inputs passed");
}

#[test]
fn what_a_folder_holds_and_is_skipped_is_named() {
    let folder = scratch("skipped");
    for name in ["data/a.in", "data/c.in.txt", "data/secret/deep/1.in", "data/build/notes.txt"] {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), "1\nquit\n").unwrap();
    }
    std::os::unix::fs::symlink("nothing", folder.join("data/b.in")).unwrap();
    let warnings = [
        "judge: data/b.in: warning: skipped, because it does not lead to a regular file\n",
        "judge: data/c.in.txt: warning: skipped, because its name does not end in .in\n",
        "judge: data/secret/deep: warning: skipped, because data has .in files of its own\n",
    ];
    for (paths, count) in [("data", 3), ("data data/secret", 2), ("data data/secret/deep/1.in", 2)]
    {
        for ran in [
            stress(&folder, &format!("blocks {paths}"), "\"$JUDGE\" blocks"),
            judge_in(&folder, &format!("validate blocks {paths}")),
        ] {
            assert_eq!((ran.status, ran.err), (Some(0), warnings[..count].concat()));
        }
    }
}
