//! Every mistake in `tests/planted` is caught by the samples, and `stress` names
//! its cause and no other.

use crate::generate::assert_judge_like;
use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const HANG: &str = "Time Limit Exceeded";
const FLOOD: &str = "Output Limit Exceeded";

/// Parts of sentences. A report may have one only if its row names it.
#[rustfmt::skip]
const KINDS: [&str; 34] = [
    "appears twice", "is missing.", "is no block", "at the bottom", "lacks a line", "stacks of up to",
    "blocks, and fails with 1", "simple commands", "one more block", "the last command",
    "\"move over\" alone", "other text", "freopen", "return 0", "Luogu", "Z tile is renamed",
    "lines of up to", "moves, and fails", "follows the illegal", "on one line", "blank elsewhere",
    "passes alone", "moves that cancel", "mirror image", "the last move,", "\"Z\" alone",
    "must be exactly", "wrong cell", "NUL", "appears to lack", "without the commands",
    "misread that", "as a word", "0 unread",
];

/// The program's arguments, the verdict, the most lines in the small input, and parts of the report.
type Mistake = (&'static str, &'static str, usize, &'static [&'static str]);

#[rustfmt::skip]
const BLOCKS: &[Mistake] = &[
    ("spills-up 20", WRONG, 22, &["stacks of up to 20 blocks", "appears twice", "is missing."]),
    ("spills-down 9", WRONG, 11, &["stacks of up to 9 blocks", "appears twice", "is missing."]),
    ("few-blocks 20", CRASH, 2, &["up to 20 blocks, and fails with 21"]),
    ("few-commands 30", WRONG, 33, &["up to 30 simple commands"]),
    ("one-digit", WRONG, 3, &["up to 10 blocks, and fails with 11"]),
    ("no-end-mark", WRONG, 2, &["\"32767\" is no block", "one more block"]),
    ("home-and-old-stack", WRONG, 4, &["block 1 appears twice", "the last command"]),
    ("left-in-old-stack", WRONG, 3, &["block 0 appears twice", "the last command"]),
    ("home-is-lost", WRONG, 4, &["block 1 is missing.", "the last command"]),
    ("only-one-goes-home", WRONG, 5, &["the last command", "must send 1, 2 home, then put 3 on 0."]),
    ("stale-after-home", WRONG, 5, &["the last command", "\"move over\" alone"]),
    ("stale-after-carry", WRONG, 6, &["the last command", "\"move over\" alone"]),
    ("pile-reversed", WRONG, 4, &["the last command", "must put 0 on 2, carrying 1."]),
    ("move-over-keeps-a", WRONG, 4, &["the last command, \"move 0 over 2\""]),
    ("pile-onto-keeps-b", WRONG, 4, &["the last command, \"pile 0 onto 1\""]),
    ("over-clears-b", WRONG, 4, &["the last command, \"move 2 over 0\""]),
    ("same-block-clears", WRONG, 4, &["the last command", "do nothing: a and b are the same block"]),
    ("same-stack-clears", WRONG, 5, &["the last command", "do nothing: 0 and 1 are in the same"]),
    ("same-stack-crashes", CRASH, 4, &["the last command", "do nothing", "SIGABRT"]),
    ("same-stack-hangs", HANG, 4, &["the last command", "do nothing", "after 1s"]),
    ("ignored-ends-the-loop", WRONG, 4, &["without the commands that must do nothing"]),
    ("misses-quit", HANG, 2, &["misread that or miss its end", "freopen"]),
    ("top-first", WRONG, 3, &["at the bottom of position 1", "the last command"]),
    ("no-empty-lines", WRONG, 3, &["lacks a line that starts with \"0:\""]),
    ("prompt", WRONG, 2, &["other text around it: \"How many blocks?\""]),
    ("debug-line", WRONG, 3, &["other text around it: \"doing move\""]),
    ("reads-a-file", WRONG, 2, &["printed nothing", "freopen"]),
    ("waits-for-a-file", HANG, 2, &["freopen"]),
    ("trailing-space", SPACING, 3, &["extra trailing space", "Luogu"]),
    ("no-last-newline", SPACING, 2, &["0:·0 (no newline)", "has no newline", "Luogu"]),
    ("crlf", SPACING, 2, &["0:·0\\r\\n", "not in CRLF", "Luogu"]),
    ("status", CRASH, 2, &["does main return 0?"]),
];

