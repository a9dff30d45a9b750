//! The 5x5 grid and the rule that moves its blank.
//!
//! A board always has exactly one blank. Its rows are stored in order, each
//! followed by a wall cell, and every cell after them is wall too. A move is then
//! one addition, looked up by its letter, and one test for a wall.
//!
//! No wall is stored before the first row. An index wraps around at 256, as a `u8`
//! does, so a step off the top lands at 250 or more, in the wall after the last row.

pub const SIDE: usize = 5;
pub const BLANK: u8 = b' ';
const WALL: u8 = 0;
const STRIDE: usize = SIDE + 1;

/// What each byte adds to the blank's index, modulo 256. Whitespace stays put,
/// and any other byte that is no move jumps far into the wall.
const STEPS: [usize; 256] = {
    let mut steps = [128; 256];
    steps[b'A' as usize] = 256 - STRIDE;
    steps[b'B' as usize] = STRIDE;
    steps[b'L' as usize] = 256 - 1;
    steps[b'R' as usize] = 1;
    steps[b' ' as usize] = 0;
    steps[b'\t' as usize] = 0;
    steps[b'\n' as usize] = 0;
    steps[b'\r' as usize] = 0;
    steps
};

#[derive(Clone)]
pub struct Board {
    /// One cell for every `u8`, so no index can be out of bounds.
    cells: [u8; 256],
    blank: u8,
}

/// The letters in order, and then the blank.
impl Default for Board {
    fn default() -> Board {
        let mut cells = [WALL; 256];
        cells[..SIDE * STRIDE].copy_from_slice(b"ABCDE\0FGHIJ\0KLMNO\0PQRST\0UVWX \0");
        Board { cells, blank: (SIDE * STRIDE - 2) as u8 }
    }
}

impl Board {
    /// `None` unless the rows hold one blank and 24 printable tiles.
    pub fn new(rows: &[[u8; SIDE]; SIDE]) -> Option<Board> {
        let mut board = Board::default();
        board.load(rows.each_ref()).then_some(board)
    }

    /// Like `new`, but in place. Returns false, and changes nothing, if it fails.
    #[inline(always)]
    pub fn load(&mut self, rows: [&[u8; SIDE]; SIDE]) -> bool {
        let Some(blank) = only_blank(rows) else { return false };
        for (stored, row) in self.cells.chunks_exact_mut(STRIDE).zip(rows) {
            stored[..SIDE].copy_from_slice(row);
        }
        self.blank = blank;
        true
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
        let mut made = 0;
        let mut blank = usize::from(self.blank);
        for &letter in letters {
            let next = (blank + STEPS[usize::from(letter)]) % 256;
            let tile = self.cells[next];
            if tile == WALL {
                break;
            }
            self.cells[blank] = tile;
            blank = next;
            made += 1;
        }
        // Every cell that the blank passed was refilled, so only the last needs it.
        self.cells[blank] = BLANK;
        self.blank = blank as u8;
        made
    }
}

/// The index of the one cell that is no tile, if that is the blank. It can be
/// anywhere, so each row is checked as one number, with no branch on a cell.
#[inline(always)]
fn only_blank(rows: [&[u8; SIDE]; SIDE]) -> Option<u8> {
    let each = |byte| u64::from_le_bytes([byte, byte, byte, byte, byte, 0, 0, 0]);
    // A byte for each column, with a bit for each row that has no tile there.
    let mut others = 0;
    for (row, &&[a, b, c, d, e]) in rows.iter().enumerate() {
        let cells = u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]);
        // These set a byte's top bit if it is above `~` or below `!`.
        let (high, low) = (cells | (cells + each(0x7f - b'~')), !(cells + each(0x80 - b'!')));
        others |= ((high | low) & each(0x80)) >> (7 - row);
    }
    let bit = others.trailing_zeros() as usize;
    let (row, column) = (bit % 8, bit / 8);
    let is_only_blank = others.is_power_of_two() && rows[row][column] == BLANK;
    is_only_blank.then_some((row * STRIDE + column) as u8)
}
