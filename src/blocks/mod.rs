//! UVa 101, The Blocks Problem.

mod parse;
mod solve;
mod world;

use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    name: "blocks",
    number: "101",
    title: "The Blocks Problem",
    help: include_str!("help.txt"),
    sample: [
        include_str!("../../samples/blocks/statement.in"),
        include_str!("../../samples/blocks/statement.out"),
    ],
    row_width: 0,
    solve: solve::solve,
    practice: None,
};
