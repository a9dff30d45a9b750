//! The corners that random inputs miss, each named for what it tests.

use super::case::{move_over, tower, Case};
use super::generate::random;
use super::JUDGE_MAX_BLOCKS as MAX;
use crate::blocks::world::Command;
use crate::support::rng::Rng;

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

    // 0 1 2 and 3 4 5, and then 6 7 8.
    let stacks = [(1, 0), (2, 0), (4, 3), (5, 3), (7, 6), (8, 6)].map(|(a, b)| move_over(a, b));
    let two_stacks = &stacks[..4];
    for (kind, clear_a, clear_b) in KINDS {
        let it = |a, b| Command { a, b, clear_a, clear_b };
        add(&format!("{kind}-two-blocks"), 2, &[&[it(0, 0), it(0, 1)]]);
        add(&format!("{kind}-covered-blocks"), 6, &[two_stacks, &[it(1, 4)]]);
        add(&format!("{kind}-bottom-blocks"), 6, &[two_stacks, &[it(3, 0)]]);
        add(&format!("{kind}-ignored"), 9, &[&stacks, &[it(1, 1), it(3, 4), it(7, 6)]]);
        // Block 2 has been carried along or sent home, and block 5 buried or sent home.
        for (name, a, b) in [("a", 2, 0), ("b", 0, 2), ("uncovered-b", 0, 5)] {
            let commands = [it(1, 4), it(a, b)];
            add(&format!("{kind}-then-shifted-block-as-{name}"), 6, &[two_stacks, &commands]);
        }
    }
    let pile_over = |a, b| Command { clear_a: false, ..move_over(a, b) };
    let move_onto = |a, b| Command { clear_b: true, ..move_over(a, b) };
    add("home-is-own-position", 4, &[&[move_onto(1, 0), pile_over(0, 2), move_onto(3, 2)]]);
    add("two-digit-blocks", MAX, &[&[move_onto(10, LAST), pile_over(LAST, 19), move_over(1, 10)]]);

    // A stack that is too small spills into a neighbour, which shows only if that is in use.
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
    cases
}
