//! Draws the board after each move, several side by side.

use super::case::step;
use super::directions::find_move;
use crate::puzzle::board::{Board, BLANK, SIDE};
use crate::puzzle::moves::MoveReader;
use crate::puzzle::parse::BoardReader;
use crate::puzzle::solve::NO_ANSWER;
use crate::read::{Input, Result};
use crate::tools::paint::{Colour, Paint};
use std::io::{self, Write};

const EDGE: &str = "+---------+";
const BOARDS_PER_STRIP: usize = 6;

pub fn trace(input: &mut Input, out: &mut dyn Write, paint: Paint) -> Result<()> {
    let mut boards = BoardReader::default();
    let mut count = 0u64;
    while let Some(board) = boards.next(input)? {
        count += 1;
        writeln!(out, "{}Puzzle #{count}:", if count > 1 { "\n" } else { "" })?;
        let mut strip = Strip { out, paint, pictures: Vec::new() };
        let mut moves = MoveReader::default();
        let played = play(input, &mut moves, board, &mut strip);
        // The moves before an error are shown too.
        strip.flush()?;
        match played? {
            None => writeln!(out, "The last board is the final configuration.")?,
            Some(fault) => {
                writeln!(out, "{fault}")?;
                moves.skip_to_zero(input)?;
                write!(out, "{NO_ANSWER}")?;
            }
        }
        moves.finish_line(input)?;
    }
    Ok(())
}

/// Plays the moves up to the `0`. Stops at an illegal move, and returns its description.
fn play(
    input: &mut Input,
    moves: &mut MoveReader,
    board: &mut Board,
    strip: &mut Strip,
) -> Result<Option<String>> {
    strip.add("start", board, board, None)?;
    let mut count = 0u64;
    while let Some(letter) = moves.next_letter(input)? {
        count += 1;
        let Some(known) = find_move(letter) else {
            return Ok(Some(format!("Move {count} is not one of A, B, L and R.")));
        };
        let (before, name) = (board.clone(), char::from(letter));
        if !step(board, letter) {
            strip.add(&format!("{count} {name} WALL"), board, board, Some(Colour::Red))?;
            return Ok(Some(format!("Move {count}, {name}, hits the {} wall.", known.wall)));
        }
        // A long count leaves no room above the board for the direction.
        let direction = if count < 1000 { known.direction } else { "" };
        strip.add(&format!("{count} {name} {direction}"), &before, board, None)?;
    }
    Ok(None)
}

/// Collects drawn boards until there are enough to print side by side.
struct Strip<'a> {
    out: &'a mut dyn Write,
    paint: Paint,
    pictures: Vec<Vec<String>>,
}

impl Strip<'_> {
    fn add(
        &mut self,
        caption: &str,
        before: &Board,
        board: &Board,
        frame: Option<Colour>,
    ) -> io::Result<()> {
        let framed = |text: &str| self.paint.apply(frame, text);
        let cell = |(&now, &was): (&u8, &u8)| {
            let colour = (now != was && now != BLANK).then_some(Colour::Green);
            self.paint.apply(colour, &char::from(now).to_string())
        };
        let caption = format!("{caption:width$}", width = EDGE.len());
        let mut lines = vec![framed(&caption), framed(EDGE)];
        for row in 0..SIDE {
            let cells: Vec<String> =
                board.grid[row].iter().zip(&before.grid[row]).map(cell).collect();
            lines.push(framed("|") + &cells.join(" ") + &framed("|"));
        }
        lines.push(framed(EDGE));
        self.pictures.push(lines);
        if self.pictures.len() == BOARDS_PER_STRIP {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        for line in 0..self.pictures.first().map_or(0, Vec::len) {
            let parts: Vec<&str> = self.pictures.iter().map(|lines| &lines[line][..]).collect();
            writeln!(self.out, "{}", parts.join("  ").trim_end())?;
        }
        self.pictures.clear();
        Ok(())
    }
}
