//! Makes random legal inputs.

use super::case::{height_made, new_world, JUDGE_MAX_BLOCKS as MAX};
use crate::blocks::world::{Command, World};
use crate::tools::rng::Rng;
use std::io::{self, Write};

/// Users keep seeds, so the calls to `rng` and their order must not change.
pub fn generate(rng: &mut Rng, commands: u64, out: &mut dyn Write) -> io::Result<()> {
    let sizes = [3 + rng.below(6), 3 + rng.below(MAX - 2), MAX];
    let mut world = new_world(rng.pick(&sizes));
    // This chance varies, because stacks grow tall only if commands rarely clear them.
    let clearing = rng.pick(&[20, 35, 50]);
    writeln!(out, "{}", world.stacks.len())?;
    for left in (0..commands).rev() {
        let (clear_a, clear_b) = (rng.percent(clearing), rng.percent(clearing));
        let ignored = rng.percent(12);
        let (a, b) = pick_blocks(rng, &world, ignored);
        let mut command = Command { a, b, clear_a, clear_b };
        // If one stack held every block, all later commands would be ignored.
        while left > 0 && !ignored && height_made(&world, command) == world.stacks.len() {
            (command.a, command.b) = pick_blocks(rng, &world, false);
            command.clear_a = rng.percent(50);
        }
        world.step(command);
        writeln!(out, "{command}")?;
    }
    writeln!(out, "quit")
}

fn pick_blocks(rng: &mut Rng, world: &World, same_stack: bool) -> (usize, usize) {
    let a = rng.below(world.stacks.len());
    loop {
        let b = rng.below(world.stacks.len());
        if (world.index[a].position == world.index[b].position) == same_stack {
            return (a, b);
        }
    }
}

pub fn random(rng: &mut Rng, commands: u64) -> String {
    let mut text = Vec::new();
    generate(rng, commands, &mut text).expect("a Vec takes every write");
    String::from_utf8_lossy(&text).into()
}
