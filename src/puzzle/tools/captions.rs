//! The four moves as a type, and their words.

#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub letter: u8,
    pub direction: &'static str,
    /// The side of the frame that the move can run into.
    pub wall: &'static str,
    /// The practice board's name for that side.
    pub edge: &'static str,
}

pub const MOVES: [Move; 4] = [
    Move { letter: b'A', direction: "up", wall: "top", edge: "top" },
    Move { letter: b'B', direction: "down", wall: "bottom", edge: "bottom" },
    Move { letter: b'L', direction: "left", wall: "left", edge: "leftmost" },
    Move { letter: b'R', direction: "right", wall: "right", edge: "rightmost" },
];

pub fn find_move(letter: u8) -> Option<Move> {
    MOVES.into_iter().find(|known| known.letter == letter)
}
