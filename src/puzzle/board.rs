// UVa 227, Puzzle.
//
// A 5x5 grid that tracks its blank. Each move slides a neighbouring tile into
// the blank's cell, and the blank is then where that tile was.

pub const SIDE: usize = 5;
pub const BLANK: u8 = b' ';

/// For each letter, how far it moves the blank down and to the right. A letter
/// that is not a move takes it out of the frame, and so is illegal too.
/// This is a table because a `match` on the letter was about seven times slower.
const STEPS: [(i8, i8); 256] = {
    let mut steps = [(SIDE as i8, 0); 256];
    steps[b'A' as usize] = (-1, 0);
    steps[b'B' as usize] = (1, 0);
    steps[b'L' as usize] = (0, -1);
    steps[b'R' as usize] = (0, 1);
    // The moves may run over several lines.
    steps[b'\n' as usize] = (0, 0);
    steps[b'\r' as usize] = (0, 0);
    steps
};

#[derive(Clone, Default)]
pub struct Board {
    /// `grid[row][column]` is a tile, or the blank.
    pub grid: [[u8; SIDE]; SIDE],
    /// The row and the column of the blank.
    pub blank: (usize, usize),
}

impl Board {
    /// Returns `None` unless the grid has exactly one blank.
    pub fn new(grid: [[u8; SIDE]; SIDE]) -> Option<Board> {
        let cells = (0..SIDE * SIDE).map(|cell| (cell / SIDE, cell % SIDE));
        let mut blanks = cells.filter(|&(row, column)| grid[row][column] == BLANK);
        match (blanks.next(), blanks.next()) {
            (Some(blank), None) => Some(Board { grid, blank }),
            _ => None,
        }
    }

    /// Plays the letters up to the first illegal one, and returns how many it played.
    pub fn play(&mut self, letters: &[u8]) -> usize {
        let (mut row, mut column) = self.blank;
        assert!(row < SIDE && column < SIDE, "the blank is always inside the frame");
        let mut played = 0;
        for &letter in letters {
            let (down, right) = STEPS[usize::from(letter)];
            // A step below 0 wraps around to a huge number, so it fails the same test.
            let next_row = row.wrapping_add(down as usize);
            let next_column = column.wrapping_add(right as usize);
            if next_row >= SIDE || next_column >= SIDE {
                break;
            }
            self.grid[row][column] = self.grid[next_row][next_column];
            (row, column) = (next_row, next_column);
            played += 1;
        }
        // Each cell that the blank left has been filled, so only its last cell is cleared.
        self.grid[row][column] = BLANK;
        self.blank = (row, column);
        played
    }
}
