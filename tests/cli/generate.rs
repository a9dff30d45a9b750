//! Generated inputs are legal, lively and fixed by their seed.

use crate::support::*;
use std::fs;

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

#[test]
fn the_samples_include_the_suite_which_is_all_legal() {
    for problem in problems() {
        let advice =
            format!("delete it, then run: judge generate {problem} --suite samples/{problem}");
        for Sample { name, input, answer } in suite(&problem) {
            assert_judge_like(&problem, &input);
            for (ending, text) in [("in", input), ("out", answer)] {
                let path = format!("samples/{problem}/{name}.{ending}");
                let stored = fs::read_to_string(&path).ok();
                assert!(stored == Some(text), "{path} is missing or changed; {advice}");
            }
        }
    }
}

#[test]
fn only_a_case_named_rare_has_a_z_tile_or_many_moves() {
    for Sample { name, input, .. } in suite("puzzle") {
        let puzzles = || input.trim_end_matches("Z\n").split_terminator("0\n");
        let is_rare = puzzles().any(|it| it.contains('Z') || it.replace('\n', "").len() >= 25 + 90);
        assert_eq!(name.starts_with("rare-"), is_rare, "{name}");
    }
}

#[test]
fn a_suite_overwrites_nothing() {
    let folder = scratch("suite-in-the-way");
    fs::write(folder.join("statement.out"), "mine").unwrap();
    let ran = judge_in(&folder, "generate blocks --suite .");
    assert_eq!((ran.status, folder.read_dir().unwrap().count()), (Some(2), 1));
    assert_has(&ran.err, "statement.out: it exists with other content");
    fs::write(folder.join("statement.out"), statement("blocks").answer).unwrap();
    judge_in(&folder, "generate blocks --suite .").clean();
    judge_in(&folder, "generate blocks --suite new/tests").clean();
}

#[test]
fn output_goes_to_a_file_when_asked() {
    let folder = scratch("output");
    for (args, file, same_as) in [
        ("generate puzzle --seed 2", "a.in", "generate puzzle --seed 2"),
        ("export blocks", "a.rs", "export blocks --lang rust"),
        ("export blocks", "a.cpp", "export blocks --lang c"),
        ("export blocks", "a.CXX", "export blocks --lang c"),
        ("export blocks --lang rust", "a.c", "export blocks --lang rust"),
        ("export blocks --lang c", "a.java", "export blocks --lang c"),
    ] {
        assert_eq!(judge_in(&folder, &format!("{args} --output {file}")).clean(), "");
        assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), judge(same_as, "").clean());
    }
}
