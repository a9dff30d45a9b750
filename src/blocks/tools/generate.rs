//! Makes legal inputs: random ones, and the corners that random ones miss.

use super::case::{move_over, Case};
use super::JUDGE_MAX_BLOCKS as MAX;
use crate::blocks::world::{Command, World};
use crate::problem::generated;
use crate::support::rng::Rng;
use std::io::{self, Write};

/// Users keep seeds, so neither the draws nor their order may change.
pub fn generate(rng: &mut Rng, commands: u64, out: &mut dyn Write) -> io::Result<()> {
    let sizes = [3 + rng.below(6), 3 + rng.below(MAX - 2), MAX];
    let mut world = World::new(rng.pick(&sizes));
    // Towers grow tall only in an input that seldom clears them.
    let clearing = rng.pick(&[20, 35, 50]);
    writeln!(out, "{}", world.size())?;
    for left in (0..commands).rev() {
        let (clear_a, clear_b) = (rng.percent(clearing), rng.percent(clearing));
        let ignored = rng.percent(12);
        let (a, b) = pick_blocks(rng, &world, ignored);
        let mut command = Command { a, b, clear_a, clear_b };
        // One tower of every block would ignore all later commands.
        while left > 0 && !ignored && makes_one_tower(&world, command) {
            (command.a, command.b) = pick_blocks(rng, &world, false);
            command.clear_a = rng.percent(50);
        }
        world.step(command);
        writeln!(out, "{command}")?;
    }
    writeln!(out, "quit")
}

fn pick_blocks(rng: &mut Rng, world: &World, same_stack: bool) -> (usize, usize) {
    let a = rng.below(world.size());
    loop {
        let b = rng.below(world.size());
        if (world.find(a).position == world.find(b).position) == same_stack {
            return (a, b);
        }
    }
}

fn makes_one_tower(world: &World, command: Command) -> bool {
    let (from, to) = (world.find(command.a), world.find(command.b));
    let carried = world.height_after(from, command.clear_a) - from.height;
    world.height_after(to, command.clear_b) + carried == world.size()
}

pub fn edge_cases() -> Vec<String> {
    let mut cases = vec![Case { size: 1, commands: vec![] }, Case { size: MAX, commands: vec![] }];
    let two_towers = [(1, 0), (2, 0), (4, 3), (5, 3)].map(|(a, b)| move_over(a, b));
    for (clear_a, clear_b) in [(true, true), (true, false), (false, true), (false, false)] {
        let command = |a, b| Command { a, b, clear_a, clear_b };
        let mut add = |size, start: &[Command], a, b| {
            cases.push(Case { size, commands: [start, &[command(a, b)]].concat() });
        };
        add(1, &[], 0, 0);
        add(2, &[], 0, 1);
        // Covered blocks: in two stacks, in one stack either way up, and a = b.
        for (a, b) in [(1, 4), (3, 0), (0, 1), (1, 0), (2, 0), (1, 1)] {
            add(6, &two_towers, a, b);
        }
        // A block that was carried along or sent home is used again.
        let shifted = [&two_towers[..], &[command(1, 4)]].concat();
        for (a, b) in [(2, 0), (0, 2), (0, 5)] {
            add(6, &shifted, a, b);
        }
        // One tower of every block but the last, which is then added or landed on.
        let tower: Vec<Command> = (1..MAX - 1).map(|block| command(block, block - 1)).collect();
        for (a, b) in [(MAX - 1, MAX - 2), (MAX - 1, 0), (0, MAX - 1)] {
            add(MAX, &tower, a, b);
        }
    }
    let mut inputs: Vec<String> = cases.iter().map(Case::to_string).collect();
    inputs.extend([40, 200, 2000].map(|size| generated(generate, &mut Rng::new(size), size)));
    inputs
}
