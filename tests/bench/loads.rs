//! The benchmark's inputs, made from a seed.

use crate::rng::Rng;

pub struct Load {
    pub problem: &'static str,
    pub label: &'static str,
    /// Makes the load, or a tenth of it if given 1 in place of 10.
    pub make: fn(&mut Rng, usize) -> String,
}

const fn load(
    problem: &'static str,
    label: &'static str,
    make: fn(&mut Rng, usize) -> String,
) -> Load {
    Load { problem, label, make }
}

pub const LOADS: [Load; 14] = [
    load("blocks", "2M commands", commands),
    load("blocks", "the same, CRLF", |rng, tenths| commands(rng, tenths).replace('\n', "\r\n")),
    load("blocks", "the same, padded capitals", |rng, tenths| padded(&commands(rng, tenths))),
    load("blocks", "the same, 1000 blocks", |rng, tenths| world(rng, 1000, 200_000 * tenths)),
    load("blocks", "100k worlds", |rng, tenths| {
        (0..10_000 * tenths).map(|_| world(rng, 24, 20)).collect()
    }),
    load("blocks", "2M commands, UTF-8 no-break spaces", |rng, tenths| {
        commands(rng, tenths).replace(' ', "\u{a0}")
    }),
    load("puzzle", "500k puzzles", |rng, tenths| short(rng, tenths, true)),
    load("puzzle", "the same, CRLF", |rng, tenths| short(rng, tenths, true).replace('\n', "\r\n")),
    load("puzzle", "the same, padded", |rng, tenths| padded(&short(rng, tenths, true))),
    load("puzzle", "the same, trimmed rows", |rng, tenths| {
        short(rng, tenths, true).replace(" \n", "\n")
    }),
    load("puzzle", "the same, * for the blank", |rng, tenths| {
        short(rng, tenths, true).replace(' ', "*")
    }),
    load("puzzle", "the same, most illegal", |rng, tenths| short(rng, tenths, false)),
    load("puzzle", "36M moves", |rng, tenths| puzzles(rng, 4000 * tenths, |_| 900, true)),
    load("puzzle", "the same, all illegal", |rng, tenths| {
        puzzles(rng, 4000 * tenths, |_| 900, false)
    }),
];

/// Indented, with trailing spaces, and in upper case.
fn padded(text: &str) -> String {
    text.to_uppercase().lines().flat_map(|line| ["    ", line, " \n"]).collect()
}

fn commands(rng: &mut Rng, tenths: usize) -> String {
    world(rng, 24, 200_000 * tenths)
}

/// Its commands are uniform.
fn world(rng: &mut Rng, size: usize, commands: usize) -> String {
    let mut text = format!("{size}\n");
    for _ in 0..commands {
        let (verb, place) = (rng.pick(&["move", "pile"]), rng.pick(&["onto", "over"]));
        text += &format!("{verb} {} {place} {}\n", rng.below(size), rng.below(size));
    }
    text + "quit\n"
}

fn short(rng: &mut Rng, tenths: usize, careful: bool) -> String {
    puzzles(rng, 50_000 * tenths, |rng| 1 + rng.below(60), careful)
}

/// Each blank walks at random and stays inside the frame if `careful`.
fn puzzles(rng: &mut Rng, count: usize, length: fn(&mut Rng) -> usize, careful: bool) -> String {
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
                _ if careful => continue,
                _ => {}
            }
            moves.push(letter);
        }
        moves.push(b'0');
        for line in cells.chunks(5).chain(moves.chunks(70)) {
            text.extend(line.iter().chain(b"\n"));
        }
    }
    text.extend(b"Z\n");
    String::from_utf8(text).unwrap()
}