#[rustfmt::skip]
const PUZZLE: &[Mistake] = &[
    ("z-tile-ends", WRONG, 7, &["Z tile is renamed", "Z tiles are legal, but the judge's data appears to lack them"]),
    ("few-moves 100", WRONG, 8, &["up to 100 moves, and fails with 101", "appears to lack"]),
    ("few-moves 500", WRONG, 14, &["up to 500 moves, and fails with 501", "appears to lack"]),
    ("few-moves 50", WRONG, 7, &["up to 50 moves, and fails with 51"]),
    ("short-lines 40", WRONG, 7, &["lines of up to 40 characters"]),
    ("one-line", WRONG, 8, &["on one line"]),
    ("line-end-is-a-move", WRONG, 8, &["on one line"]),
    ("skips-leading-space", WRONG, 7, &["blank elsewhere, and fails with it in the top-left cell"]),
    ("needs-a-move", WRONG, 7, &["moves that cancel"]),
    ("stops-at-illegal", WRONG, 13, &["follows the illegal move"]),
    ("last-move-decides", WRONG, 7, &["follows the illegal move"]),
    ("keeps-the-flag", WRONG, 13, &["passes alone"]),
    ("no-closing-z", HANG, 7, &["\"Z\" alone"]),
    ("prints-for-z", WRONG, 7, &["\"Z\" alone", "other text"]),
    ("no-right-wall", WRONG, 7, &["R, into the right wall, and passes on its mirror image, L"]),
    ("left-wall-too-near", WRONG, 7, &["L, a legal move left, and passes on its mirror image, R"]),
    ("no-walls", WRONG, 7, &["the last move, A, which hits the top wall"]),
    ("up-for-down", WRONG, 7, &["the last move, A, which must move the blank up"]),
    ("floods", FLOOD, 7, &["printed more than", "the last move,"]),
    ("nul-blank", WRONG, 7, &["\\x00", "NUL"]),
    ("reads-words", WRONG, 7, &["has no moves", "read a row as a word"]),
    ("leaves-the-line-end", WRONG, 7, &["other text", "the line end after it"]),
    ("waits-for-the-0", HANG, 7, &["the last move,", "leave the 0 unread"]),
    ("blank-shifted", WRONG, 7, &["blank is in the wrong cell"]),
    ("no-full-stop", WRONG, 7, &["must be exactly \"This puzzle has no final configuration.\""]),
    ("one-digit", WRONG, 61, &["must be exactly \"Puzzle #10:\""]),
    ("writes-a-file", WRONG, 7, &["freopen"]),
    ("trimmed", SPACING, 7, &["trailing spaces are missing", "Luogu"]),
    ("unspaced", SPACING, 7, &["must be spaced as \"A B C D E\"", "Luogu"]),
    ("no-empty-line", SPACING, 13, &["an empty line is missing between puzzles", "Luogu"]),
    ("empty-line-after", SPACING, 7, &["an extra empty line after the last puzzle", "Luogu"]),
];

/// A folder that holds the program, as `program.exe`.
fn build(problem: &str, label: &str) -> Option<PathBuf> {
    let source = fs::read_to_string(format!("tests/planted/{problem}.c")).unwrap();
    let folder = scratch(&format!("planted-{problem}-{label}"));
    have("gcc").then(|| compile(&folder, "planted.c", &source, "gcc", "-w"))?;
    Some(folder)
}

fn samples_path(problem: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(problem)
}

