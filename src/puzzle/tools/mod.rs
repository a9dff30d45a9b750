//! This problem's part of each tool.

mod captions;
mod case;
mod explain;
mod generate;
mod practice;
mod shrink;
mod trace;
mod validate;

use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    name: "puzzle",
    number: "227",
    title: "Puzzle",
    help: include_str!("help.txt"),
    sample: [
        include_str!("../../../samples/puzzle/statement.in"),
        include_str!("../../../samples/puzzle/statement.out"),
    ],

    solve: super::solve::solve,
    practice: Some(practice::practice),
    trace: trace::trace,
    validate: validate::validate,

    rust: include_str!("../submission.rs"),
    c: include_str!("../submission.c"),

    generate: generate::generate,
    usual_size: 3,
    edge_cases: generate::edge_cases,
    shrink: shrink::shrink,
    spacing_misleads: explain::blank_is_misplaced,
    answer_unit: "puzzle",
    explain: explain::explain,
};
