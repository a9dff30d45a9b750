//! Generated inputs are legal, lively and fixed by their seed.

use crate::support::*;

fn generate(problem: &str, seed: u64, size: usize) -> String {
    judge(&format!("generate {problem} --seed {seed} --size {size}"), "").clean()
}

/// Checks the statement's rules, and the narrower ones that accepted solutions rely on.
pub fn assert_judge_like(problem: &str, input: &str) {
    judge(&format!("validate {problem}"), input).clean();
    for line in input.lines() {
        assert!(line.len() <= 70 && (line == "Z" || !line.starts_with('Z')), "{input}");
    }
}

#[test]
fn inputs_are_legal_and_of_the_size_asked() {
    for seed in 0..60 {
        let size = seed as usize;
        let [blocks, puzzle] = ["blocks", "puzzle"].map(|problem| generate(problem, seed, size));
        assert_eq!((blocks.lines().count() - 2, puzzle.matches('0').count()), (size, size));
        assert_judge_like("blocks", &blocks);
        assert_judge_like("puzzle", &puzzle);
    }
}

#[test]
fn most_commands_act_and_most_puzzles_finish() {
    for seed in 0..20 {
        let ignored =
            judge("trace blocks", generate("blocks", seed, 500)).clean().matches("Ignored").count();
        let refused =
            judge("puzzle", generate("puzzle", seed, 500)).clean().matches("no final").count();
        assert!((1..150).contains(&ignored) && (1..150).contains(&refused), "{ignored}, {refused}");
    }
}

/// Users keep seeds. If this fails, the generator must change back.
#[test]
fn a_seed_always_gives_the_same_bytes() {
    let checksum = |problem| {
        let all: String = (0..20).map(|seed| generate(problem, seed, 300)).collect();
        all.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(
        [checksum("blocks"), checksum("puzzle")],
        [4644875541648859911, 13327797729607195366]
    );
}

#[test]
fn a_chosen_seed_is_reported() {
    for problem in problems() {
        let ran = judge(&format!("generate {problem}"), "");
        let seed = ran.err.strip_prefix("judge: seed ").unwrap();
        assert_eq!(judge(&format!("generate {problem} --seed {seed}"), "").clean(), ran.out);
    }
}

#[test]
fn the_default_sizes_are_20_commands_and_3_puzzles() {
    for (problem, size) in [("blocks", 20), ("puzzle", 3)] {
        let unsized_input = judge(&format!("generate {problem} --seed 5"), "").clean();
        assert_eq!(unsized_input, generate(problem, 5, size));
    }
}
