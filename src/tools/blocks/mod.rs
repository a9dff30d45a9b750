//! This problem's part of each tool.

mod case;
mod describe;
mod experiments;
mod generate;
mod named_cases;
mod read_output;
mod shrink;
mod trace;
mod validate;

use crate::blocks;
use crate::tools::problem::{Export, Generate, Help, Rarity, StressTools, Tools};

pub const TOOLS: Tools = Tools {
    help: Some(Help { rules: blocks::HELP, sample: named_cases::STATEMENT }),
    practice: None,
    trace: Some(trace::trace),
    validate: Some(validate::validate),
    export: Some(Export { rust: blocks::RUST_SOURCE, c: blocks::C_SOURCE }),
    generate: Some(Generate { write: generate::generate, default_size: 20 }),
    stress: Some(StressTools {
        named_cases: named_cases::all,
        random_input: generate::random,
        largest_random_size: 100,
        rarity: |_| Rarity::Ordinary,
        is_answer_line: |line| read_output::parse_line(line).is_some(),
        spacing_changes_content: |_, _| false,
        shrink: shrink::shrink,
        explain: experiments::explain,
        has_steps: |input| case::parse(input).iter().any(|case| !case.commands.is_empty()),
        terminator: "quit",
        answer_unit: "position",
    }),
};
