//! Reads a program's output as a world, and names what no world can hold.

use crate::read::quote;
use crate::support::clue::{cause, holds, Clue, Weight};

pub fn read_output(_input: &[u8], expected: &str, actual: &str) -> Option<Clue> {
    // With several worlds, a missing line would pair up the wrong ones.
    holds(!expected.contains("\n0:") && !expected.is_empty())?;
    let size = expected.lines().count();
    let mut lines = actual.lines().filter(|line| !line.trim().is_empty());
    let mut stacks = Vec::new();
    for position in 0..size {
        let Some(blocks) = lines.next().and_then(|line| blocks_on(position, line)) else {
            // The line may only be out of place.
            holds(actual.lines().all(|line| blocks_on(position, line).is_none()))?;
            let text = format!("the output lacks a line that starts with \"{position}:\".");
            // If all that it does print is right, the fault is in the printing.
            let mut right = expected.lines();
            let only_omits = actual.lines().all(|line| right.any(|it| it == line.trim_end()));
            return Some(cause(text).weighs(if only_omits {
                Weight::Settles
            } else {
                Weight::Adds
            }));
        };
        stacks.push(blocks.split_whitespace().collect::<Vec<_>>());
    }

    let mut counts = vec![0; size];
    let mut stranger = None;
    for word in stacks.iter().flatten() {
        match word.parse().ok().and_then(|block: usize| counts.get_mut(block)) {
            Some(count) => *count += 1,
            None => stranger = stranger.or(Some(word)),
        }
    }
    let times = |count| if count == 2 { "twice".into() } else { format!("{count} times") };
    let repeated = counts.iter().position(|&count| count > 1);
    let faults = [
        stranger.map(|word| format!("{} is no block", quote(word.as_bytes()))),
        repeated.map(|block| format!("block {block} appears {}", times(counts[block]))),
        counts.iter().position(|&count| count == 0).map(|at| format!("block {at} is missing")),
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    if !faults.is_empty() {
        return Some(cause(format!("in the output, {}.", faults.join(", and "))));
    }
    stacks.iter().enumerate().find_map(|(position, stack)| {
        let block = stack.first().filter(|block| block.parse() != Ok(position))?;
        let place = format!("the bottom of position {position}, where only {position} can be");
        Some(cause(format!("in the output, block {block} is at {place}.")))
    })
}

/// What follows the colon, if `line` is that position's.
fn blocks_on(position: usize, line: &str) -> Option<&str> {
    let (label, blocks) = line.split_once(':')?;
    (label.trim().parse() == Ok(position)).then_some(blocks)
}
