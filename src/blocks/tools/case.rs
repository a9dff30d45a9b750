//! A whole input as a value, for the tools that make and change inputs.

use crate::blocks::parse::Parser;
use crate::blocks::world::{Command, World};
use crate::read::Input;
use std::fmt::{self, Display};

pub struct Case {
    pub size: usize,
    pub commands: Vec<Command>,
}

impl Case {
    /// Reads back an input that the tools made.
    pub fn parse(text: &str) -> Case {
        let mut input = Input::new(text.as_bytes());
        let mut parser = Parser::new(&mut input);
        let size = parser.next_world().ok().flatten().expect("our inputs are legal");
        let next = || parser.next_command(size).expect("our inputs are legal");
        Case { size, commands: std::iter::from_fn(next).collect() }
    }

    /// The world once the first `count` commands are done.
    pub fn world_after(&self, count: usize) -> World {
        let mut world = World::new(self.size);
        for &command in &self.commands[..count] {
            world.step(command);
        }
        world
    }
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

/// `move a over b`, the plainest way to build a stack.
pub fn move_over(a: usize, b: usize) -> Command {
    Command { a, b, clear_a: true, clear_b: false }
}
