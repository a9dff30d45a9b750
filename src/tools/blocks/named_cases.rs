//! The edge cases that random inputs rarely reach. Each is named for what it tests.
//!
//! Users keep these as files, so the input of a name must not change.

use super::case::{move_onto, move_over, tower, Case, JUDGE_MAX_BLOCKS as MAX};
use super::generate::random;
use crate::blocks::world::Command;
use crate::tools::rng::Rng;

const STATEMENT: &str = include_str!("../../../samples/blocks/statement.in");
const LAST: usize = MAX - 1;
const KINDS: [(&str, bool, bool); 4] = [
    ("move-onto", true, true),
    ("move-over", true, false),
    ("pile-onto", false, true),
    ("pile-over", false, false),
];

pub fn all() -> Vec<(String, String)> {
    let mut cases = Vec::new();
    let mut add = |name: &str, size, parts: &[&[Command]]| {
        cases.push((name.to_string(), Case { size, commands: parts.concat() }.to_string()));
    };
    add("one-block", 1, &[]);
    add("no-commands", MAX, &[]);

    // These commands build the stacks 0 1 2, then 3 4 5, then 6 7 8.
    let stacks = [(1, 0), (2, 0), (4, 3), (5, 3), (7, 6), (8, 6)].map(|(a, b)| move_over(a, b));
    let two_stacks = &stacks[..4];
    for (kind, clear_a, clear_b) in KINDS {
        let command = |a, b| Command { a, b, clear_a, clear_b };
        add(&format!("{kind}-two-blocks"), 2, &[&[command(0, 0), command(0, 1)]]);
        add(&format!("{kind}-covered-blocks"), 6, &[two_stacks, &[command(1, 4)]]);
        add(&format!("{kind}-bottom-blocks"), 6, &[two_stacks, &[command(3, 0)]]);
        add(
            &format!("{kind}-ignored"),
            9,
            &[&stacks, &[command(1, 1), command(3, 4), command(7, 6)]],
        );
        // Block 2 has been carried along or sent home, and block 5 buried or sent home.
        for (name, a, b) in [("a", 2, 0), ("b", 0, 2), ("uncovered-b", 0, 5)] {
            let commands = [command(1, 4), command(a, b)];
            add(&format!("{kind}-then-shifted-block-as-{name}"), 6, &[two_stacks, &commands]);
        }
    }
    let pile_over = |a, b| Command { clear_a: false, ..move_over(a, b) };
    add("home-is-own-position", 4, &[&[move_onto(1, 0), pile_over(0, 2), move_onto(3, 2)]]);
    add("two-digit-blocks", MAX, &[&[move_onto(10, LAST), pile_over(LAST, 19), move_over(1, 10)]]);

    // An array that is too small overflows into the next position's, and that shows in
    // the output only if the next position is not empty.
    for (position, other) in [(0, 1), (1, 0), (11, 12), (12, 11), (22, LAST), (LAST, 22)] {
        let name = format!("tower-on-{position}-beside-{other}");
        add(&name, MAX, &[&tower(MAX, position, MAX - 1, other)]);
    }
    for position in [0, LAST] {
        add(&format!("tower-of-all-on-{position}"), MAX, &[&tower(MAX, position, MAX, position)]);
    }
    let tall = tower(MAX, 0, MAX - 1, LAST);
    add("tower-carried", MAX, &[&tall, &[pile_over(0, LAST)]]);
    add("tower-sent-home-from-a", MAX, &[&tall, &[move_over(0, LAST)]]);
    add("tower-sent-home-from-b", MAX, &[&tall, &[move_onto(LAST, 0)]]);

    for size in [40, 200, 2000] {
        cases.push((format!("random-{size}-commands"), random(&mut Rng::new(size), size)));
    }
    cases.push(("statement".into(), STATEMENT.into()));
    cases
}
