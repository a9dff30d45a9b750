//! Puts into words what a command does.

use super::case::only_world;
use crate::blocks::world::{Command, World};

/// What one command did, as seen in the world afterwards.
#[derive(Default)]
pub struct Effect {
    /// The positions that the command names or changes.
    pub positions: Vec<usize>,
    pub sent_home: Vec<usize>,
    pub carried: Vec<usize>,
}

/// Carries out a command, and records what it did.
pub fn observe(world: &mut World, command: Command) -> Effect {
    let (from, to) = (world.index[command.a], world.index[command.b]);
    let above_a = world.stacks[from.position][from.height + 1..].to_vec();
    let above_b = world.stacks[to.position][to.height + 1..].to_vec();
    let mut effect = Effect { positions: vec![from.position, to.position], ..Effect::default() };
    if !world.share_a_stack(command.a, command.b) {
        world.step(command);
        let at_home = |&block: &usize| world.index[block].position == block;
        effect.sent_home = above_a.into_iter().chain(above_b).filter(at_home).collect();
        effect.carried = world.stacks[to.position][world.index[command.a].height..].to_vec();
        effect.positions.extend(&effect.sent_home);
    }
    effect.positions.sort();
    effect.positions.dedup();
    effect
}

/// Says what a command did, given the world after it.
pub fn describe_step(world: &World, command: Command, effect: &Effect) -> String {
    match (placing(world, command, effect), &effect.sent_home[..]) {
        (Err(reason), _) => format!("Ignored: {reason}."),
        (Ok(placing), []) => format!("Put {placing}."),
        (Ok(placing), blocks) => format!("Sent home {}. Put {placing}.", list(blocks)),
    }
}

/// Returns an input of one world without its last command, and what that command must do.
pub fn rule_of_last_command(input: &[u8]) -> Option<(String, String)> {
    let (earlier, last) = only_world(input)?.split_last()?;
    let mut world = earlier.world();
    let effect = observe(&mut world, last);
    let end = world.index[last.a].position;
    let rule = match (placing(&world, last, &effect), &effect.sent_home[..]) {
        (Err(reason), _) => format!("do nothing: {reason}"),
        (Ok(placing), []) => format!("put {placing}, at position {end}"),
        (Ok(placing), home) => {
            format!("send {} home, then put {placing}, at position {end}", list(home))
        }
    };
    let mut text = format!("the last command, \"{last}\", must {rule}.");
    for &position in &effect.positions {
        let mut staying = world.stacks[position].clone();
        staying
            .retain(|block| !effect.carried.contains(block) && !effect.sent_home.contains(block));
        if !staying.is_empty() {
            let noun = if staying.len() == 1 { "Block" } else { "Blocks" };
            text += &format!(" {noun} {} must stay at position {position}.", list(&staying));
        }
    }
    Some((earlier.to_string(), text))
}

/// Says where block a went, or as an error, why the command was ignored.
fn placing(world: &World, command: Command, effect: &Effect) -> Result<String, String> {
    let Command { a, b, .. } = command;
    let carrying = match &effect.carried[..] {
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
