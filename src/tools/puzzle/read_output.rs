//! Reads a program's output as headings and boards, and says what is wrong with it.

use super::case::Puzzle;
use super::directions::MOVES;
use crate::puzzle::board::{BLANK, SIDE};
use crate::puzzle::solve::NO_ANSWER;
use crate::tools::clue::{cause, wrong_line, Clue, Evidence, Progress};
use crate::tools::text::{lines_with_text, same_letters};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Heading,
    Row,
    /// The line that says that there is no final configuration.
    Refusal,
}

/// What the output shows by itself.
pub enum Reading {
    /// A line is printed in the wrong form or place, so no move is to blame.
    PrintingFault(Clue),
    /// A board is printed for the puzzle with this number, which has an illegal move.
    BoardForIllegalMove(usize),
    /// The puzzle with this number is refused, though all its moves are legal.
    WronglyRefused(usize),
    /// The printed board lacks a tile or the blank, or has one too many.
    DamagedBoard(Clue),
    /// The output ends before the puzzle with this number is fully answered.
    EndsEarly(usize),
    Other(Option<Clue>),
}

impl Reading {
    pub fn clue(&self) -> Option<Clue> {
        match self {
            Reading::PrintingFault(clue) | Reading::DamagedBoard(clue) => Some(clue.clone()),
            Reading::BoardForIllegalMove(number) => Some(cause(format!(
                "it prints a board for puzzle {number}, which has an illegal move."
            ))),
            Reading::WronglyRefused(number) => {
                Some(cause(format!("it refuses puzzle {number}, whose moves are all legal.")))
            }
            Reading::EndsEarly(number) => {
                Some(cause(format!("the output ends before puzzle {number} is fully answered.")))
            }
            Reading::Other(clue) => clue.clone(),
        }
    }
}

/// Returns the kind of answer line that a line has the form of.
pub fn kind_of(line: &str) -> Option<Kind> {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let letters = words.concat();
    let lower_case = letters.to_ascii_lowercase();
    let number = lower_case.strip_prefix("puzzle#").and_then(|rest| rest.strip_suffix(':'));
    let is_spaced =
        words.iter().all(|word| word.chars().count() == 1) && letters.contains(char::is_alphabetic);
    let is_unspaced = letters.bytes().all(|byte| byte.is_ascii_uppercase());
    if number.is_some_and(|number| number.parse::<i64>().is_ok()) {
        Some(Kind::Heading)
    } else if same_letters(line, NO_ANSWER) {
        Some(Kind::Refusal)
    } else {
        let has_width_of_row = (SIDE - 1..=SIDE).contains(&letters.chars().count());
        (has_width_of_row && (is_spaced || is_unspaced)).then_some(Kind::Row)
    }
}

/// Goes by the first line that differs in more than its format.
pub fn read_output(evidence: &Evidence, puzzles: &[Puzzle]) -> Reading {
    let Some(mismatch) = evidence.mismatch() else {
        return first_misplaced_blank(evidence, puzzles);
    };
    let Some(right) = mismatch.expected else { return Reading::Other(None) };
    let earlier: Vec<&str> = lines_with_text(evidence.expected).take(mismatch.index + 1).collect();
    let is_heading = |line: &&str| kind_of(line) == Some(Kind::Heading);
    let number = earlier.iter().copied().filter(is_heading).count();
    let is_finished = evidence.progress == Progress::Finished;
    // What an unfinished run printed in place of a line is reported for every problem alike.
    if !is_finished && evidence.substitute.is_some() {
        return Reading::Other(None);
    }
    let follows_refusal =
        earlier.iter().nth_back(1).is_some_and(|line| kind_of(line) == Some(Kind::Refusal));
    let printed = mismatch.printed.unwrap_or_default();

    // An answer's row may hold tiles that `kind_of` does not know.
    match (kind_of(right).unwrap_or(Kind::Row), kind_of(printed), evidence.substitute) {
        (Kind::Heading, Some(Kind::Heading), _) => {
            Reading::PrintingFault(wrong_line(printed, right))
        }
        (Kind::Heading, _, Some(line)) if number == 1 => {
            Reading::PrintingFault(wrong_line(line, right))
        }
        (Kind::Heading, Some(_), None) if number == 1 => {
            let comes_later = evidence.content.lines().any(|line| same_letters(line, right));
            let missing = cause(format!("the heading \"{right}\" is missing."));
            Reading::PrintingFault(if comes_later { wrong_line(printed, right) } else { missing })
        }
        (Kind::Heading, Some(Kind::Row), None) if follows_refusal => {
            Reading::BoardForIllegalMove(number - 1)
        }
        (Kind::Refusal, Some(Kind::Row), _) => Reading::BoardForIllegalMove(number),
        (Kind::Refusal, _, Some(line)) if line.contains(char::is_lowercase) => {
            Reading::PrintingFault(wrong_line(line, right))
        }
        (Kind::Row, Some(Kind::Refusal), _) => Reading::WronglyRefused(number),
        (Kind::Row, _, Some(line))
            if same_letters(line.replace(|c: char| c.is_ascii_punctuation(), ""), right) =>
        {
            Reading::PrintingFault(wrong_line(line, right))
        }
        (_, _, Some(line)) => Reading::Other(Some(wrong_line(line, right))),
        (Kind::Row, Some(Kind::Row), _) => {
            let start = earlier.iter().rposition(is_heading).map_or(0, |heading| heading + 1);
            let rows: Vec<&str> =
                lines_with_text(evidence.content).skip(start).take(SIDE).collect();
            read_board(&rows, number, puzzles)
        }
        (_, Some(_), _) => Reading::Other(Some(wrong_line(printed, right))),
        _ if is_finished && mismatch.printed.is_none() && mismatch.index > 0 => {
            Reading::EndsEarly(number)
        }
        _ => Reading::Other(None),
    }
}

