//! One world's input as a value, for the tools that make and change inputs.

use crate::blocks::parse::Parser;
use crate::blocks::world::{Command, World};
use crate::read::Input;
use std::fmt::{self, Display};

#[derive(Clone)]
pub struct Case {
    pub size: usize,
    pub commands: Vec<Command>,
}

/// The worlds of an input that the solver takes.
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

impl Case {
    /// The same, with only its first `count` commands.
    pub fn first(&self, count: usize) -> Case {
        Case { size: self.size, commands: self.commands[..count].to_vec() }
    }

    /// The world once all the commands are done.
    pub fn world(&self) -> World {
        let mut world = World::new(self.size);
        for &command in &self.commands {
            world.step(command);
        }
        world
    }

    /// The same, but what the first `count` commands lead to is built a block at a time.
    pub fn rebuilt(&self, count: usize) -> Case {
        let world = self.first(count).world();
        let mut commands = Vec::new();
        for position in 0..self.size {
            let above = world.stack(position).iter().skip(1);
            commands.extend(above.map(|&block| move_over(block, position)));
        }
        commands.extend(&self.commands[count..]);
        Case { size: self.size, commands }
    }
}

/// How tall b's stack is after a command, or 0 if that is ignored.
pub fn height_made(world: &World, command: Command) -> usize {
    let (from, to) = (world.find(command.a), world.find(command.b));
    let carried = world.height_after(from, command.clear_a) - from.height;
    usize::from(from.position != to.position) * (world.height_after(to, command.clear_b) + carried)
}

/// `move a over b`, the plainest way to build a stack.
pub fn move_over(a: usize, b: usize) -> Command {
    Command { a, b, clear_a: true, clear_b: false }
}

/// Builds a stack of `height` on `position`. It takes the blocks that are
/// furthest from `spared` first, so that block is the last to leave home.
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
