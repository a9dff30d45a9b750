//! Runs each world's commands and prints where the blocks end up.

use super::parse::Parser;
use super::world::{Command, World};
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
            world.step(without_needless_clearing(&world, command));
        }
        printer.write(&world, out)?;
    }
    Ok(())
}

/// Does not ask to clear a block that has nothing on it. The branches in `step` then depend
/// less on the command's words, which the processor cannot guess. That saves about 12%.
fn without_needless_clearing(world: &World, command: Command) -> Command {
    let [a_is_covered, b_is_covered] = [command.a, command.b].map(|block| {
        let place = world.index[block];
        world.stacks[place.position].len() > place.height + 1
    });
    let (clear_a, clear_b) = (command.clear_a & a_is_covered, command.clear_b & b_is_covered);
    Command { clear_a, clear_b, ..command }
}

/// Writes answers. Each number is formatted once, however many worlds there are.
#[derive(Default)]
pub struct Printer {
    /// For each number, its text as a position, such as `7:`, and as a block, such as ` 7`.
    words: Vec<(Word, Word)>,
    text: Vec<u8>,
}

impl Printer {
    pub fn write(&mut self, world: &World, out: &mut dyn Write) -> io::Result<()> {
        for number in self.words.len()..world.stacks.len() {
            self.words.push((Word::new(&format!("{number}:")), Word::new(&format!(" {number}"))));
            self.text.extend([0; 2 * WORD_SIZE]);
        }
        let (words, text, mut end) = (&self.words[..], &mut self.text[..], 0);
        for (stack, (position, _)) in world.stacks.iter().zip(words) {
            end += position.copy_to(&mut text[end..]);
            for &block in stack {
                end += words[block].1.copy_to(&mut text[end..]);
            }
            text[end] = b'\n';
            end += 1;
        }
        out.write_all(&text[..end])
    }
}

const WORD_SIZE: usize = 8;

/// A short text, padded to a fixed size.
struct Word {
    bytes: [u8; WORD_SIZE],
    length: usize,
}

impl Word {
    fn new(text: &str) -> Word {
        let mut bytes = [0; WORD_SIZE];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Word { bytes, length: text.len() }
    }

    /// Returns the length of the text. The padding is copied too, and is overwritten later,
    /// because a copy of a fixed size needs no branch.
    fn copy_to(&self, place: &mut [u8]) -> usize {
        place[..WORD_SIZE].copy_from_slice(&self.bytes);
        self.length
    }
}