/// The blank is a tile, so two outputs that differ only in whitespace can still show
/// different boards. An output whose rows cannot be read is not blamed for that.
pub fn blank_is_misplaced(expected: &str, actual: &str) -> bool {
    let (expected, actual) = (blank_cells(expected), blank_cells(actual));
    expected.len() == actual.len() && expected != actual
}

fn first_misplaced_blank(evidence: &Evidence, puzzles: &[Puzzle]) -> Reading {
    if !blank_is_misplaced(evidence.expected, evidence.content) {
        return Reading::Other(None);
    }
    let [right, printed] =
        [evidence.expected, evidence.content].map(|text| Vec::from_iter(lines_with_text(text)));
    let headings = (0..right.len()).filter(|&at| kind_of(right[at]) == Some(Kind::Heading));
    for (number, heading) in (1..).zip(headings) {
        let [right, printed] = [&right, &printed]
            .map(|lines| lines.get(heading + 1..=heading + SIDE).unwrap_or_default());
        if puzzles[number - 1].first_illegal().is_none() && blank_cell(right) != blank_cell(printed)
        {
            return read_board(printed, number, puzzles);
        }
    }
    Reading::Other(None)
}

/// Compares five printed rows with the puzzle of this number, whose moves are all legal.
fn read_board(rows: &[&str], number: usize, puzzles: &[Puzzle]) -> Reading {
    let puzzle = &puzzles[number - 1];
    let Some(last) = puzzle.played() else { return Reading::Other(None) };
    if rows.len() < SIDE || rows.iter().any(|row| kind_of(row) != Some(Kind::Row)) {
        return Reading::Other(None);
    }
    let mut cells: Vec<u8> =
        rows.concat().bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let count = |cells: &[u8], tile: u8| cells.iter().filter(|&&cell| cell == tile).count();
    let lost = last
        .cells
        .iter()
        .find(|&&tile| tile != BLANK && count(&cells, tile) < count(&last.cells, tile));
    let extra = cells.iter().find(|&&tile| count(&cells, tile) > count(&last.cells, tile));
    let faults = [
        lost.map(|&tile| format!("lacks the tile {}", char::from(tile))),
        extra.map(|tile| format!("has an extra {}", tile.escape_ascii())),
        (cells.len() == SIDE * SIDE).then(|| "has no blank".into()),
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    let board = format!("the board printed for puzzle {number}");
    if !faults.is_empty() {
        return Reading::DamagedBoard(cause(format!("{board} {}.", faults.join(", and "))));
    }
    let Some((row, column)) = blank_cell(rows) else { return Reading::Other(None) };
    let is_in_order = last.cells.iter().filter(|&&cell| cell != BLANK).eq(&cells);
    cells.insert(row * SIDE + column, BLANK);
    let fault = describe_last_move(puzzle, &cells).map(|fault| format!("in {board}, {fault}."));
    let misplaced = || format!("{board} has its tiles in order, but the blank in the wrong cell.");
    Reading::Other(fault.or_else(|| is_in_order.then(misplaced)).map(cause))
}

/// Says what the last move did, if the printed cells are one step from the board before it.
fn describe_last_move(puzzle: &Puzzle, printed: &[u8]) -> Option<String> {
    let before = puzzle.without_last_move()?.played()?;
    if printed == before.cells {
        return Some("the last move had no effect".into());
    }
    let leads_there =
        |letter| before.with_moves(&[letter]).after(1).is_some_and(|after| after.cells == printed);
    let made = MOVES.into_iter().find(|one_move| leads_there(one_move.letter))?;
    Some(format!("the last move took the blank {}", made.direction))
}

/// Returns the row and the column of the blank in each board of an output.
fn blank_cells(output: &str) -> Vec<(usize, usize)> {
    let is_row = |line: &&str| (SIDE - 1..=SIDE).contains(&gaps_before_tiles(line).len());
    let rows: Vec<&str> = output.lines().filter(is_row).collect();
    rows.chunks_exact(SIDE).filter_map(blank_cell).collect()
}

fn blank_cell(rows: &[&str]) -> Option<(usize, usize)> {
    let board: Vec<Vec<usize>> = rows.iter().map(|row| gaps_before_tiles(row)).collect();
    let row = board.iter().position(|gaps| gaps.len() < SIDE)?;
    // A full row shows how this program spaces its tiles. The blank is where a gap is wider.
    let usual = board.iter().rfind(|gaps| gaps.len() == SIDE)?;
    let wider = board[row].iter().zip(usual).position(|(gap, usual)| gap > usual);
    Some((row, wider.unwrap_or(SIDE - 1)))
}

fn gaps_before_tiles(line: &str) -> Vec<usize> {
    let cells = line.trim_end().split_inclusive(|c: char| !c.is_whitespace());
    cells.map(|cell| cell.len() - 1).collect()
}