fn name_all(problem: &str, mistakes: &[Mistake]) {
    let Some(folder) = build(problem, "causes") else { return };
    for &(mistake, verdict, most_lines, parts) in mistakes {
        let options = "--runs 20 --timeout 1 --save failed.in";
        let ran =
            judge_in(&folder, &format!("stress {problem} {options} -- ./program.exe {mistake}"));
        let input = fs::read_to_string(folder.join("failed.in")).unwrap();
        let fits = ran.out.lines().count() <= 24 || input.lines().count() > 13;
        assert!(fits && ran.out.lines().all(|line| line.chars().count() <= 80), "{}", ran.out);
        let report = failed(ran, verdict);
        assert!(input.lines().count() <= most_lines, "{mistake}: {report}");
        assert_judge_like(problem, &input);
        parts.iter().chain([&&*input]).for_each(|part| assert_has(&report, part));
        for kind in KINDS.iter().filter(|kind| !parts.iter().any(|part| part.contains(*kind))) {
            assert!(!report.contains(kind), "{mistake} is told {kind:?}:\n{report}");
        }
        let has_steps = input.contains(" o")
            || problem == "puzzle"
                && input.lines().skip(5).step_by(6).any(|it| it.contains(['A', 'B', 'L', 'R']));
        assert_eq!(
            report.contains(&format!("judge trace {problem} failed.in")),
            has_steps,
            "{report}"
        );
        assert!(
            ![HANG, CRASH].contains(&verdict) || !report.contains("(end of output)"),
            "{report}"
        );
    }
}

#[test]
fn blocks_mistakes_are_named() {
    name_all("blocks", BLOCKS);
}

#[test]
fn puzzle_mistakes_are_named() {
    name_all("puzzle", PUZZLE);
}

/// As `oj test -d` would find, with no help from `judge`.
fn passes_the_samples(folder: &Path, problem: &str, mistake: &str) -> bool {
    suite(problem).into_iter().all(|sample| {
        let mut program = Command::new(folder.join("program.exe"));
        let ran = run(program.args(mistake.split(' ')).current_dir(folder), sample.input);
        (ran.status, ran.out) == (Some(0), sample.answer)
    })
}

#[test]
fn the_samples_alone_reject_every_mistake_and_pass_the_program_without_one() {
    for (problem, mistakes) in [("blocks", BLOCKS), ("puzzle", PUZZLE)] {
        let Some(folder) = build(problem, "samples") else { return };
        assert!(passes_the_samples(&folder, problem, "none"));
        for &(mistake, verdict, ..) in mistakes {
            if [HANG, FLOOD].contains(&verdict) {
                let mut command = Command::new(JUDGE);
                command.args(["stress", problem, "--timeout", "0.5"]).arg(samples_path(problem));
                failed(
                    run(command.arg("--").arg(folder.join("program.exe")).arg(mistake), ""),
                    verdict,
                );
            } else {
                assert!(!passes_the_samples(&folder, problem, mistake), "{mistake}");
            }
        }
    }
}

/// A stack of 23 spills only from a tower of all 24, when its neighbours are empty.
#[test]
fn every_stack_that_is_too_small_is_caught_wherever_it_spills() {
    let Some(folder) = build("blocks", "spills") else { return };
    for (way, largest) in [("up", 22), ("down", 22), ("into-heights", 23), ("off-the-end", 23)] {
        for size in 1..=largest {
            let mistake = format!("spills-{way} {size}");
            assert!(!passes_the_samples(&folder, "blocks", &mistake), "{mistake}");
        }
        assert!(passes_the_samples(&folder, "blocks", &format!("spills-{way} 24")));
    }
}

#[test]
fn a_long_file_from_a_friend_comes_back_small() {
    let Some(folder) = build("blocks", "friend") else { return };
    judge_in(&folder, "generate blocks --seed 5 --size 200 --output friend.in").clean();
    let args = "stress blocks friend.in --save small.in -- ./program.exe only-one-goes-home";
    assert_has(
        &failed(judge_in(&folder, args), "Wrong Answer on friend.in.\n"),
        "the last command",
    );
    assert_eq!(fs::read_to_string(folder.join("small.in")).unwrap().lines().count(), 2 + 3);
}

#[test]
fn the_readme_shows_a_real_report() {
    let Some(folder) = build("blocks", "readme") else { return };
    let args = "stress blocks --save failed.in -- ./program.exe pile-onto-keeps-b";
    assert_has(&fs::read_to_string("README.md").unwrap(), &judge_in(&folder, args).out);
}
