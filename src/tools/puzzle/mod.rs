//! This problem's part of each tool.

mod case;
mod directions;
mod experiments;
mod generate;
mod named_cases;
mod read_output;
mod reading_experiments;
mod shrink;
mod trace;
mod validate;

use crate::puzzle::{self, practice};
use crate::tools::problem::{Export, Generate, Help, Practice, StressTools, Tools};

pub const TOOLS: Tools = Tools {
    help: Some(Help { rules: puzzle::HELP, sample: named_cases::STATEMENT }),
    practice: Some(Practice { introduction: practice::introduction, play: practice::practice }),
    trace: Some(trace::trace),
    validate: Some(validate::validate),
    export: Some(Export { rust: puzzle::RUST_SOURCE, c: puzzle::C_SOURCE }),
    generate: Some(Generate { write: generate::generate, default_size: 3 }),
    stress: Some(StressTools {
        named_cases: named_cases::all,
        random_input: generate::ordinary_input,
        largest_random_size: 15,
        rarity: generate::rarity,
        is_answer_line: |line| read_output::kind_of(line).is_some(),
        spacing_changes_content: read_output::blank_is_misplaced,
        shrink: shrink::shrink,
        explain: experiments::explain,
        has_steps: |input| case::parse(input).iter().any(|puzzle| puzzle.move_count() > 0),
        terminator: "Z",
        answer_unit: "puzzle",
    }),
};
