//! Pipes every `samples/PROBLEM/NAME.in` into `judge PROBLEM`, and compares what it prints
//! with `NAME.out` or `NAME.ans`.

#[path = "common/pairs.rs"]
mod pairs;
#[path = "common/paths.rs"]
mod paths;

#[test]
fn every_sample_gives_its_answer() {
    let failures = pairs::failures("samples".as_ref());
    assert!(failures.is_empty(), "these samples fail:\n\n{}\n", failures.join("\n\n"));
}
