//! One world's input as a value, for the tools that make and change inputs.

use crate::blocks::parse::Parser;
use crate::blocks::world::{Command, World};
use crate::read::Input;
use std::fmt::{self, Display};

/// The statement's limit. The solver accepts more, but the tools stay within it.
pub const JUDGE_MAX_BLOCKS: usize = 24;

#[derive(Clone)]
pub struct Case {
    pub size: usize,
    pub commands: Vec<Command>,
}

/// Returns the worlds of an input that the solver accepts.
pub fn parse(text: &[u8]) -> Vec<Case> {
    let mut input = Input::new(text);
    let mut parser = Parser::new(&mut input);
    let mut cases = Vec::new();
    while let Ok(Some(size)) = parser.next_world() {
        let commands = std::iter::from_fn(|| parser.next_command(size).ok()?).collect();
        cases.push(Case { size, commands });
    }
    cases
}

/// Returns `None` if the input has several worlds.
pub fn only_world(text: &[u8]) -> Option<Case> {
    let [case] = parse(text).try_into().ok()?;
    Some(case)
}

impl Case {
    /// Returns a copy that keeps only the first `count` commands.
    pub fn first(&self, count: usize) -> Case {
        Case { size: self.size, commands: self.commands[..count].to_vec() }
    }

    /// Returns a copy without the last command, and that command.
    pub fn split_last(&self) -> Option<(Case, Command)> {
        let (&last, earlier) = self.commands.split_last()?;
        Some((self.first(earlier.len()), last))
    }

    /// Returns the world after all the commands.
    pub fn world(&self) -> World {
        let mut world = new_world(self.size);
        for &command in &self.commands {
            world.step(command);
        }
        world
    }

    /// Returns a copy in which the first `count` commands are replaced by `move over`
    /// commands that build the same stacks, one block at a time.
    pub fn rebuilt(&self, count: usize) -> Case {
        let world = self.first(count).world();
        let mut commands = Vec::new();
        for position in 0..self.size {
            let above = world.stacks[position].iter().skip(1);
            commands.extend(above.map(|&block| move_over(block, position)));
        }
        commands.extend(&self.commands[count..]);
        Case { size: self.size, commands }
    }
}

pub fn new_world(size: usize) -> World {
    let mut world = World::default();
    world.reset(size);
    world
}

/// Returns the height of b's stack after a command, or 0 if the command is ignored.
pub fn height_made(world: &World, command: Command) -> usize {
    if world.share_a_stack(command.a, command.b) {
        return 0;
    }
    let (from, to) = (world.index[command.a], world.index[command.b]);
    let carried = if command.clear_a { 1 } else { world.stacks[from.position].len() - from.height };
    carried + if command.clear_b { to.height + 1 } else { world.stacks[to.position].len() }
}

/// Returns `move a over b`, which is the simplest way to build a stack.
pub fn move_over(a: usize, b: usize) -> Command {
    Command { a, b, clear_a: true, clear_b: false }
}

pub fn move_onto(a: usize, b: usize) -> Command {
    Command { clear_b: true, ..move_over(a, b) }
}

/// Returns the commands that build a stack of `height` on `position`. The blocks that
/// are furthest from `spared` are used first, so `spared` stays at home the longest.
pub fn tower(size: usize, position: usize, height: usize, spared: usize) -> Vec<Command> {
    let mut blocks: Vec<usize> = (0..size).filter(|&block| block != position).collect();
    blocks.sort_by_key(|block| size - block.abs_diff(spared));
    blocks[..height - 1].iter().map(|&block| move_over(block, position)).collect()
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.size)?;
        self.commands.iter().try_for_each(|command| writeln!(f, "{command}"))?;
        writeln!(f, "quit")
    }
}

impl Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = if self.clear_a { "move" } else { "pile" };
        let place = if self.clear_b { "onto" } else { "over" };
        write!(f, "{verb} {} {place} {}", self.a, self.b)
    }
}
