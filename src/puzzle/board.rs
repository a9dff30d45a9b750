//! The 5x5 grid and the rule that moves its blank.
//!
//! The grid is stored as it is typed: five rows, each followed by a line end.
//! With more line ends above and below, they form a wall around the tiles. A
//! move is then one addition, looked up by its letter, and one test for a wall.

pub const SIDE: usize = 5;
pub const BLANK: u8 = b' ';
const WALL: u8 = b'\n';
const STRIDE: usize = SIDE + 1;
/// The length of five rows with their line ends.
pub const TEXT_SIZE: usize = SIDE * STRIDE;

/// What each byte adds to the blank's index, modulo 256. A space or a line end
/// stays put, and any other byte that is no move jumps far into the wall.
const STEPS: [u8; 256] = {
    let mut steps = [128; 256];
    steps[b'A' as usize] = (STRIDE as u8).wrapping_neg();
    steps[b'B' as usize] = STRIDE as u8;
    steps[b'L' as usize] = 1u8.wrapping_neg();
    steps[b'R' as usize] = 1;
    steps[b' ' as usize] = 0;
    steps[b'\n' as usize] = 0;
    steps
};

#[derive(Clone)]
pub struct Board {
    /// One cell for every `u8`, so no index can be out of bounds.
    cells: [u8; 256],
    blank: u8,
}

impl Default for Board {
    fn default() -> Board {
        Board { cells: [WALL; 256], blank: 0 }
    }
}

impl Board {
    /// Takes five rows, each with its line end, and the index of their one blank.
    pub fn load(&mut self, text: &[u8], blank: usize) {
        self.cells[..TEXT_SIZE].copy_from_slice(text);
        self.blank = blank as u8;
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[row * STRIDE..][..SIDE]
    }

    /// Makes one move. Returns false, and changes nothing, if it is illegal.
    pub fn step(&mut self, letter: u8) -> bool {
        self.run(&[letter]) == 1
    }

    /// Makes moves up to the first byte that is not a legal one, and returns
    /// how many bytes that took.
    #[inline(always)]
    pub fn run(&mut self, letters: &[u8]) -> usize {
        let mut blank = self.blank;
        let mut made = 0;
        let mut slide = |&letter: &u8| {
            let next = blank.wrapping_add(STEPS[usize::from(letter)]);
            let tile = self.cells[usize::from(next)];
            if tile != WALL {
                self.cells[usize::from(blank)] = tile;
                blank = next;
                made += 1;
            }
            tile != WALL
        };
        // Groups of eight need only one test for the end of the letters.
        let mut groups = letters.chunks_exact(8);
        if groups.all(|group| group.iter().all(&mut slide)) {
            groups.remainder().iter().all(slide);
        }
        // Every cell that the blank passed was refilled, so only the last needs it.
        self.cells[usize::from(blank)] = BLANK;
        self.blank = blank;
        made
    }
}
