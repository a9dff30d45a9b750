//! Runs each world's commands and prints where the blocks end up.

use super::parse::Parser;
use super::world::World;
use crate::read::{Input, Result};
use std::io::{self, Write};

pub fn solve(input: &mut Input, out: &mut dyn Write) -> Result<()> {
    let mut parser = Parser::new(input);
    let (mut world, mut printer) = (World::default(), Printer::default());
    while let Some(size) = parser.next_world()? {
        world.reset(size);
        // Reading one ahead lets the processor scan while it waits on the world.
        let mut next = parser.next_command(size)?;
        while let Some(command) = next {
            next = parser.next_command(size)?;
            world.step(command);
        }
        printer.write(&world, out)?;
    }
    Ok(())
}

/// Writes answers. Each number is formatted once, however many worlds there are.
#[derive(Default)]
pub struct Printer {
    numerals: Vec<Numeral>,
    text: Vec<u8>,
}

impl Printer {
    pub fn write(&mut self, world: &World, out: &mut dyn Write) -> io::Result<()> {
        let Printer { numerals, text } = self;
        numerals.extend((numerals.len()..world.size()).map(Numeral::new));
        text.clear();
        for position in 0..world.size() {
            numerals[position].append_to(text);
            text.push(b':');
            for &block in world.stack(position) {
                text.push(b' ');
                numerals[block].append_to(text);
            }
            text.push(b'\n');
        }
        out.write_all(text)
    }
}

/// The digits of a number below 10,000, and padding after them.
struct Numeral {
    digits: [u8; 4],
    padding: usize,
}

impl Numeral {
    fn new(number: usize) -> Numeral {
        let (text, mut digits) = (number.to_string(), [0; 4]);
        digits[..text.len()].copy_from_slice(text.as_bytes());
        Numeral { digits, padding: digits.len() - text.len() }
    }

    /// Copying a fixed size and then dropping the padding needs no branch.
    fn append_to(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(&self.digits);
        text.truncate(text.len() - self.padding);
    }
}
