//! A problem needs nothing but a solver.

use crate::cli::{self, Problem};

const BARE: &[Problem] = &[Problem::new("bare", "1", "No Tools", |_, _| Ok(()))];

#[test]
fn a_problem_without_tools_is_solved_and_each_tool_refuses_it() {
    let status = |line: &str| cli::run(BARE, line.split(' ').map(Into::into));
    assert_eq!(status("bare Cargo.toml"), 0);
    for line in ["trace 1", "validate 1", "export 1", "generate 1", "check 1 Cargo.toml Cargo.toml"]
    {
        assert_eq!(status(line), 2, "{line}");
    }
}
