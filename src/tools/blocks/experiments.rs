//! The table of experiments on a failing input, and the changes that it names.

use super::case::{self, height_made, move_onto, move_over, new_world, Case, JUDGE_MAX_BLOCKS};
use super::describe::{observe, rule_of_last_command};
use crate::blocks::world::{Command, World};
use crate::tools::experiment::{Change, Experiment, Size, Variant};

pub const EXPERIMENTS: &[Experiment] = &[
    Experiment::Change(Change {
        words: "when the same input is laid out as the statement asks",
        hint: None,
        apply: |input| {
            vec![Variant::of(String::from_iter(case::parse(input).iter().map(Case::to_string)))]
        },
    }),
    Experiment::Change(Change {
        words: "on each world alone",
        hint: None,
        apply: |input| case::parse(input).iter().map(Variant::of).collect(),
    }),
    Experiment::Size(Size {
        unit: "blocks",
        least: 8,
        measure: |input| world_of(input).size,
        resize: |_, size| {
            Case { size, commands: vec![move_over(size - 1, 0), move_onto(1, size - 1)] }
                .to_string()
        },
    }),
    Experiment::Size(Size {
        unit: "blocks in one stack",
        least: 4,
        measure: |input| tallest(&world_of(input)).0,
        resize: |input, height| only_stacks_up_to(&world_of(input), height).to_string(),
    }),
    Experiment::Size(Size {
        unit: "blocks moved by one command",
        least: 4,
        measure: |input| moved_last(&world_of(input)).len(),
        resize: |input, count| moving_only(&world_of(input), count).to_string(),
    }),
    Experiment::Size(Size {
        unit: "commands",
        least: 16,
        measure: |input| world_of(input).commands.len(),
        resize: |_, count| {
            Case { size: 4, commands: (0..count).map(|i| move_over(3, i % 3)).collect() }
                .to_string()
        },
    }),
    Experiment::Change(Change {
        words: "on the same commands with one more block",
        hint: Some(
            "an array may be one too short for a stack of all the blocks. Or it may treat the \
             last block or the last position wrongly.",
        ),
        apply: |input| changed(input, with_spare_block),
    }),
    Experiment::Change(Change {
        words: "without the earlier commands that must do nothing",
        hint: Some("such a command may end the loop, or change something that is not printed."),
        apply: |input| changed(input, without_earlier_ignored),
    }),
    Experiment::Change(Change {
        words: "when all the commands before the last one are replaced by \"move a over b\" \
                commands that build the same stacks",
        hint: Some("an earlier command may not update the position of a block that it moves."),
        apply: |input| {
            changed(input, |case| Some(case.rebuilt(case.commands.len().checked_sub(1)?)))
        },
    }),
    Experiment::LastStep(rule_of_last_command),
    Experiment::Change(Change {
        words: "when a new block takes the place of a, or of b, in the last command, and any \
                earlier commands that must do nothing are left out",
        hint: Some(
            "a command must do nothing if a and b are the same block or are in the same stack. \
             The program may miss this, or go wrong when it skips such a command.",
        ),
        apply: new_block_in_ignored_last_command,
    }),
];

/// Returns the input's only world. Several worlds count as one that has nothing to measure.
fn world_of(input: &[u8]) -> Case {
    case::only_world(input).unwrap_or(Case { size: 0, commands: Vec::new() })
}

fn changed(input: &[u8], change: fn(&Case) -> Option<Case>) -> Vec<Variant> {
    Vec::from_iter(case::only_world(input).and_then(|case| change(&case)).map(Variant::of))
}

fn with_spare_block(case: &Case) -> Option<Case> {
    (tallest(case).0 == case.size).then(|| Case { size: case.size + 1, ..case.clone() })
}

fn without_earlier_ignored(case: &Case) -> Option<Case> {
    let (earlier, last) = case.split_last()?;
    let mut case = without_ignored(earlier);
    case.commands.push(last);
    Some(case)
}

/// Leaves out the commands that must do nothing.
fn without_ignored(case: Case) -> Case {
    keeping(case, |world, command| !world.share_a_stack(command.a, command.b))
}

/// If the last command must do nothing, gives it a new block as a, and then as b. Both inputs
/// are needed, because a program that has lost the position of a or of b passes one of them.
/// Earlier commands that must do nothing are left out, because the program may fail on those too.
fn new_block_in_ignored_last_command(input: &[u8]) -> Vec<Variant> {
    let Some((earlier, last)) = world_of(input).split_last() else { return Vec::new() };
    let earlier = without_ignored(earlier);
    if earlier.size >= JUDGE_MAX_BLOCKS || !earlier.world().share_a_stack(last.a, last.b) {
        return Vec::new();
    }
    let new_block = earlier.size;
    let ending_with = |command| {
        let mut case = Case { size: earlier.size + 1, ..earlier.clone() };
        case.commands.push(command);
        Variant::of(case)
    };
    vec![
        ending_with(Command { a: new_block, ..last }),
        ending_with(Command { b: new_block, ..last }),
    ]
}

/// Returns the height of the tallest stack, and the number of commands that lead to it.
fn tallest(case: &Case) -> (usize, usize) {
    let (mut world, mut tallest) = (new_world(case.size), (1, 0));
    for (count, &command) in (1..).zip(&case.commands) {
        tallest = tallest.max((height_made(&world, command), count));
        world.step(command);
    }
    tallest
}

/// Builds the world with the tallest stack in the simplest way, but no higher than `limit`.
fn only_stacks_up_to(case: &Case, limit: usize) -> Case {
    let count = tallest(case).1;
    keeping(case.first(count).rebuilt(count), |world, command| height_made(world, command) <= limit)
}

/// Returns the blocks that the last command moves, with a first.
fn moved_last(case: &Case) -> Vec<usize> {
    let Some((earlier, last)) = case.split_last() else { return Vec::new() };
    let effect = observe(&mut earlier.world(), last);
    [effect.carried, effect.sent_home].concat()
}

/// Leaves blocks at home, so that the last command moves only `count` of them.
fn moving_only(case: &Case, count: usize) -> Case {
    let spared = moved_last(case).split_off(count);
    let mut case = case.rebuilt(case.commands.len() - 1);
    case.commands.retain(|command| !spared.contains(&command.a));
    case
}

/// Keeps each command that `is_kept` accepts in the world that the kept ones have made.
fn keeping(mut case: Case, is_kept: impl Fn(&World, Command) -> bool) -> Case {
    let mut world = new_world(case.size);
    for command in std::mem::take(&mut case.commands) {
        if is_kept(&world, command) {
            world.step(command);
            case.commands.push(command);
        }
    }
    case
}
