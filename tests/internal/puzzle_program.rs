//! An ordinary solution to the puzzle problem that makes mistakes on request.

use super::fake_process::{Process, Stop};
use super::planted::Mistakes;

const END_OF_INPUT: &str = "EOFError: EOF when reading a line";

#[derive(Default)]
struct Board {
    grid: [[u8; 5]; 5],
    blank: (usize, usize),
    has_illegal_move: bool,
    /// The number of moves that followed the first illegal one.
    unplayed_moves: usize,
}

impl Board {
    /// Returns false at the end of the input.
    fn read(&mut self, mistakes: Mistakes, process: &mut Process) -> Result<bool, Stop> {
        let has = |name| mistakes.has(name);
        if has("skips-leading-space") || has("skips-after-zero") && process.position > 0 {
            process.skip_spaces();
        }
        if has("reads-25-characters") {
            let cells = [[(); 5]; 5].map(|row| row.map(|()| process.byte().unwrap_or(0)));
            let blank = cells.concat().iter().position(|&cell| cell == b' ').unwrap_or(0);
            (self.grid, self.blank) = (cells, (blank / 5, blank % 5));
            return Ok(cells[4][4] != 0);
        }
        for row in 0..5 {
            if row == 4 && has("takes-the-boards-line-end") {
                self.grid[row] = [(); 5].map(|()| process.byte().unwrap_or(0));
                break;
            }
            let line = match process.line() {
                Some(line) => line,
                None if has("no-closing-z") => return Err(Stop::Hang),
                None if has("reads-past-z") => return Err(process.raise(END_OF_INPUT)),
                None if has("throws-in-a-board") => return Err(process.raise(END_OF_INPUT)),
                None if has("leaves-the-line-end") && row > 0 => String::new(),
                None if has("reads-a-short-board") && row > 0 => String::new(),
                None => return Ok(false),
            };
            let misses_z = has("no-closing-z") || has("reads-past-z") || has("prints-for-z");
            if row == 0 && line == "Z" && !misses_z || has("z-tile-ends") && line.contains('Z') {
                return Ok(false);
            }
            if row == 0 && line == "Z" && has("prints-for-z") {
                process.stdout += "Puzzle #0:\n";
            }
            let line = match line.split_once(' ') {
                Some((word, _)) if has("reads-words") => format!("{word:?<5}"),
                _ if has("trims-rows") => line.trim_end().into(),
                _ => line,
            };
            self.grid[row] =
                std::array::from_fn(|column| *line.as_bytes().get(column).unwrap_or(&0));
            let is_blank = |tile: char| {
                tile == ' '
                    || has("y-is-the-blank") && tile == 'Y'
                    || has("x-is-the-blank") && tile == 'X'
            };
            self.blank = line.rfind(is_blank).map_or(self.blank, |column| (row, column.min(4)));
        }
        Ok(true)
    }

    fn slide(&mut self, mistakes: Mistakes, letter: u8) -> bool {
        let has = |name| mistakes.has(name);
        let (row, column) = self.blank;
        let (up, down) = if has("up-for-down") { (b'B', b'A') } else { (b'A', b'B') };
        let next = match letter {
            b'R' if column == 4 && has("no-right-wall") => return true,
            b'L' if column == 1 && has("left-wall-too-near") => return false,
            b'L' if (row, column) == (2, 2) && has("one-bad-cell") => return false,
            b'B' if has("down-does-nothing") && row < 4 => return true,
            b'L' if column > 0 => (row, column - 1),
            b'R' if column < 4 => (row, column + 1),
            _ if letter == up && row > 0 => (row - 1, column),
            _ if letter == down && row < 4 => (row + 1, column),
            _ => return has("no-walls"),
        };
        self.grid[row][column] = self.grid[next.0][next.1];
        if !has("keeps-the-tile") {
            self.grid[next.0][next.1] = if has("nul-blank") { 0 } else { b' ' };
        }
        self.blank = next;
        true
    }

    fn play(&mut self, mistakes: Mistakes, process: &mut Process) {
        let has = |name| mistakes.has(name);
        let (mut count, mut width) = (0, 0);
        self.unplayed_moves = 0;
        self.has_illegal_move &= has("keeps-the-flag");
        self.has_illegal_move |=
            has("takes-the-boards-line-end") && process.input.get(process.position) == Some(&b'\n');
        if has("moves-as-a-word") {
            let mut moves = String::new();
            while let Some(word) = (!moves.contains('0')).then(|| process.word()).flatten() {
                moves += &word;
            }
            // Reading a word leaves the whitespace after it unread.
            process.position -= usize::from(
                !moves.is_empty() && process.input[process.position - 1].is_ascii_whitespace(),
            );
            let mut letters = moves.bytes().take_while(|&letter| letter != b'0');
            self.has_illegal_move = !letters.all(|letter| self.slide(mistakes, letter));
            return;
        }
        while let Some(letter) = process.byte().filter(|&letter| letter != b'0') {
            width = if letter == b'\n' { 0 } else { width + 1 };
            if letter == b'\n' && has("one-line") {
                return;
            }
            if letter == b'\n' && !has("line-end-is-a-move")
                || has("short-lines") && width > mistakes.size()
                || has("few-moves") && count >= mistakes.size()
            {
                continue;
            }
            count += 1;
            self.unplayed_moves += usize::from(self.has_illegal_move);
            self.has_illegal_move &= !has("last-move-decides");
            self.has_illegal_move |= !self.slide(mistakes, letter);
            if self.has_illegal_move && has("stops-at-illegal") {
                return drop(process.line());
            }
            if self.has_illegal_move && has("skips-one-after-illegal") {
                process.byte();
                return;
            }
            if self.has_illegal_move && has("leaves-the-zero") {
                return;
            }
        }
        self.has_illegal_move |= has("needs-a-move") && count == 0;
        let line_ends = usize::from(!has("leaves-the-line-end") && !has("reads-25-characters"))
            + usize::from(has("reads-too-much"));
        process.position = process.input.len().min(process.position + line_ends);
    }

