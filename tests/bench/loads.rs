//! The benchmark's inputs: legal for the judge, and made from a seed.

use crate::rng::Rng;

pub struct Load {
    pub problem: &'static str,
    pub unit: &'static str,
    /// The larger of the two sizes, in units.
    pub size: usize,
    pub make: fn(&mut Rng, usize) -> Vec<u8>,
}

pub const LOADS: [Load; 3] = [
    Load { problem: "blocks", unit: "commands", size: 2_000_000, make: commands },
    Load { problem: "puzzle", unit: "puzzles", size: 500_000, make: short_puzzles },
    Load { problem: "puzzle", unit: "moves", size: 36_000_000, make: long_puzzles },
];

/// Uniform commands on 24 blocks.
fn commands(rng: &mut Rng, count: usize) -> Vec<u8> {
    let mut text = String::from("24\n");
    for _ in 0..count {
        let (verb, place) = (rng.pick(&["move", "pile"]), rng.pick(&["onto", "over"]));
        text += &format!("{verb} {} {place} {}\n", rng.below(24), rng.below(24));
    }
    (text + "quit\n").into()
}

fn short_puzzles(rng: &mut Rng, count: usize) -> Vec<u8> {
    puzzles(rng, count, |rng| 1 + rng.below(60))
}

fn long_puzzles(rng: &mut Rng, moves: usize) -> Vec<u8> {
    puzzles(rng, moves / 900, |_| 900)
}

/// Each blank walks at random and stays inside the frame.
fn puzzles(rng: &mut Rng, count: usize, length: fn(&mut Rng) -> usize) -> Vec<u8> {
    let mut text = Vec::new();
    for _ in 0..count {
        let mut cells = *b"ABCDEFGHIJKLMNOPQRSTUVWX ";
        rng.shuffle(&mut cells);
        let blank = cells.iter().position(|&cell| cell == b' ').unwrap();
        let (mut row, mut column) = (blank / 5, blank % 5);
        let (mut moves, length) = (Vec::new(), length(rng));
        while moves.len() < length {
            let letter = rng.pick(b"ABLR");
            match letter {
                b'A' if row > 0 => row -= 1,
                b'B' if row < 4 => row += 1,
                b'L' if column > 0 => column -= 1,
                b'R' if column < 4 => column += 1,
                _ => continue,
            }
            moves.push(letter);
        }
        moves.push(b'0');
        for line in cells.chunks(5).chain(moves.chunks(70)) {
            text.extend(line.iter().chain(b"\n"));
        }
    }
    text.extend(b"Z\n");
    text
}
