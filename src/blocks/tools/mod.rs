//! This problem's part of each tool.

mod case;
mod explain;
mod generate;
mod shrink;
mod trace;
mod validate;

use crate::problem::Problem;

/// The statement's limit. The solver takes more; the other tools keep to it.
const JUDGE_MAX_BLOCKS: usize = 24;

pub const PROBLEM: Problem = Problem {
    name: "blocks",
    number: "101",
    title: "The Blocks Problem",
    help: include_str!("help.txt"),
    sample: [
        include_str!("../../../samples/blocks/statement.in"),
        include_str!("../../../samples/blocks/statement.out"),
    ],

    solve: super::solve::solve,
    practice: None,
    trace: trace::trace,
    validate: validate::validate,

    rust: include_str!("../submission.rs"),
    c: include_str!("../submission.c"),

    generate: generate::generate,
    usual_size: 20,
    edge_cases: generate::edge_cases,
    shrink: shrink::shrink,
    spacing_misleads: |_, _| false,
    answer_unit: "position",
    explain: explain::explain,
};
