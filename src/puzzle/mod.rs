//! UVa 227, Puzzle.

mod board;
mod parse;
mod practice;
mod solve;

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
};
