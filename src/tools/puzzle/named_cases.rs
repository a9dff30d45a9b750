//! The edge cases that random inputs rarely reach. Each is named for what it tests.
//!
//! Users keep these as files, so the input of a name must not change.

use super::case::{to_input, Puzzle, CENTRE, LINE_LIMIT};
use super::directions::MOVES;
use super::generate::{common_puzzle, random_puzzle, rarity};
use crate::puzzle::board::SIDE;
use crate::tools::interface::Rarity;
use crate::tools::rng::Rng;

const STATEMENT: &str = include_str!("../../../samples/puzzle/statement.in");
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
    for one_move in MOVES {
        add(
            &format!("one-move-{}", one_move.direction),
            &[Puzzle::alphabet(CENTRE, &[one_move.letter])],
        );
    }
    add("blank-ends-in-last-column", &[centred("RR")]);
    add("around-the-frame", &[centred("AALLBBBBRRRRAAAA")]);
    add("zero-on-its-own-line", &[centred("AL\n")]);
    add("moves-on-several-lines", &[centred("A\nL\nB")]);
    add("two-puzzles", &[centred("AALB"), centred("R")]);
    add("four-walls", &["AAA", "BBB", "LLL", "RRR"].map(centred));
    for (name, blank) in EDGES {
        let each_move = MOVES.map(|one_move| Puzzle::alphabet(blank, &[one_move.letter]));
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
    add("random", &[(); 40].map(|()| common_puzzle(rng)));
    cases.push(("statement".into(), STATEMENT.into()));
    // This comes last, so that a failure on any other ordinary case is reported first.
    cases.push(("far-outside-the-frame".into(), far_outside_the_frame()));
    for (name, input) in &mut cases {
        if let Rarity::Rare(_) = rarity(input.as_bytes()) {
            name.insert_str(0, "rare-");
        }
    }
    cases
}

/// A program may notice an illegal move, and still go on moving the blank. Each direction has
/// two puzzles: the way back crashes some such programs, but undoes the damage in others.
fn far_outside_the_frame() -> String {
    let mut puzzles = Vec::new();
    for (away, back) in [("A", "B"), ("B", "A"), ("L", "R"), ("R", "L")] {
        for moves in [away.repeat(60), away.repeat(30) + &back.repeat(30)] {
            puzzles.push(Puzzle::alphabet(CENTRE, moves.as_bytes()));
        }
    }
    to_input(&puzzles)
}
