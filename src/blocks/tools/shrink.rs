//! Makes a failing input smaller, and keeps it legal.

use super::case::{move_over, Case};
use crate::blocks::world::Command;
use crate::problem::StillFails;
use crate::support::shrink::drop_items;

type Fails<'a> = &'a mut dyn FnMut(&Case) -> bool;

pub fn shrink(input: &str, still_fails: StillFails) -> String {
    let fails = &mut |case: &Case| still_fails(&case.to_string());
    let mut case = Case::parse(input);
    loop {
        let before = (case.commands.len(), case.size);
        case = drop_commands(case, fails);
        case = drop_blocks(case, fails);
        case = rebuild_start(case, fails);
        if (case.commands.len(), case.size) == before {
            return case.to_string();
        }
    }
}

fn drop_commands(Case { size, commands }: Case, fails: Fails) -> Case {
    let commands = drop_items(commands, |kept| fails(&Case { size, commands: kept.to_vec() }));
    Case { size, commands }
}

/// Lowers n: leaves out blocks, or failing that lets one stand in for another.
fn drop_blocks(case: Case, fails: Fails) -> Case {
    let mut fails_with = |kept: &[usize]| !kept.is_empty() && fails(&keep_blocks(&case, kept));
    let all: Vec<usize> = (0..case.size).collect();
    let is_named = |block: &usize| case.commands.iter().any(|c| [c.a, c.b].contains(block));
    let named: Vec<usize> = all.iter().copied().filter(is_named).collect();
    let kept = drop_items(if fails_with(&named) { named } else { all }, fails_with);
    let case = keep_blocks(&case, &kept);
    let pairs = (0..case.size).flat_map(|gone| (0..gone).map(move |heir| (gone, heir)));
    // The pairs are many, so they are worth trying only among a few blocks.
    let mut merged = pairs.filter(|_| case.size <= 8).map(|(gone, heir)| {
        let new_number =
            |block| Some(if block == gone { heir } else { block - usize::from(block > gone) });
        renumber(&case, case.size - 1, new_number)
    });
    merged.find(|merged| fails(merged)).unwrap_or(case)
}

fn keep_blocks(case: &Case, kept: &[usize]) -> Case {
    renumber(case, kept.len(), |block| kept.iter().position(|&other| other == block))
}

/// A command goes when one of its blocks has no new number.
fn renumber(case: &Case, size: usize, new: impl Fn(usize) -> Option<usize>) -> Case {
    let renumbered = |old: &Command| Some(Command { a: new(old.a)?, b: new(old.b)?, ..*old });
    Case { size, commands: case.commands.iter().filter_map(renumbered).collect() }
}

/// Commands that depend on each other cannot be dropped one by one. This builds
/// the stacks that they led to directly, a block at a time, and those can be.
fn rebuild_start(case: Case, fails: Fails) -> Case {
    for split in (2..case.commands.len()).rev().take(4) {
        let world = case.world_after(split);
        let mut commands = Vec::new();
        for position in 0..case.size {
            let above = world.stack(position).iter().skip(1);
            commands.extend(above.map(|&block| move_over(block, position)));
        }
        commands.extend(&case.commands[split..]);
        let rebuilt = Case { size: case.size, commands };
        if fails(&rebuilt) {
            let rebuilt = drop_commands(rebuilt, fails);
            if rebuilt.commands.len() < case.commands.len() {
                return rebuilt;
            }
        }
    }
    case
}
