//! Puts into words what a command does, and what a wrong program did in its place.

use super::case::is_ignored;
use crate::blocks::world::{Command, World};

/// What one command did, as seen in the world afterwards.
#[derive(Default)]
pub struct Change {
    /// The positions that the command names or changes.
    pub positions: Vec<usize>,
    pub sent_home: Vec<usize>,
    pub carried: Vec<usize>,
}

/// Carries out a command, and records what it did.
pub fn observe(world: &mut World, command: Command) -> Change {
    let (from, to) = (world.index[command.a], world.index[command.b]);
    let above_a = world.stacks[from.position][from.height + 1..].to_vec();
    let above_b = world.stacks[to.position][to.height + 1..].to_vec();
    let mut change = Change { positions: vec![from.position, to.position], ..Change::default() };
    if !is_ignored(world, command) {
        world.step(command);
        let at_home = |&block: &usize| world.index[block].position == block;
        change.sent_home = above_a.into_iter().chain(above_b).filter(at_home).collect();
        change.carried = world.stacks[to.position][world.index[command.a].height..].to_vec();
        change.positions.extend(&change.sent_home);
    }
    change.positions.sort();
    change.positions.dedup();
    change
}

/// Says what a command did, given the world after it.
pub fn describe_step(world: &World, command: Command, change: &Change) -> String {
    match (placing(world, command, change), &change.sent_home[..]) {
        (Err(reason), _) => format!("Ignored: {reason}."),
        (Ok(placing), []) => format!("Put {placing}."),
        (Ok(placing), blocks) => format!("Sent home {}. Put {placing}.", list(blocks)),
    }
}

/// Carries out a command, and describes it in words that can follow "must".
pub fn describe_command(world: &mut World, command: Command) -> String {
    let change = observe(world, command);
    match (placing(world, command, &change), &change.sent_home[..]) {
        (Err(reason), _) => format!("do nothing: {reason}"),
        (Ok(placing), []) => format!("put {placing}"),
        (Ok(placing), blocks) => format!("send {} home, then put {placing}", list(blocks)),
    }
}

/// Says where block a went, or as an error, why the command was ignored.
fn placing(world: &World, command: Command, change: &Change) -> Result<String, String> {
    let Command { a, b, .. } = command;
    let carrying = match &change.carried[..] {
        [] if a == b => return Err("a and b are the same block".into()),
        [] => return Err(format!("{a} and {b} are in the same stack")),
        [_] => String::new(),
        [_, above @ ..] => format!(", carrying {}", list(above)),
    };
    let place = world.index[a];
    Ok(format!("{a} on {}{carrying}", world.stacks[place.position][place.height - 1]))
}

fn list(blocks: &[usize]) -> String {
    blocks.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// Compares the world before a command, the right world after it, and the stacks that a
/// program printed, which must hold each block once. Returns words that can follow "it".
pub fn describe_mistake(before: &World, after: &World, printed: &[Vec<usize>]) -> Option<String> {
    let size = before.stacks.len();
    let wrong_stack = (0..size).find(|&position| printed[position] != after.stacks[position])?;
    if (0..size).all(|position| printed[position] == before.stacks[position]) {
        return Some("had no effect".into());
    }
    let mut printed_at = vec![0; size];
    for (position, stack) in printed.iter().enumerate() {
        stack.iter().for_each(|&block| printed_at[block] = position);
    }
    let (mut moved, mut left, mut misplaced) = (Vec::new(), Vec::new(), Vec::new());
    for (block, &actual) in printed_at.iter().enumerate() {
        let (start, goal) = (before.index[block].position, after.index[block].position);
        match (actual == goal, start == goal, actual == start) {
            (true, _, _) => {}
            (false, true, _) => moved.push(block),
            (false, false, true) => left.push(block),
            (false, false, false) => misplaced.push(block),
        }
    }
    let mut mistakes = Vec::new();
    if !moved.is_empty() {
        let acts = (0..size).any(|position| before.stacks[position] != after.stacks[position]);
        let also = if acts { "also " } else { "" };
        mistakes.push(format!("{also}moved {}, which must stay", list(&moved)));
    }
    if !left.is_empty() {
        mistakes.push(format!("did not move {}", list(&left)));
    }
    if let Some(&block) = misplaced.first() {
        let (actual, goal) = (printed_at[block], after.index[block].position);
        mistakes.push(match actual == block {
            true => format!("sent {block} home instead of to position {goal}"),
            false => format!("put {block} at position {actual} instead of {goal}"),
        });
    }
    if mistakes.is_empty() {
        mistakes.push(format!("left the blocks at position {wrong_stack} in the wrong order"));
    }
    Some(mistakes.join(", and "))
}
