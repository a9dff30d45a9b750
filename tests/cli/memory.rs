//! Large inputs pass in 16 MiB.

use crate::support::*;

/// Pipes a script's output through `judge`, and gives the last line printed.
fn last_line(source: &str, args: &str) -> String {
    let limited = format!("(ulimit -d 16384; \"$JUDGE\" {args}; echo status $? >&2)");
    let ran = shell(&format!("({source}) | {limited} | tail -n 1"));
    assert!(ran.err.ends_with("status 0\n"), "{ran:?}");
    ran.out
}

/// A script that prints 80 MB of `text` on one line.
fn long_line(text: &str) -> String {
    format!("yes '{}' | tr -d '\\n' | head -c 80000000", text.repeat(100))
}

#[test]
fn millions_of_commands_and_worlds() {
    assert_eq!(last_line("echo 2; yes 'move 1 onto 0' | head -n 3000000", "blocks"), "1:\n");
    assert_eq!(last_line("yes '2 quit' | head -n 2000000", "blocks"), "1: 1\n");
}

#[test]
#[ignore = "pushes a very large input through the binary; .ci/run includes it"]
fn millions_of_puzzles_and_warnings() {
    let source = format!("yes '{BOARD}x0' | head -n 12000000");
    assert_eq!(last_line(&source, "puzzle"), "This puzzle has no final configuration.\n");
}

#[test]
#[ignore = "pushes a very large input through the binary; .ci/run includes it"]
fn one_long_line() {
    let spaces = long_line(" ");
    assert_eq!(last_line(&format!("{spaces}; echo 1 quit"), "blocks"), "0: 0\n");
    assert_eq!(last_line(&format!("{spaces}; echo; echo '{BOARD}0'"), "puzzle"), "T U V W X\n");
    let moves = format!("printf '{BOARD}'; {}; printf '0\\nZ\\n'", long_line("LR"));
    assert_eq!(last_line(&moves, "puzzle"), "T U V W X\n");
    assert_eq!(last_line(&moves, "validate puzzle"), "standard input: valid\n");
}

#[test]
fn a_tower_that_visits_every_position() {
    let source = "echo 10000; seq 0 9998 | awk '{ print \"pile\", $1, \"over\", $1 + 1 }'";
    let tower: Vec<String> = (0..10_000).rev().map(|block| block.to_string()).collect();
    assert_eq!(last_line(source, "blocks"), format!("9999: {}\n", tower.join(" ")));
}

#[test]
#[ignore = "pushes a very large input through the binary; .ci/run includes it"]
fn a_tower_that_is_sent_home_from_every_position() {
    let build = "for (b = 0; b < 600; b++) print \"move\", b, \"over\", p";
    let commands = format!(
        "for (p = 600; p < 10000; p += 2) {{ {build}; print \"move\", p + 1, \"onto\", p }}"
    );
    assert_eq!(
        last_line(&format!("echo 10000; awk 'BEGIN {{ {commands} }}'"), "blocks"),
        "9999:\n"
    );
}

#[test]
#[ignore = "pushes a very large input through the binary; .ci/run includes it"]
fn generate_and_trace_stream() {
    assert_eq!(last_line("true", "generate blocks --seed 1 --size 2000000"), "quit\n");
    assert_eq!(last_line("true", "generate puzzle --seed 1 --size 300000"), "Z\n");
    let path = scratch("generate-large").join("large.in");
    // The second call compares the whole file, and the third makes a backup.
    for seed in [1, 1, 2] {
        last_line(
            "true",
            &format!("generate blocks --seed {seed} --size 2000000 --output '{}'", path.display()),
        );
    }
    assert!(path.metadata().unwrap().len() > 16 << 20);
    let moves = format!("printf '{BOARD}'; yes LR | head -n 100000; echo 0");
    assert_has(&last_line(&moves, "trace puzzle"), "the final configuration");
}
