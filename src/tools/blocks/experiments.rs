//! Changes one thing in a failing input, to learn what the failure depends on.
//!
//! A shrunk input passes after almost any change, so that alone proves little. To
//! blame a size, an experiment builds inputs that are simple in every other way,
//! and names the two sizes between which they start to fail.

use super::case::{self, height_made, is_ignored, move_onto, move_over, new_world, Case};
use super::describe::{describe_command, describe_mistake, observe};
use super::named_cases::{STATEMENT, STATEMENT_ANSWER};
use super::read_output::{complete_world, is_top_first, read_output, Reading};
use crate::tools::clue::{cause, hint, Clue, Evidence, Progress};
use crate::tools::lab::{require, Lab};

type Experiment = fn(&Case, &mut dyn Lab) -> Option<Vec<Clue>>;

/// Only the first that shows something is reported, so the more exact ones come first.
const EXPERIMENTS: [Experiment; 7] = [
    many_blocks,
    tall_stack,
    many_blocks_moved,
    many_commands,
    one_more_block,
    ignored_commands,
    first_wrong_command,
];
/// A mistake in the rules can need a stack of this height to show, but no taller one.
const LOW_STACK: usize = 4;
const FEW_BLOCKS: usize = 8;
const FEW_COMMANDS: usize = 16;

pub fn explain(evidence: &Evidence, lab: &mut dyn Lab) -> Vec<Clue> {
    let cases = case::parse(evidence.input);
    let tidy = cases.iter().map(Case::to_string).collect();
    if let Some(clues) = lab.passes_when_tidy(evidence.input, tidy) {
        return clues;
    }
    let [case] = &cases[..] else {
        let each_passes = cases.iter().try_for_each(|case| lab.passes(case));
        return Vec::from_iter(each_passes.map(|()| cause("it passes on each world alone.")));
    };
    if prints_top_first(evidence, lab) {
        return vec![cause("every stack is printed top first. It must be from the bottom up.")];
    }
    let seen = match read_output(evidence) {
        Reading::PrintingFault(clues) => return clues,
        Reading::WrongStacks(seen) => seen,
    };
    let shown = EXPERIMENTS.iter().find_map(|experiment| experiment(case, lab));
    seen.into_iter()
        .chain(shown.or_else(|| no_commands(case, evidence)).into_iter().flatten())
        .collect()
}

/// One command could reverse one small stack, so the statement's sample must agree.
fn prints_top_first(evidence: &Evidence, lab: &mut dyn Lab) -> bool {
    let agrees = |output: String| is_top_first(STATEMENT_ANSWER, &output);
    is_top_first(evidence.expected, evidence.content)
        && lab.output_for(STATEMENT).map_or(true, agrees)
}

fn many_blocks(case: &Case, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let simple =
        |size| Case { size, commands: vec![move_over(size - 1, 0), move_onto(1, size - 1)] };
    let size = lab.last_passing(FEW_BLOCKS..case.size, simple)?;
    let guess = match size {
        9 | 10 => "it may read or print a number as a single digit.",
        _ => "an array may be too small: n can be 24.",
    };
    let runs = format!("it passes with {size} blocks and fails with {}", size + 1);
    Some(vec![cause(format!("on two simple commands, {runs}.")), hint(guess)])
}

fn tall_stack(case: &Case, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let (height, count) = tallest(case);
    let simple = case.first(count).rebuilt(count);
    let height = lab.last_passing(LOW_STACK..height, |height| capped(&simple, height))?;
    let runs = format!(
        "it passes when the tallest has {height} blocks and fails when it has {}",
        height + 1
    );
    Some(vec![
        cause(format!("on stacks built by \"move over\" alone, {runs}.")),
        hint("an array may be too small: one stack can hold all the blocks."),
    ])
}

