//! The corners that random inputs miss, each named for what it tests.

use super::captions::MOVES;
use super::case::{to_input, Puzzle, CENTRE, LINE_LIMIT};
use super::generate::{random, random_puzzle};
use crate::puzzle::board::SIDE;
use crate::support::rng::Rng;

const EDGES: [(&str, usize); 8] = [
    ("top-left", 0),
    ("top", 2),
    ("top-right", 4),
    ("left", 10),
    ("right", 14),
    ("bottom-left", 20),
    ("bottom", 22),
    ("bottom-right", 24),
];

pub fn all() -> Vec<(String, String)> {
    let mut cases = Vec::new();
    let mut add =
        |name: &str, puzzles: &[Puzzle]| cases.push((name.to_string(), to_input(puzzles)));
    let centred = |moves: &str| Puzzle::alphabet(CENTRE, moves.as_bytes()).wrapped(LINE_LIMIT);

    add("no-moves", &[centred("")]);
    for it in MOVES {
        add(&format!("one-move-{}", it.direction), &[Puzzle::alphabet(CENTRE, &[it.letter])]);
    }
    add("blank-ends-in-last-column", &[centred("RR")]);
    add("around-the-frame", &[centred("AALLBBBBRRRRAAAA")]);
    add("zero-on-its-own-line", &[centred("AL\n")]);
    add("moves-on-several-lines", &[centred("A\nL\nB")]);
    add("two-puzzles", &[centred("AALB"), centred("R")]);
    add("four-walls", &["AAA", "BBB", "LLL", "RRR"].map(centred));
    for (name, blank) in EDGES {
        let each_move = MOVES.map(|it| Puzzle::alphabet(blank, &[it.letter]));
        let still = [Puzzle::alphabet(blank, b"")];
        add(&format!("blank-at-{name}"), &[&still[..], &each_move, &still].concat());
    }
    for (name, moves) in [("legal-move", "AAAB"), ("line", "BBBA\nLR"), ("lines", "LLLR\nAB\nRL\n")]
    {
        add(&format!("{name}-after-illegal"), &[centred(moves), centred("R")]);
    }
    add(
        "twelve-puzzles",
        &["A", "AAA", "LB"].repeat(4).into_iter().map(centred).collect::<Vec<_>>(),
    );
    for laps in [14, 20, 120] {
        add(&format!("{}-moves", 6 * laps), &[centred(&"ARBBLA".repeat(laps)), centred("B")]);
    }
    let with_z = |cell: usize| {
        let mut puzzle = centred("LLAARRRRBBBB");
        puzzle.cells[cell] = b'Z';
        puzzle
    };
    let cells = (0..SIDE * SIDE).filter(|&cell| cell % SIDE > 0 && cell != CENTRE);
    add("z-tile", &cells.map(with_z).collect::<Vec<_>>());
    let rng = &mut Rng::new(1);
    add("random-with-z-tiles", &[(); 40].map(|()| random_puzzle(rng)));
    cases.push(("random".into(), random(rng, 40)));
    cases
}
