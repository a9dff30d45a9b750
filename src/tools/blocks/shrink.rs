//! Makes a failing input smaller, and keeps it legal.

use super::case::{self, Case};
use crate::blocks::world::Command;
use crate::tools::interface::KeepIfFailing;
use crate::tools::shrink::{drop_items, least_failing};

type Fails<'a> = &'a mut dyn FnMut(&Case) -> Option<bool>;

pub fn shrink(input: &[u8], keep_if_failing: KeepIfFailing) -> Option<()> {
    let mut worlds = case::parse(input);
    if worlds.len() > 1 {
        let text = |worlds: &[Case]| worlds.iter().map(Case::to_string).collect::<String>();
        worlds =
            drop_items(worlds, |kept| Some(!kept.is_empty() && keep_if_failing(&text(kept))?))?;
    }
    let fails = &mut |case: &Case| keep_if_failing(&case.to_string());
    let [mut case] = <[Case; 1]>::try_from(worlds).ok()?;
    if !fails(&case)? {
        return None;
    }
    case = case.first(least_failing(case.commands.len(), |count| fails(&case.first(count)))?);
    loop {
        let before = (case.commands.len(), case.size);
        case = drop_commands(case, fails)?;
        case = drop_blocks(case, fails)?;
        if (case.commands.len(), case.size) == before {
            return Some(());
        }
    }
}

fn drop_commands(Case { size, commands }: Case, fails: Fails) -> Option<Case> {
    let commands = drop_items(commands, |kept| fails(&Case { size, commands: kept.to_vec() }))?;
    Some(Case { size, commands })
}

/// Makes n smaller, by leaving out blocks and then by using one block in place of another.
fn drop_blocks(case: Case, fails: Fails) -> Option<Case> {
    let mut fails_with =
        |kept: &[usize]| Some(!kept.is_empty() && fails(&keep_blocks(&case, kept))?);
    let mut named: Vec<usize> =
        case.commands.iter().flat_map(|command| [command.a, command.b]).collect();
    named.sort();
    named.dedup();
    let start = if fails_with(&named)? { named } else { (0..case.size).collect() };
    let case = keep_blocks(&case, &drop_items(start, fails_with)?);
    // The number of pairs grows quickly, so they are tried only among a few blocks.
    let few = if case.size <= 8 { case.size } else { 0 };
    for (removed, replacement) in (0..few).flat_map(|high| (0..high).map(move |low| (high, low))) {
        let new_number = |block| match block == removed {
            true => Some(replacement),
            false => Some(block - usize::from(block > removed)),
        };
        let merged = renumber(&case, case.size - 1, new_number);
        if fails(&merged)? {
            return Some(merged);
        }
    }
    Some(case)
}

fn keep_blocks(case: &Case, kept: &[usize]) -> Case {
    renumber(case, kept.len(), |block| kept.binary_search(&block).ok())
}

/// Gives the blocks new numbers, and drops each command that names a block with none.
fn renumber(case: &Case, size: usize, new: impl Fn(usize) -> Option<usize>) -> Case {
    let renumbered = |old: &Command| Some(Command { a: new(old.a)?, b: new(old.b)?, ..*old });
    Case { size, commands: case.commands.iter().filter_map(renumbered).collect() }
}
