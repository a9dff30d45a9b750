//! Planted mistakes in a solution to the blocks problem.

use super::blocks_program::solve;
use super::fake_process::Session;
use super::planted::{
    changed_inputs, check_golden, check_named_cases, check_reports, Mistakes, Row,
};
use super::text::*;
use crate::tools::rng::Rng;

const LAST: &str = "Note: the last command, ";
const STATUS: &str = "does not end with exit status 0";
const UNREAD: &str = "it ended before it read its input.";
const PROMPT: &str = "not part of an answer: \"How many blocks?\"";
const REBUILT: &str = "replaced by \"move a over b\" commands that build the same stacks";
const READING: &str = "how the input is read. The program may leave the line end after the number";
const NEW_BLOCK: &str = "when a new block takes the place of a, or of b, in the last command, and \
                         any earlier commands that must do nothing are left out.";
const WITHOUT_IGNORED: &str = "without the earlier commands that must do nothing";
const DO_NOTHING: &str = "must do nothing if a and b are the same block or are in the same stack.";
const CRLF: &str = "not in CRLF";

#[rustfmt::skip]
const ROWS: &[Row] = &[
    // Sizes.
    ("spills-up 20", WRONG, 22, &["passes with 20 blocks in one stack and fails with 21"]),
    ("spills-down 9", WRONG, 11, &["passes with 9 blocks in one stack and fails with 10"]),
    ("carries-few 8", WRONG, 11, &["passes with 8 blocks moved by one command and fails with 9"]),
    ("few-blocks 20", CRASH, 2, &["passes with 20 blocks and fails with 21"]),
    ("few-commands 30", WRONG, 33, &["passes with 30 commands and fails with 31"]),
    ("one-digit", WRONG, 3, &["passes with 10 blocks and fails with 11"]),
    ("no-end-mark", WRONG, 2, &["one more block", "one too short"]),
    // The rules.
    ("home-and-old-stack", WRONG, 4, &[LAST, "must send 1 home, then put 0 on 2, at position 2."]),
    ("left-in-old-stack", WRONG, 3, &[LAST, "must put 0 on 1, at position 1. Block 1 must stay at position 1."]),
    ("home-is-lost", WRONG, 4, &[LAST, "must send 1 home"]),
    ("carries-few", WRONG, 3, &[LAST]),
    ("only-one-goes-home", WRONG, 5, &[LAST, "must send 1, 2 home, then put 3 on 0, at position 0."]),
    ("stale-after-home", WRONG, 5, &[REBUILT, "not update the position"]),
    ("stale-after-carry", WRONG, 6, &[REBUILT, "not update the position"]),
    ("pile-reversed", WRONG, 4, &[LAST, "must put 0 on 2, carrying 1, at position 2."]),
    ("move-over-keeps-a", WRONG, 4, &[LAST, "the last command, \"move 0 over 2\""]),
    ("pile-onto-keeps-b", WRONG, 4, &[LAST, "the last command, \"pile 0 onto 1\""]),
    ("pile-clears-a", WRONG, 4, &[LAST, "carrying 1"]),
    ("over-clears-b", WRONG, 4, &[LAST, "\"move 2 over 0\", must put 2 on 1, at position 0. Blocks 0, 1 must stay at position 0."]),
    ("onto-sends-b-home", WRONG, 4, &[LAST, "must put 0 on 2, at position 1. Blocks 1, 2 must stay at position 1."]),
    ("pile-does-nothing", WRONG, 3, &[LAST, "\"pile 0 onto 1\""]),
    ("over-does-nothing", WRONG, 3, &[LAST, "\"move 1 over 0\""]),
    ("same-block-clears", WRONG, 4, &[LAST, "do nothing: a and b are the same block."]),
    ("same-stack-clears", WRONG, 5, &[LAST, "do nothing: 0 and 1 are in the same"]),
    ("same-stack-crashes", CRASH, 4, &["SIGABRT", NEW_BLOCK, DO_NOTHING]),
    ("same-stack-hangs", HANG, 4, &["after 3s", NEW_BLOCK, DO_NOTHING]),
    ("same-block-crashes", CRASH, 3, &[NEW_BLOCK, DO_NOTHING]),
    ("same-block-is-lost", CRASH, 4, &["move 0 onto 0\nmove 0 onto 0\n", NEW_BLOCK, DO_NOTHING]),
    ("ignored-ends-the-loop", WRONG, 4, &[WITHOUT_IGNORED, "may end the loop"]),
    ("second-command-crashes", CRASH, 4, &["move 0 onto 0\nmove 0 onto 0\n", WITHOUT_IGNORED, "may end the loop"]),
    // Reading.
    ("misses-quit", HANG, 2, &[READING, "never stop at \"quit\""]),
    ("throws-on-every-command", CRASH, 3, &["ValueError"]),
    ("quit-is-a-command", CRASH, 2, &["line 12, in main\n      step()\n  EOFError", READING]),
    ("reads-on", CRASH, 2, &[STATUS, "EOFError", READING]),
    ("repeats-for-ever", FLOOD, 2, &["printed more than", READING]),
    ("reads-a-file", WRONG, 2, &["never reads its standard input", "if it uses a file"]),
    ("waits-for-a-file", HANG, 2, &["was stopped before it read", "its input.\n"]),
    ("misses-a-file", CRASH, 2, &[UNREAD, "if it uses a file"]),
    ("misspelt-name", CRASH, 2, &[UNREAD, "its input.\n"]),
    // Printing.
    ("top-first", WRONG, 3, &[LAST, "1:·0·1"]),
    ("no-empty-lines", WRONG, 3, &[LAST]),
    ("one-line-too-many", WRONG, 2, &["(end of output)   1:"]),
    ("brackets", WRONG, 2, &["nearly right, but must be exactly \"0: 0\""]),
    ("prompt", WRONG, 2, &[PROMPT]),
    ("chinese-prompt", WRONG, 2, &["请输入积木的数量：0:·0", "answer: \"请输入积木的数量：\""]),
    ("debug-line", WRONG, 3, &["answer: \"doing move\""]),
    ("no-break-space", WRONG, 2, &["0:\\u{a0}0", "U+00A0"]),
    ("trailing-space", SPACING, 3, &["extra trailing space", "Luogu"]),
    ("trailing-tab", SPACING, 2, &["trailing tab"]),
    ("no-last-newline", SPACING, 2, &["0:·0 (no newline)", "has no newline", "Luogu"]),
    ("crlf", SPACING, 2, &["0:·0\\r\\n", CRLF, "Luogu"]),
    ("status", CRASH, 2, &[STATUS, "exit status 3"]),
    // A fault of format hides nothing, and does not change the opening verdict.
    ("debug-line pile-does-nothing", WRONG, 3, &[LAST, "without its other text", "doing move"]),
    ("prompt over-clears-b", WRONG, 4, &[LAST, PROMPT]),
    ("prints-every-step", WRONG, 3, &[LAST, "not part of an answer"]),
    ("no-break-space pile-reversed", WRONG, 4, &[LAST, "U+00A0"]),
    ("crlf status pile-does-nothing", WRONG, 3, &[LAST, "Also: Runtime Error", STATUS, "Also: Presentation", CRLF]),
    ("reads-on over-clears-b", WRONG, 4, &[LAST, "EOFError: EOF when reading a line\nNote: ", "Also: Runtime Error on the case one-block.\nThe input:\n1\nquit", STATUS, READING]),
    ("status crlf", CRASH, 2, &[STATUS, "Also: Presentation Error", CRLF]),
    ("prompt status", CRASH, 2, &[STATUS, PROMPT]),
    ("prompt same-stack-crashes", WRONG, 2, &[PROMPT, "Also: Runtime Error", "move 0 onto 1", NEW_BLOCK, DO_NOTHING]),
    ("prompt quit-is-a-command", CRASH, 2, &["How·many·blocks?", "EOFError", READING]),
];

