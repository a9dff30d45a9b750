//! Runs each world's commands and prints where the blocks end up.

use super::parse::Parser;
use super::world::World;
use crate::read::{Input, Result};
use std::io::{self, Write};

pub fn solve(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    let mut parser = Parser::new(input);
    while let Some(size) = parser.next_world()? {
        let mut world = World::new(size);
        while let Some(command) = parser.next_command(size)? {
            world.step(command);
        }
        write_answer(&world, out)?;
    }
    Ok(())
}

pub fn write_answer(world: &World, out: &mut dyn Write) -> io::Result<()> {
    let mut text = Vec::new();
    for position in 0..world.size() {
        write!(text, "{position}:")?;
        for block in world.stack(position) {
            write!(text, " {block}")?;
        }
        text.push(b'\n');
    }
    out.write_all(&text)
}
