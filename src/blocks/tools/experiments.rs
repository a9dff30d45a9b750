//! Changes one thing in a failing input, to learn what the failure depends on.

use super::case::{self, height_made, move_over, tower, Case};
use super::generate::busy;
use super::trace::duty;
use crate::blocks::world::{Command, World};
use crate::support::clue::{cause, holds, Clue, Lab};

/// The first that shows something is told, so the more exact ones come first.
const EXPERIMENTS: [fn(&Case, &mut Lab) -> Option<Clue>; 6] =
    [lower_stacks, fewer_blocks, fewer_commands, one_more_block, none_ignored, cut_short];

pub fn experiment(input: &[u8], lab: &mut Lab) -> Option<Clue> {
    let cases = case::parse(input);
    lab.tidied(input, cases.iter().map(Case::to_string).collect()).or_else(|| match &cases[..] {
        [case] => EXPERIMENTS.iter().find_map(|experiment| experiment(case, lab)),
        _ => {
            cases.iter().try_for_each(|case| lab.passes(case))?;
            Some(cause("it passes on each world alone."))
        }
    })
}

fn lower_stacks(case: &Case, lab: &mut Lab) -> Option<Clue> {
    let (_, (height, position)) = capped(case, case.size);
    // A slip in the rules can need a few blocks in a stack, but not more.
    holds(height > 4)?;
    let limit = lab.limit(height, |height| capped(case, height).0).filter(|&limit| limit >= 4)?;
    lab.passes(Case { size: case.size, commands: tower(case.size, position, limit, position) })?;
    lab.passes(capped(&busy(case.size), limit).0)?;
    let text = format!("it passes with stacks of up to {limit} blocks, and fails with more.");
    Some(cause(text).hint("an array may be too small: one stack can hold all the blocks."))
}

fn fewer_blocks(case: &Case, lab: &mut Lab) -> Option<Clue> {
    let fewer = case.size.checked_sub(1).filter(|&fewer| fewer >= 8)?;
    let mut smaller = Case { size: fewer, commands: case.commands.clone() };
    smaller.commands.retain(|command| command.a < fewer && command.b < fewer);
    lab.passes(smaller)?;
    lab.passes(busy(fewer))?;
    let hint = match fewer {
        9 | 10 => "it may read or print a number as a single digit.",
        _ => "an array may be too small.",
    };
    let text = format!("it passes with up to {fewer} blocks, and fails with {}.", case.size);
    Some(cause(text).hint(hint))
}

fn fewer_commands(case: &Case, lab: &mut Lab) -> Option<Clue> {
    holds(case.commands.len() > 16)?;
    let shuttle =
        |count| Case { size: 4, commands: (0..count).map(|i| move_over(3, i % 3)).collect() };
    let limit = lab.limit(case.commands.len(), shuttle).filter(|&limit| limit >= 16)?;
    let text = format!("it passes with up to {limit} simple commands, and fails with more.");
    Some(cause(text).hint("an array may be too small: the statement sets no limit."))
}

fn one_more_block(case: &Case, lab: &mut Lab) -> Option<Clue> {
    let (_, (height, _)) = capped(case, case.size);
    holds(height == case.size)?;
    lab.passes(Case { size: case.size + 1, ..case.clone() })?;
    let clue = cause("it passes with one more block, when no stack holds all n of them.");
    Some(clue.hint("a full stack may have no room left for a mark at its end."))
}

/// The last command is left in, since `cut_short` speaks of that.
fn none_ignored(case: &Case, lab: &mut Lab) -> Option<Clue> {
    let (last, earlier) = case.commands.split_last()?;
    let mut world = World::new(case.size);
    let (mut commands, ignored): (Vec<_>, Vec<_>) = earlier.iter().partition(|&&it| world.step(it));
    let first: &Command = ignored.first()?;
    commands.push(*last);
    lab.passes(Case { size: case.size, commands })?;
    let clue =
        cause(format!("it passes without the commands that must do nothing, such as \"{first}\"."));
    Some(clue.hint("such a command may end the loop, or change something out of sight."))
}

/// Shrinking keeps the verdict, so a wrong answer can come before the hang that it leads to.
fn cut_short(case: &Case, lab: &mut Lab) -> Option<Clue> {
    let last = case.commands.len().checked_sub(1)?;
    let (right, name) = match lab.passes(case.first(last)) {
        Some(()) => (last, "the last command".into()),
        None => lab
            .limit(last, |count| case.first(count))
            .map(|it| (it, format!("command {}", it + 1)))?,
    };
    let command = case.commands[right];
    let duty = duty(&mut case.first(right).world(), command);
    let place = format!("the fault appears at {name}, \"{command}\"");
    let mut clue = cause(format!("{place}, which must {duty}. Before it, the output is right."));
    if lab.passes(case.first(right + 1).rebuilt(right)).is_some() {
        let text =
            "it passes when the stacks before that command are built by \"move over\" alone.";
        clue.causes.push(text.into());
        clue = clue.hint(
            "an earlier command may leave a stale position or link for a block that it shifts.",
        );
    }
    Some(clue)
}

/// The case without the commands that would make a stack taller than `limit`,
/// and the height and position of the tallest stack that it does make.
fn capped(case: &Case, limit: usize) -> (Case, (usize, usize)) {
    let mut world = World::new(case.size);
    let (mut kept, mut tallest) = (Vec::new(), (1, 0));
    for &command in &case.commands {
        let height = height_made(&world, command);
        if height <= limit {
            tallest = tallest.max((height, world.find(command.b).position));
            world.step(command);
            kept.push(command);
        }
    }
    (Case { size: case.size, commands: kept }, tallest)
}
