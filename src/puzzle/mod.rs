//! UVa 227, Puzzle.

mod board;
mod case;
mod explain;
mod generate;
mod moves;
mod parse;
mod practice;
mod shrink;
mod solve;
mod trace;
mod validate;

use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    name: "puzzle",
    number: "227",
    title: "Puzzle",
    help: include_str!("help.txt"),
    sample: [
        include_str!("../../samples/puzzle/statement.in"),
        include_str!("../../samples/puzzle/statement.out"),
    ],
    row_width: board::SIDE,

    solve: solve::solve,
    practice: Some(practice::practice),
    trace: trace::trace,
    validate: validate::validate,

    idea: "A 5x5 grid that tracks its blank and has a wall around it, so that a move\n\
           is one table look-up and one test.",
    rust: &[
        ("solve", include_str!("solve.rs")),
        ("board", include_str!("board.rs")),
        ("parse", include_str!("parse.rs")),
    ],
    c: include_str!("submission.c"),

    generate: generate::generate,
    usual_size: 3,
    edge_cases: generate::edge_cases,
    shrink: shrink::shrink,
    spacing_misleads: explain::blank_is_misplaced,
    answer_unit: "puzzle",
    explain: explain::explain,
};
