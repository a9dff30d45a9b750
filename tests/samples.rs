//! Pipes every `samples/PROBLEM/NAME.in` into `judge PROBLEM`, and compares what it prints
//! with `NAME.out` or `NAME.ans`.

#[path = "common/pairs.rs"]
mod pairs;
#[path = "common/paths.rs"]
mod paths;

use std::io::{self, Write};

#[test]
fn every_sample_gives_its_answer() {
    let pairs::Results { counts, failures } = pairs::run_all("samples".as_ref());
    let counts = Vec::from_iter(counts.iter().map(|(problem, count)| format!("{problem} {count}")));
    // The test runner would hide an `eprintln!`.
    writeln!(io::stderr(), "Sample pairs run: {}", counts.join(", ")).unwrap();
    assert!(failures.is_empty(), "these samples fail:\n\n{}\n", failures.join("\n\n"));
}
