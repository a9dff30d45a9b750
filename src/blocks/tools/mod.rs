//! This problem's part of each tool.

mod case;
mod experiments;
mod generate;
mod named_cases;
mod read_output;
mod shrink;
mod trace;
mod validate;

use crate::problem::{Cases, Explain, Export, Generate, Problem};

/// The statement's limit. The solver takes more; the other tools keep to it.
const JUDGE_MAX_BLOCKS: usize = 24;

pub const PROBLEM: Problem = Problem {
    name: "blocks",
    number: "101",
    title: "The Blocks Problem",
    help: include_str!("help.txt"),
    sample: include_str!("../../../samples/blocks/statement.in"),

    solve: super::solve::solve,
    practice: None,
    trace: trace::trace,
    validate: validate::validate,
    export: Export { rust: include_str!("../submission.rs"), c: include_str!("../submission.c") },
    generate: Generate { write: generate::generate, default_size: 20 },
    cases: Cases { named: named_cases::all, random: generate::random, rare: |_| Vec::new() },
    explain: Explain {
        shrink: shrink::shrink,
        spacing_misleads: |_, _| false,
        read_output: read_output::read_output,
        experiment: experiments::experiment,
        has_steps: |input| case::parse(input).iter().any(|case| !case.commands.is_empty()),
        answer_unit: "position",
    },
};