fn many_blocks_moved(case: &Case, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let (&last, earlier) = case.commands.split_last()?;
    let stacks = case.first(earlier.len()).rebuilt(earlier.len());
    let on_lower_stacks = |height| {
        let mut lower = capped(&stacks, height);
        lower.commands.push(last);
        lower
    };
    let height = lab.last_passing(LOW_STACK..tallest(&stacks).0, on_lower_stacks)?;
    let [passing, failing] = [height, height + 1].map(|height| {
        let change = observe(&mut capped(&stacks, height).world(), last);
        change.carried.len() + change.sent_home.len()
    });
    require(passing < failing)?;
    let runs = format!("it passes when \"{last}\" moves {passing} blocks");
    Some(vec![
        cause(format!("{runs}, and fails when that command moves {failing}.")),
        hint("a temporary array or a loop may be too short: 23 blocks can move at once."),
    ])
}

fn many_commands(case: &Case, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let simple =
        |count| Case { size: 4, commands: (0..count).map(|i| move_over(3, i % 3)).collect() };
    let count = lab.last_passing(FEW_COMMANDS..case.commands.len(), simple)?;
    Some(vec![
        cause(format!("it passes with {count} simple commands and fails with {}.", count + 1)),
        hint("an array may be too small: the statement sets no limit on the commands."),
    ])
}

fn one_more_block(case: &Case, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    require(tallest(case).0 == case.size)?;
    lab.passes(Case { size: case.size + 1, ..case.clone() })?;
    Some(vec![
        cause("it passes on the same commands with one more block."),
        hint("a stack of all n blocks may have no room left for a mark at its end."),
    ])
}

/// The last command stays in, because `first_wrong_command` describes that one.
fn ignored_commands(case: &Case, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let (&last, earlier) = case.commands.split_last()?;
    let mut world = new_world(case.size);
    let (mut commands, ignored): (Vec<_>, Vec<_>) = earlier.iter().copied().partition(|&command| {
        let acts = !is_ignored(&world, command);
        world.step(command);
        acts
    });
    let example = ignored.first()?;
    commands.push(last);
    lab.passes(Case { size: case.size, commands })?;
    Some(vec![
        cause(format!(
            "it passes without the commands that must do nothing, such as \"{example}\"."
        )),
        hint("such a command may end the loop, or change something that is not printed."),
    ])
}

/// A wrong answer can come before the crash or the hang that it leads to, so the command
/// to blame is not always the last one.
fn first_wrong_command(case: &Case, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let last = case.commands.len().checked_sub(1)?;
    let (index, name) = match lab.passes(case.first(last)) {
        Some(()) => (last, "the last command".into()),
        None => {
            let index = lab.last_passing(0..last, |count| case.first(count))?;
            (index, format!("command {}", index + 1))
        }
    };
    let (command, failing) = (case.commands[index], case.first(index + 1));
    let before = case.first(index).world();
    let mut after = case.first(index).world();
    let rule = describe_command(&mut after, command);
    let printed =
        lab.output_for(&failing.to_string()).and_then(|output| complete_world(&output, case.size));
    let mistake = printed.and_then(|printed| describe_mistake(&before, &after, &printed));
    let mistake = mistake.map_or(String::new(), |mistake| format!(" It {mistake}."));
    let place = format!("the output is right until {name}, \"{command}\"");
    let mut clues = vec![cause(format!("{place}, which must {rule}.{mistake}"))];
    if lab.passes(failing.rebuilt(index)).is_some() {
        clues
            .push(cause("it passes if \"move over\" alone builds the stacks before that command."));
        clues
            .push(hint("an earlier command may not update the position of a block that it moves."));
    }
    Some(clues)
}

fn no_commands(case: &Case, evidence: &Evidence) -> Option<Vec<Clue>> {
    let has_no_answer = evidence.progress != Progress::Finished && !evidence.has_whole_answer();
    require(case.commands.is_empty() && has_no_answer)?;
    Some(vec![hint("this input has no commands, so look at how it reads n and finds \"quit\".")])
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

/// Returns a copy without the commands that would make a stack taller than `limit`.
fn capped(case: &Case, limit: usize) -> Case {
    let (mut world, mut commands) = (new_world(case.size), case.commands.clone());
    commands.retain(|&command| {
        let is_kept = (1..=limit).contains(&height_made(&world, command));
        if is_kept {
            world.step(command);
        }
        is_kept
    });
    Case { size: case.size, commands }
}
