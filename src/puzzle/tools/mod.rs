//! This problem's part of each tool.

mod captions;
mod case;
mod experiments;
mod generate;
mod named_cases;
mod practice;
mod read_output;
mod shrink;
mod trace;
mod validate;

use crate::problem::{Cases, Explain, Export, Generate, Practice, Problem};

pub const PROBLEM: Problem = Problem {
    name: "puzzle",
    number: "227",
    title: "Puzzle",
    help: include_str!("help.txt"),
    sample: include_str!("../../../samples/puzzle/statement.in"),

    solve: super::solve::solve,
    practice: Some(Practice { introduction: practice::introduction, play: practice::practice }),
    trace: trace::trace,
    validate: validate::validate,
    export: Export { rust: include_str!("../submission.rs"), c: include_str!("../submission.c") },
    generate: Generate { write: generate::generate, default_size: 3 },
    cases: Cases { named: named_cases::all, random: generate::random, rare: generate::rare },
    explain: Explain {
        shrink: shrink::shrink,
        spacing_misleads: read_output::blank_is_misplaced,
        read_output: read_output::read_output,
        experiment: experiments::experiment,
        has_steps: |input| case::parse(input).iter().any(|puzzle| puzzle.move_count() > 0),
        answer_unit: "puzzle",
    },
};
