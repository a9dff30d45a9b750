//! This problem's part of each tool.

mod answer;
mod case;
mod directions;
mod experiments;
mod generate;
mod named_cases;
mod shrink;
mod trace;
mod validate;

use super::interface::Tools;
use crate::puzzle;

pub const TOOLS: Tools = Tools {
    solve: puzzle::solve,
    trace: trace::trace,
    has_steps: |input| case::parse(input).iter().any(|puzzle| puzzle.move_count() > 0),
    validate: validate::validate,
    generate: generate::generate,
    default_size: 3,

    named_cases: named_cases::all,
    random_input: generate::ordinary_input,
    largest_random_size: 15,
    rarity: generate::rarity,

    is_answer_line: answer::is_answer_line,
    spacing_changes_content: answer::blank_is_misplaced,
    answer_unit: "puzzle",

    shrink: shrink::shrink,
    experiments: experiments::EXPERIMENTS,
    reading_mistakes: "The program may leave the line end after a row or after the 0 unread, \
                       or it may never stop at the line with Z.",
};
