//! Makes a failing input smaller, and keeps it legal.

use super::case::{self, Case};
use crate::blocks::world::Command;
use crate::support::shrink::{drop_items, least_failing, StillFails};

type Fails<'a> = &'a mut dyn FnMut(&Case) -> Option<bool>;

pub fn shrink(input: &[u8], still_fails: StillFails) -> Option<()> {
    let fails = &mut |case: &Case| still_fails(&case.to_string());
    let mut case = first_failing(case::parse(input), fails)??;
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

fn first_failing(cases: impl IntoIterator<Item = Case>, fails: Fails) -> Option<Option<Case>> {
    for case in cases {
        if fails(&case)? {
            return Some(Some(case));
        }
    }
    Some(None)
}

fn drop_commands(Case { size, commands }: Case, fails: Fails) -> Option<Case> {
    let commands = drop_items(commands, |kept| fails(&Case { size, commands: kept.to_vec() }))?;
    Some(Case { size, commands })
}

/// Lowers n: leaves out blocks, or failing that lets one stand in for another.
fn drop_blocks(case: Case, fails: Fails) -> Option<Case> {
    let mut fails_with =
        |kept: &[usize]| Some(!kept.is_empty() && fails(&keep_blocks(&case, kept))?);
    let mut named: Vec<usize> = case.commands.iter().flat_map(|it| [it.a, it.b]).collect();
    named.sort();
    named.dedup();
    let start = if fails_with(&named)? { named } else { (0..case.size).collect() };
    let case = keep_blocks(&case, &drop_items(start, fails_with)?);
    // The pairs are many, so they are worth trying only among a few blocks.
    let few = if case.size <= 8 { case.size } else { 0 };
    let pairs = (0..few).flat_map(|gone| (0..gone).map(move |heir| (gone, heir)));
    let merged = pairs.map(|(gone, heir)| {
        let new_number =
            |block| Some(if block == gone { heir } else { block - usize::from(block > gone) });
        renumber(&case, case.size - 1, new_number)
    });
    Some(first_failing(merged, fails)?.unwrap_or(case))
}

fn keep_blocks(case: &Case, kept: &[usize]) -> Case {
    renumber(case, kept.len(), |block| kept.binary_search(&block).ok())
}

/// A command goes when one of its blocks has no new number.
fn renumber(case: &Case, size: usize, new: impl Fn(usize) -> Option<usize>) -> Case {
    let renumbered = |old: &Command| Some(Command { a: new(old.a)?, b: new(old.b)?, ..*old });
    Case { size, commands: case.commands.iter().filter_map(renumbered).collect() }
}
