//! Tests that are compiled into the binary, because they need its inner parts.
//!
//! Most of them give `stress` a Rust function in place of a program, with a clock
//! that only pretends. So they need no compiler and never wait.

mod blocks_mistakes;
mod blocks_program;
mod budgets;
mod fake_process;
mod planted;
mod platforms;
mod puzzle_mistakes;
mod puzzle_program;
mod reports;
mod slow_programs;
mod split_reads;
mod submissions;
#[path = "../cli/text.rs"]
mod text;
mod third_problem;
mod time_limit;
