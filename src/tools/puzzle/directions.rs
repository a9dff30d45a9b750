//! The four moves, and the words that describe each one.

#[derive(Clone, Copy)]
pub struct Move {
    pub letter: u8,
    /// The letter of the move that undoes this one.
    pub opposite: u8,
    pub direction: &'static str,
    /// The side of the frame that the move can run into.
    pub wall: &'static str,
}

pub const MOVES: [Move; 4] = [
    Move { letter: b'A', opposite: b'B', direction: "up", wall: "top" },
    Move { letter: b'B', opposite: b'A', direction: "down", wall: "bottom" },
    Move { letter: b'L', opposite: b'R', direction: "left", wall: "left" },
    Move { letter: b'R', opposite: b'L', direction: "right", wall: "right" },
];

pub fn find_move(letter: u8) -> Option<Move> {
    MOVES.into_iter().find(|known| known.letter == letter)
}
