//! This problem's part of each tool.

mod answer;
mod case;
mod describe;
mod experiments;
mod generate;
mod named_cases;
mod shrink;
mod trace;
mod validate;

use super::interface::{Rarity, Tools};
use crate::blocks;

pub const TOOLS: Tools = Tools {
    solve: blocks::solve,
    trace: trace::trace,
    has_steps: |input| case::parse(input).iter().any(|world| !world.commands.is_empty()),
    validate: validate::validate,
    generate: generate::generate,
    default_size: 20,

    named_cases: named_cases::all,
    random_input: generate::random,
    largest_random_size: 100,
    rarity: |_| Rarity::Ordinary,

    is_answer_line: answer::is_answer_line,
    spacing_changes_content: answer::splits_a_number,
    answer_unit: "position",

    shrink: shrink::shrink,
    experiments: experiments::EXPERIMENTS,
    reading_mistakes: "The program may leave the line end after the number of blocks unread, \
                       or it may never stop at \"quit\".",
};
