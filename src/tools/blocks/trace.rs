//! Says what each command did, and draws the stacks after it.

use super::case::new_world;
use super::describe::{describe_step, observe, Effect};
use crate::blocks::parse::Parser;
use crate::blocks::solve::Printer;
use crate::blocks::world::World;
use crate::read::{Input, Result};
use crate::tools::paint::{Colour, Paint};
use crate::tools::wrap::{wrap, COLUMNS};
use std::collections::HashMap;
use std::io::{self, Write};

pub fn trace(input: &mut Input, out: &mut dyn Write, paint: Paint) -> Result<()> {
    let mut parser = Parser::new(input);
    let mut printer = Printer::default();
    let mut separator = "";
    while let Some(size) = parser.next_world()? {
        let mut world = new_world(size);
        writeln!(out, "{separator}Start: n = {size}, each block at its own position.")?;
        separator = "\n";
        draw(&world, &Effect::default(), out, paint)?;
        let mut step = 0u64;
        while let Some(command) = parser.next_command(size)? {
            step += 1;
            writeln!(out, "\nStep {step}: {command}")?;
            let effect = observe(&mut world, command);
            write!(out, "{}", wrap("  ", &describe_step(&world, command, &effect)))?;
            draw(&world, &effect, out, paint)?;
        }
        writeln!(out, "\nAnswer:")?;
        printer.write(&world, out)?;
    }
    Ok(())
}

/// Draws every position if they fit side by side, or else only those that changed.
fn draw(world: &World, effect: &Effect, out: &mut dyn Write, paint: Paint) -> io::Result<()> {
    let width = world.stacks.len().saturating_sub(1).to_string().len().max(2);
    let per_band = (COLUMNS - 2) / (width + 1);
    let fits = world.stacks.len() <= per_band;
    let positions = if fits { (0..world.stacks.len()).collect() } else { effect.positions.clone() };

    let number = |number: usize| format!("{number:>width$}");
    let sent_home = effect.sent_home.iter().map(|block| (block, Colour::Yellow));
    let carried = effect.carried.iter().map(|block| (block, Colour::Green));
    let colours: HashMap<&usize, Colour> = sent_home.chain(carried).collect();
    let block = |block: &usize| paint.apply(colours.get(block).copied(), &number(*block));
    for band in positions.chunks(per_band) {
        writeln!(out)?;
        let mut row = |cell: &dyn Fn(usize) -> String| {
            let cells: Vec<String> = band.iter().map(|&position| cell(position)).collect();
            writeln!(out, "  {}", cells.join(" ").trim_end())
        };
        let tallest = band.iter().map(|&position| world.stacks[position].len()).max();
        for height in (0..tallest.unwrap_or(0)).rev() {
            row(&|position| world.stacks[position].get(height).map_or(" ".repeat(width), block))?;
        }
        row(&|_| "-".repeat(width))?;
        row(&number)?;
    }
    Ok(())
}
