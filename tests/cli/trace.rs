//! The pictures show what the solver did.

use crate::support::*;

/// Scripts read traces, so these files may never change.
#[test]
fn whole_traces_stay_as_released() {
    for problem in problems() {
        let out = judge(&format!("trace {problem}"), statement(&problem).input).clean();
        assert_golden(&format!("trace-{problem}"), &out);
    }
    let tower: String = (1..26).map(|block| format!("move {block} over 0\n")).collect();
    let worlds = format!("0 quit 26 pile 1 onto 1 quit 27 {tower} move 0 onto 26 quit");
    assert_golden("trace-blocks-wide", &judge("trace blocks", worlds).clean());
    let walls = ["AAA", "BBB", "LLL", "RRR", "Ax", ""].map(|moves| format!("{BOARD}{moves}0\n"));
    assert_golden("trace-puzzle-walls", &judge("trace puzzle", walls.concat() + "Z\n").out);
}

#[test]
fn blocks_are_drawn_upright_with_what_happened() {
    let input = "5 move 1 over 0 move 3 over 2 move 4 over 2 pile 0 onto 3 move 1 onto 2 pile 4 over 4 quit";
    let out = judge("trace blocks", input).clean();
    let step = "Step 4: pile 0 onto 3
  Sent home 4. Put 0 on 3, carrying 1.

         1
         0
         3
         2     4
  -- -- -- -- --
   0  1  2  3  4
";
    assert_has(&out, step);
    assert_has(&out, "Ignored: 1 and 2 are in the same stack.");
    assert_has(&out, "Ignored: a and b are the same block.");
    assert!(out.ends_with(&judge("blocks", input).clean()));
}

#[test]
fn a_wide_world_shows_only_the_positions_in_play() {
    let out = judge("trace blocks", "10000 move 9999 onto 7 quit").clean();
    assert_has(&out, "  9999\n     7\n  ---- ----\n     7 9999\n");
}

#[test]
fn boards_stand_side_by_side_up_to_the_wall() {
    let out = judge("trace puzzle", format!("{BOARD}LLLR0\n{BOARD}x0\nZ\n")).out;
    assert_has(&out, "start        1 L left     2 L left     3 L WALL\n");
    assert_has(&out, "|K L   M N|  |K   L M N|  |  K L M N|  |  K L M N|\n");
    assert_has(
        &out,
        "Move 3, L, hits the left wall.\nThis puzzle has no final configuration.\n\nPuzzle #2:",
    );
    assert_has(&out, "Move 1 is not one of A, B, L and R.");
}

#[test]
fn a_long_count_replaces_the_direction() {
    let out = judge("trace puzzle", format!("{BOARD}{}0\nZ\n", "LR".repeat(500))).clean();
    assert_has(&out, "998 R right  999 L left   1000 R\n");
}

#[test]
fn the_steps_before_an_error_are_shown() {
    let ran = judge("trace puzzle", format!("{BOARD}A"));
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.out, "1 A up");
}

#[test]
fn judge_sizes_fit_in_80_plain_columns() {
    let tower: String = (1..23).map(|block| format!("move {block} over 0\n")).collect();
    let blocks = format!("24\n{tower}pile 0 over 23\nmove 23 onto 23\nquit\n");
    let puzzle = format!("{BOARD}{}0\nZ\n", "RL".repeat(600));
    for (problem, input) in [("blocks", blocks), ("puzzle", puzzle)] {
        let out = judge(&format!("trace {problem}"), input).clean();
        let widest = out.lines().map(str::len).max().unwrap();
        assert!((70..=80).contains(&widest) && !out.contains('\x1b'), "{out}");
    }
}