    fn text(&mut self, mistakes: Mistakes, number: usize) -> String {
        let has = |name| mistakes.has(name);
        let is_spaced = number > 1 && !has("no-empty-line") && !has("empty-line-after");
        let mut text = String::from(if is_spaced { "\n" } else { "" });
        text += &match () {
            _ if has("no-heading") => String::new(),
            _ if has("no-colon") => format!("Puzzle #{number}\n"),
            _ if has("lower-case") => format!("puzzle #{number}: \n"),
            _ if has("one-digit") => format!("Puzzle #{}:\n", number % 10),
            _ => format!("Puzzle #{number}:\n"),
        };
        if has("debug-line") {
            text += "this is the final board\n";
        }
        if self.has_illegal_move {
            text += "This puzzle has no final configuration";
            text += if has("no-full-stop") { "\n" } else { ".\n" };
        }
        let separator = match () {
            _ if has("unspaced") => "",
            _ if has("commas") => ",",
            _ => " ",
        };
        for row in self.grid.iter_mut().filter(|_| !self.has_illegal_move || has("board-too")) {
            if has("blank-shifted") && row[2] == b' ' {
                row.swap(2, 3);
            }
            let line = row.map(|tile| char::from(tile).to_string()).join(separator);
            text += if has("trimmed") { line.trim_end() } else { &line };
            text += "\n";
        }
        text + if has("empty-line-after") { "\n" } else { "" }
    }
}

/// Imitates a program that goes on moving the blank after an illegal move, and so writes
/// outside its grid. Distances are from the centre, so a distance of 3 is just outside the frame.
fn crashes_outside_the_frame(mistakes: Mistakes, start: (usize, usize), moves: &[u8]) -> bool {
    const FAR: u32 = 12;
    let (mut down, mut right) = (start.0 as i32 - 2, start.1 as i32 - 2);
    let (mut distance, mut farthest) = (0, 0);
    for letter in moves {
        match letter {
            b'A' => down -= 1,
            b'B' => down += 1,
            b'L' => right -= 1,
            b'R' => right += 1,
            _ => {}
        }
        distance = down.unsigned_abs().max(right.unsigned_abs());
        farthest = farthest.max(distance);
    }
    mistakes.has("crashes-if-it-ends-far-outside") && distance >= FAR
        || mistakes.has("crashes-on-the-way-back") && farthest >= FAR && distance < farthest
        || mistakes.has("crashes-two-cells-outside") && farthest >= 4
        || mistakes.has("crashes-on-one-step-back") && farthest == 3 && distance < farthest
}

pub fn solve(mistakes: Mistakes, process: &mut Process) -> Result<(), Stop> {
    let has = |name| mistakes.has(name);
    let mut board = Board::default();
    if has("built-in-board") || has("reads-only-moves") {
        (board.grid, board.blank) =
            ([*b"TRGSJ", *b"XDOKI", *b"M VLN", *b"WPABE", *b"UQHCF"], (2, 1));
        while let Some(letter) = has("reads-only-moves").then(|| process.byte()).flatten() {
            board.slide(mistakes, letter);
        }
        process.stdout += &board.text(mistakes, 1);
        return Ok(());
    }
    let mut number = 0;
    while board.read(mistakes, process)? {
        let (start_of_moves, first_blank) = (process.position, board.blank);
        board.play(mistakes, process);
        let moves = &process.input[start_of_moves..process.position];
        number += 1;
        let text = board.text(mistakes, number);
        match () {
            _ if has("few-puzzles") && number > mistakes.size() => return Err(Stop::Abort),
            _ if crashes_outside_the_frame(mistakes, first_blank, moves) => {
                return Err(Stop::Abort)
            }
            _ if has("keeps-few-unplayed-moves") && board.unplayed_moves > mistakes.size() => {
                return Err(Stop::Abort)
            }
            _ if has("waits-for-the-0") && board.has_illegal_move => return Err(Stop::Hang),
            _ if has("waits-for-the-letter-o") => return Err(Stop::Hang),
            _ if has("floods") && board.has_illegal_move => return Err(Stop::Flood(text)),
            _ if has("only-one-puzzle") && number > 1 => break,
            _ if has("heading-last") => process.stdout.extend(text.split_inclusive('\n').rev()),
            _ if has("writes-a-file") => {}
            _ => process.stdout += &text,
        }
    }
    Ok(())
}