#[test]
fn each_mistake_gets_its_verdict_and_a_small_input() {
    check_reports("blocks", solve, ROWS);
}

#[test]
fn whole_reports() {
    check_golden(
        "blocks",
        solve,
        &[
            "spills-down 9",
            "stale-after-carry",
            "same-stack-hangs",
            "misses-a-file",
            "crlf",
            "reads-on prompt over-clears-b",
        ],
    );
}

#[test]
fn the_named_cases_alone_reject_each_mistake() {
    check_named_cases("blocks", solve, ROWS);
}

/// An array of 23 overflows only under a stack of all 24, when its neighbours are empty.
#[test]
fn every_array_that_is_too_small_is_caught_wherever_it_overflows() {
    let session = Session::new("blocks");
    for (way, largest) in [("up", 22), ("down", 22), ("into-heights", 23), ("off-the-end", 23)] {
        for size in (1..=largest).chain([24]) {
            let mistakes = format!("spills-{way} {size}");
            let passes =
                session.passes_named_cases(&mut |process| solve(Mistakes(&mistakes), process));
            assert_eq!(passes, size == 24, "{mistakes}");
        }
    }
}

#[test]
fn a_long_file_comes_back_small() {
    let input = (Session::new("blocks").tools.random_input)(&mut Rng::new(5), 200);
    let mut session = Session::new("blocks").with_file(&input);
    let report = session.stress(&mut |process| solve(Mistakes("only-one-goes-home"), process));
    assert!(report.starts_with("Wrong Answer on mine1.in.\n"), "{report}");
    assert_has(&report, "the last command");
    assert_eq!(session.saved_input.lines().count(), 2 + 3);
}

#[test]
fn a_lost_position_is_not_taken_for_a_missing_check() {
    // The last command must do nothing. Block 1 has been moved, and is its a or its b.
    for last in ["move 1 onto 0", "move 0 onto 1"] {
        let input = format!("2\nmove 1 over 0\n{last}\nquit\n");
        let report = Session::new("blocks")
            .with_file(&input)
            .stress(&mut |process| solve(Mistakes("loses-a-moved-block"), process));
        assert!(report.starts_with(CRASH), "{report}");
        assert_has(&report, &input);
        assert_lacks(&report, "Hint:");
    }
}

#[test]
fn a_new_block_is_tried_only_in_a_last_command_that_must_do_nothing_and_within_24_blocks() {
    let input = |size, last| format!("{size}\nmove 1 over 0\n{last}\nquit\n");
    let changed = |size, last| changed_inputs("blocks", "a new block", &input(size, last));
    assert_eq!(
        changed(23, "pile 0 onto 1"),
        [input(24, "pile 23 onto 1"), input(24, "pile 0 onto 23")]
    );
    assert_eq!(changed(3, "move 2 over 2"), [input(4, "move 3 over 2"), input(4, "move 2 over 3")]);
    assert!(changed(24, "pile 0 onto 1").is_empty());
    assert!(changed(3, "pile 0 onto 2").is_empty());
}

#[test]
fn the_readme_shows_a_real_report() {
    let report =
        Session::new("blocks").stress(&mut |process| solve(Mistakes("pile-onto-keeps-b"), process));
    assert!(report.starts_with(WRONG) && report.contains(LAST), "{report}");
    assert_has(&std::fs::read_to_string("README.md").unwrap(), &report);
}
