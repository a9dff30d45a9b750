//! Planted mistakes in a solution to the blocks problem.

use super::blocks_program::solve;
use super::fake_process::Session;
use super::planted::{check_named_cases, check_reports, Mistakes, Row};
use super::text::*;
use crate::tools::rng::Rng;

#[rustfmt::skip]
const ROWS: &[Row] = &[
    // Sizes.
    ("spills-up 20", WRONG, 22, &["the tallest has 20 blocks and fails when it has 21", "appears twice"]),
    ("spills-down 9", WRONG, 11, &["the tallest has 9 blocks and fails when it has 10", "is missing."]),
    ("carries-few 8", WRONG, 11, &["moves 8 blocks, and fails when that command moves 9"]),
    ("few-blocks 20", CRASH, 2, &["passes with 20 blocks and fails with 21"]),
    ("few-commands 30", WRONG, 33, &["passes with 30 simple commands and fails with 31"]),
    ("one-digit", WRONG, 3, &["passes with 10 blocks and fails with 11"]),
    ("no-end-mark", WRONG, 2, &["32767 is not a block", "one more block"]),
    // The rules.
    ("home-and-old-stack", WRONG, 4, &["block 1 appears twice", "the last command"]),
    ("left-in-old-stack", WRONG, 3, &["block 0 appears twice", "the last command"]),
    ("home-is-lost", WRONG, 4, &["block 1 is missing.", "the last command"]),
    ("carries-few", WRONG, 3, &["block 0 is missing."]),
    ("only-one-goes-home", WRONG, 5, &["must send 1, 2 home, then put 3 on 0. It did not move 1."]),
    ("stale-after-home", WRONG, 5, &["the last command", "\"move over\" alone"]),
    ("stale-after-carry", WRONG, 6, &["the last command", "\"move over\" alone"]),
    ("pile-reversed", WRONG, 4, &["must put 0 on 2, carrying 1.", "in the wrong order"]),
    ("move-over-keeps-a", WRONG, 4, &["the last command, \"move 0 over 2\"", "put 1 at position 2"]),
    ("pile-onto-keeps-b", WRONG, 4, &["the last command, \"pile 0 onto 1\"", "did not move 2"]),
    ("pile-clears-a", WRONG, 4, &["It sent 1 home instead"]),
    ("over-clears-b", WRONG, 4, &["\"move 2 over 0\"", "It also moved 1, which must stay."]),
    ("onto-sends-b-home", WRONG, 4, &["It also moved 2, which must stay"]),
    ("pile-does-nothing", WRONG, 3, &["It had no effect."]),
    ("over-does-nothing", WRONG, 3, &["It had no effect."]),
    ("same-block-clears", WRONG, 4, &["do nothing: a and b are the same block. It moved 1,"]),
    ("same-stack-clears", WRONG, 5, &["the last command", "do nothing: 0 and 1 are in the same"]),
    ("same-stack-crashes", CRASH, 4, &["the last command", "do nothing", "SIGABRT"]),
    ("same-stack-hangs", HANG, 4, &["the last command", "do nothing", "after 3s"]),
    ("ignored-ends-the-loop", WRONG, 4, &["without the commands that must do nothing"]),
    // Reading.
    ("misses-quit", HANG, 2, &["how it reads n and finds \"quit\""]),
    ("quit-is-a-command", CRASH, 2, &["it reads past \"quit\"", "line 12, in main\n      step()\n  EOFError"]),
    ("reads-on", CRASH, 2, &["the output is right", "it reads past \"quit\""]),
    ("repeats-for-ever", FLOOD, 2, &["it goes on with \"0: 0\""]),
    ("reads-a-file", WRONG, 2, &["never reads its standard input", "Look for fopen"]),
    ("waits-for-a-file", HANG, 2, &["never reads its standard input", "Look for fopen"]),
    ("misses-a-file", CRASH, 2, &["never reads its standard input", "Look for fopen"]),
    ("misspelt-name", CRASH, 2, &["the exception comes before it reads any input"]),
    // Printing.
    ("top-first", WRONG, 3, &["every stack is printed top first"]),
    ("no-empty-lines", WRONG, 3, &["lacks a line that starts with \"0:\""]),
    ("one-line-too-many", WRONG, 2, &["it goes on with \"1:\""]),
    ("brackets", WRONG, 2, &["it prints \"0: [0]\" where the answer has \"0: 0\""]),
    ("prompt", WRONG, 2, &["other text: \"How many blocks?\""]),
    ("chinese-prompt", WRONG, 2, &["请输入积木的数量：0:·0", "other text: \"请输入积木的数量：\""]),
    ("debug-line", WRONG, 3, &["other text: \"doing move\""]),
    ("no-break-space", WRONG, 2, &["0:\\u{a0}0", "U+00A0"]),
    ("trailing-space", SPACING, 3, &["extra trailing space", "Luogu"]),
    ("trailing-tab", SPACING, 2, &["trailing tab"]),
    ("no-last-newline", SPACING, 2, &["0:·0 (no newline)", "has no newline", "Luogu"]),
    ("crlf", SPACING, 2, &["0:·0\\r\\n", "not in CRLF", "Luogu"]),
    ("status", CRASH, 2, &["does main return 0?"]),
    // A fault of format hides nothing, and does not change the opening verdict.
    ("debug-line pile-does-nothing", WRONG, 3, &["It had no effect.", "doing move"]),
    ("prompt over-clears-b", WRONG, 4, &["It also moved 1", "How many blocks?"]),
    ("prints-every-step", WRONG, 3, &["it goes on with"]),
    ("no-break-space pile-reversed", WRONG, 4, &["wrong order", "U+00A0"]),
    ("crlf status pile-does-nothing", WRONG, 3, &["no effect", "Also a Runtime Error", "Also a Presentation"]),
    ("reads-on over-clears-b", WRONG, 4, &["It also moved 1", "Also a Runtime Error on the case one-block"]),
    ("status crlf", CRASH, 2, &["does main return 0?", "Also a Presentation Error"]),
    ("prompt status", CRASH, 2, &["does main return 0?", "How many blocks?"]),
    ("prompt same-stack-crashes", WRONG, 2, &["How many blocks?", "Also a Runtime Error", "do nothing"]),
    ("prompt quit-is-a-command", CRASH, 2, &["it prints \"How many blocks?\"", "it reads past"]),
];

#[test]
fn each_mistake_is_named() {
    check_reports("blocks", solve, ROWS);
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
    let input = (Session::new("blocks").task.tools.random_input)(&mut Rng::new(5), 200);
    let mut session = Session::new("blocks").with_file(&input);
    let report = session.stress(&mut |process| solve(Mistakes("only-one-goes-home"), process));
    assert!(report.starts_with("Wrong Answer on mine.in.\n"), "{report}");
    assert_has(&report, "the last command");
    assert_eq!(session.saved_input.lines().count(), 2 + 3);
}

#[test]
fn the_readme_shows_a_real_report() {
    let report =
        Session::new("blocks").stress(&mut |process| solve(Mistakes("pile-onto-keeps-b"), process));
    assert!(report.starts_with(WRONG) && report.contains("\nCause: "), "{report}");
    assert_has(include_str!("../../README.md"), &report);
}
