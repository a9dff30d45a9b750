//! Reads a program's output as stacks, and names what is impossible in them.

use crate::tools::clue::{cause, hint, wrong_line, Clue, Evidence, Progress};
use crate::tools::text::has_text;

/// What the output shows by itself.
pub enum Reading {
    /// The fault is in the printing, so no command is to blame.
    PrintingFault(Vec<Clue>),
    /// The stacks are wrong, or cannot be read. Experiments may say why.
    WrongStacks(Option<Clue>),
}

/// Splits a line such as `1: 1 9 2` into its position and its blocks.
pub fn parse_line(line: &str) -> Option<(usize, Vec<i64>)> {
    let (position, blocks) = line.split_once(':')?;
    let blocks = blocks.split_ascii_whitespace().map(|block| block.parse().ok());
    Some((position.trim_ascii().parse().ok()?, blocks.collect::<Option<_>>()?))
}

/// Returns the stacks of an output if it has a line for each position and each block once.
pub fn complete_world(content: &str, size: usize) -> Option<Vec<Vec<usize>>> {
    let stacks = stacks_in(content, size).into_iter().collect::<Option<Vec<_>>>()?;
    let as_blocks = |stack: &Vec<i64>| stack.iter().map(|&block| block as usize).collect();
    wrong_blocks(&stacks).is_none().then(|| stacks.iter().map(as_blocks).collect())
}

/// Returns true if the output is the answer with every stack reversed, and that matters.
pub fn is_top_first(expected: &str, content: &str) -> bool {
    let size = expected.lines().count();
    let (right, mut printed) = (stacks_in(expected, size), stacks_in(content, size));
    let differs = printed != right;
    printed.iter_mut().flatten().for_each(|stack| stack.reverse());
    differs && printed == right
}

/// The input must have one world.
pub fn read_output(evidence: &Evidence) -> Reading {
    let Evidence { expected, content, progress, .. } = *evidence;
    let size = expected.lines().count();
    let (right, printed) = (stacks_in(expected, size), stacks_in(content, size));
    let Some(mismatch) = evidence.mismatch().filter(|_| progress == Progress::Finished) else {
        return Reading::WrongStacks(None);
    };
    if let (Some(substitute), Some(line)) = (evidence.substitute, mismatch.expected) {
        let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
        if digits(substitute) == digits(line) || !has_text(content) {
            return Reading::PrintingFault(vec![wrong_line(substitute, line)]);
        }
    }
    if !has_text(content) {
        return Reading::WrongStacks(None);
    }
    let Some(missing) = printed.iter().position(Option::is_none) else {
        return match (printed == right, mismatch.printed.zip(mismatch.expected)) {
            (true, Some((line, right))) => Reading::PrintingFault(vec![wrong_line(line, right)]),
            (true, None) => Reading::PrintingFault(Vec::new()),
            (false, _) => {
                Reading::WrongStacks(impossible_world(printed.into_iter().flatten().collect()))
            }
        };
    };
    let clue = match (evidence.substitute, mismatch.expected) {
        (Some(substitute), Some(line)) if substitute.starts_with(&format!("{missing}:")) => {
            wrong_line(substitute, line)
        }
        _ => cause(format!("the output lacks a line that starts with \"{missing}:\".")),
    };
    let only_omits = printed.iter().zip(&right).all(|(one, other)| one.is_none() || one == other);
    if !only_omits || evidence.substitute.is_some() {
        return Reading::WrongStacks(Some(clue));
    }
    let is_empty = right[missing].as_ref().is_some_and(Vec::is_empty);
    let advice = is_empty.then(|| hint("an empty position needs its line too."));
    Reading::PrintingFault([clue].into_iter().chain(advice).collect())
}

/// Returns each position's stack, from the last line that the output has for it.
fn stacks_in(output: &str, size: usize) -> Vec<Option<Vec<i64>>> {
    let mut stacks = vec![None; size];
    for (position, blocks) in output.lines().filter_map(parse_line) {
        if let Some(stack) = stacks.get_mut(position) {
            *stack = Some(blocks);
        }
    }
    stacks
}

fn impossible_world(stacks: Vec<Vec<i64>>) -> Option<Clue> {
    let fault = wrong_blocks(&stacks).or_else(|| {
        let mut bottoms =
            (0..).zip(&stacks).filter_map(|(position, stack)| Some((position, *stack.first()?)));
        let (position, block) = bottoms.find(|(position, block)| position != block)?;
        Some(format!(
            "block {block} is at the bottom of position {position}, where only {position} can be"
        ))
    })?;
    Some(cause(format!("in the output, {fault}.")))
}

/// Names a number that is no block, a block that is repeated, and those that are missing.
fn wrong_blocks(stacks: &[Vec<i64>]) -> Option<String> {
    let mut counts = vec![0; stacks.len()];
    let mut unknown = None;
    for &number in stacks.iter().flatten() {
        match usize::try_from(number).ok().and_then(|block| counts.get_mut(block)) {
            Some(count) => *count += 1,
            None => unknown = unknown.or(Some(number)),
        }
    }
    let times = |count| if count == 2 { "twice".into() } else { format!("{count} times") };
    let repeated = counts.iter().position(|&count| count > 1);
    let missing: Vec<usize> = (0..counts.len()).filter(|&block| counts[block] == 0).collect();
    let faults = [
        unknown.map(|number| format!("{number} is not a block")),
        repeated.map(|block| format!("block {block} appears {}", times(counts[block]))),
        match missing[..] {
            [] => None,
            [block] => Some(format!("block {block} is missing")),
            [one, other] => Some(format!("blocks {one} and {other} are missing")),
            [first, ..] => {
                Some(format!("block {first} and {} more are missing", missing.len() - 1))
            }
        },
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    (!faults.is_empty()).then(|| faults.join(", and "))
}
