//! Tells what each command did, and draws the towers after it.

use crate::blocks::parse::Parser;
use crate::blocks::solve::Printer;
use crate::blocks::world::{Command, World};
use crate::read::{Input, Result};
use crate::support::paint::{Colour, Paint};
use crate::support::wrap::{wrap, COLUMNS};
use std::collections::HashMap;
use std::io::{self, Write};

/// What one command did, as seen in the world afterwards.
#[derive(Default)]
struct Change {
    /// The positions that the command names or changes.
    positions: Vec<usize>,
    sent_home: Vec<usize>,
    carried: Vec<usize>,
}

pub fn trace(input: &mut Input, out: &mut dyn Write, paint: Paint) -> Result<()> {
    let mut parser = Parser::new(input);
    let mut printer = Printer::default();
    let mut separator = "";
    while let Some(size) = parser.next_world()? {
        let mut world = World::new(size);
        writeln!(out, "{separator}Start: n = {size}, each block at its own position.")?;
        separator = "\n";
        draw(&world, &Change::default(), out, paint)?;
        let mut step = 0u64;
        while let Some(command) = parser.next_command(size)? {
            step += 1;
            writeln!(out, "\nStep {step}: {command}")?;
            let change = observe(&mut world, command);
            write!(out, "{}", wrap("  ", &describe(&world, command, &change)))?;
            draw(&world, &change, out, paint)?;
        }
        writeln!(out, "\nAnswer:")?;
        printer.write(&world, out)?;
    }
    Ok(())
}

fn observe(world: &mut World, command: Command) -> Change {
    let (from, to) = (world.find(command.a), world.find(command.b));
    let above_a = world.stack(from.position)[from.height + 1..].to_vec();
    let above_b = world.stack(to.position)[to.height + 1..].to_vec();
    let mut change = Change { positions: vec![from.position, to.position], ..Change::default() };
    if world.step(command) {
        let at_home = |&block: &usize| world.is_home(block);
        change.sent_home = above_a.into_iter().chain(above_b).filter(at_home).collect();
        change.carried = world.stack(to.position)[world.find(command.a).height..].to_vec();
        change.positions.extend(&change.sent_home);
    }
    change.positions.sort();
    change.positions.dedup();
    change
}

fn describe(world: &World, command: Command, change: &Change) -> String {
    match (placing(world, command, change), &change.sent_home[..]) {
        (Err(reason), _) => format!("Ignored: {reason}."),
        (Ok(placing), []) => format!("Put {placing}."),
        (Ok(placing), blocks) => format!("Sent home {}. Put {placing}.", list(blocks)),
    }
}

/// Carries out a command, and says in the trace's words what it had to do.
pub fn duty(world: &mut World, command: Command) -> String {
    let change = observe(world, command);
    match (placing(world, command, &change), &change.sent_home[..]) {
        (Err(reason), _) => format!("do nothing: {reason}"),
        (Ok(placing), []) => format!("put {placing}"),
        (Ok(placing), blocks) => format!("send {} home, then put {placing}", list(blocks)),
    }
}

/// Where block a went, or why the command was ignored.
fn placing(
    world: &World,
    command: Command,
    change: &Change,
) -> std::result::Result<String, String> {
    let Command { a, b, .. } = command;
    let carrying = match &change.carried[..] {
        [] if a == b => return Err("a and b are the same block".into()),
        [] => return Err(format!("{a} and {b} are in the same stack")),
        [_] => String::new(),
        [_, above @ ..] => format!(", carrying {}", list(above)),
    };
    let place = world.find(a);
    Ok(format!("{a} on {}{carrying}", world.stack(place.position)[place.height - 1]))
}

fn list(blocks: &[usize]) -> String {
    blocks.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// Draws every position if they fit side by side, or else those in the change.
fn draw(world: &World, change: &Change, out: &mut dyn Write, paint: Paint) -> io::Result<()> {
    let width = world.size().saturating_sub(1).to_string().len().max(2);
    let per_band = (COLUMNS - 2) / (width + 1);
    let fits = world.size() <= per_band;
    let positions = if fits { (0..world.size()).collect() } else { change.positions.clone() };

    let number = |number: usize| format!("{number:>width$}");
    let sent_home = change.sent_home.iter().map(|block| (block, Colour::Yellow));
    let carried = change.carried.iter().map(|block| (block, Colour::Green));
    let colours: HashMap<&usize, Colour> = sent_home.chain(carried).collect();
    let block = |block: &usize| paint.apply(colours.get(block).copied(), &number(*block));
    for band in positions.chunks(per_band) {
        writeln!(out)?;
        let mut row = |cell: &dyn Fn(usize) -> String| {
            let cells: Vec<String> = band.iter().map(|&position| cell(position)).collect();
            writeln!(out, "  {}", cells.join(" ").trim_end())
        };
        let tallest = band.iter().map(|&position| world.stack(position).len()).max();
        for height in (0..tallest.unwrap_or(0)).rev() {
            row(&|position| world.stack(position).get(height).map_or(" ".repeat(width), block))?;
        }
        row(&|_| "-".repeat(width))?;
        row(&number)?;
    }
    Ok(())
}
