//! Experiments that show how a program misreads its input.
//!
//! Most wrong solutions to this problem move the blank correctly, but lose their
//! place in the input: at a space, a line end or an illegal move.

use super::case::{replacing, to_input, with_each, Puzzle, CENTRE};
use super::directions::{find_move, MOVES};
use super::read_output::{kind_of, Kind, Reading};
use crate::puzzle::board::{BLANK, SIDE};
use crate::tools::clue::{cause, hint, Clue, Evidence, Progress};
use crate::tools::lab::{require, Lab};

/// A mistake in the rules shows within this many moves, and this many puzzles.
pub const FEW_MOVES: usize = 16;
pub const FEW_PUZZLES: usize = 3;

/// A failing input, and what its output shows.
pub struct Failing<'a> {
    pub puzzles: &'a [Puzzle],
    pub reading: &'a Reading,
}

const LINE_END_UNREAD: &str =
    "it may leave that line end unread, and take it for the start of the next board, \
     as getline does after cin >>, or nextLine after next.";

/// What to write after the first four rows, after the last row and after the `0`, how to
/// describe that change, and what it suggests if the program then passes.
const LINE_END_CHANGES: [([&str; 3], &str, &str); 4] = [
    (["\n", "\n", ""], "the line end after each 0 is taken out", LINE_END_UNREAD),
    (
        ["\n", "\n", "\n\n"],
        "an empty line is added after each 0",
        "it may read one character or one line too many after the moves.",
    ),
    (
        ["\n", "", "\n"],
        "the line end between each board and its moves is taken out",
        "it may leave that line end unread, and then take it for a move.",
    ),
    (
        ["", "", ""],
        "the line ends after the rows and after each 0 are taken out",
        "it may take a line end for a tile.",
    ),
];

/// Changes every tile but A, B, L and R, which a program that reads no board takes for moves.
pub fn built_in_board(
    puzzles: &[Puzzle],
    evidence: &Evidence,
    lab: &mut dyn Lab,
) -> Option<Vec<Clue>> {
    let has_rows = evidence.content.lines().any(|line| kind_of(line) == Some(Kind::Row));
    require(has_rows && evidence.progress == Progress::Finished)?;
    let with_other_tiles = |puzzle: &Puzzle| {
        let mut other = puzzle.clone();
        let can_change =
            |&at: &usize| puzzle.cells[at] != BLANK && find_move(puzzle.cells[at]).is_none();
        let cells: Vec<usize> = (0..SIDE * SIDE).filter(can_change).collect();
        cells.windows(2).for_each(|pair| other.cells.swap(pair[0], pair[1]));
        other
    };
    let other = with_each(puzzles, with_other_tiles);
    require(other != to_input(puzzles) && lab.output_for(&other)? == evidence.content)?;
    Some(vec![
        cause("it prints the same tiles for a different board with the same moves."),
        hint("its board may be written into the program, but it must read each board."),
    ])
}

/// The shrinker has tried the alphabet in place of each board, so a board that is still
/// something else has a tile that matters. So may one that is damaged or wrongly refused.
pub fn tile_that_matters(
    &Failing { puzzles, reading }: &Failing,
    lab: &mut dyn Lab,
) -> Option<Vec<Clue>> {
    let is_suspect = matches!(reading, Reading::DamagedBoard(_) | Reading::WronglyRefused(_));
    require(is_suspect && puzzles.len() == 1 || !puzzles.iter().all(Puzzle::is_alphabet))?;
    let mut tiles: Vec<u8> = puzzles.iter().flat_map(|puzzle| puzzle.cells.clone()).collect();
    tiles.sort_by_key(|&tile| (tile != b'Z', std::cmp::Reverse(tile)));
    tiles.dedup();
    tiles.retain(|&tile| tile != BLANK);
    let passes_renamed =
        |&tile: &u8| lab.passes(with_each(puzzles, |puzzle| puzzle.renamed(tile))).is_some();
    let tile = char::from(tiles.into_iter().take(SIDE * SIDE + 1).find(passes_renamed)?);
    let guess = match tile {
        'Z' => "it may take any Z for the end of the input, which is Z alone on a line.".into(),
        _ => format!("it may give {tile} a meaning of its own, but any capital can be a tile."),
    };
    Some(vec![cause(format!("it passes when the {tile} tile is renamed.")), hint(guess)])
}

pub fn long_lines(&Failing { puzzles, .. }: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let widest = puzzles.iter().map(|puzzle| puzzle.moves.len() + 1).max()?;
    require(widest > FEW_MOVES)?;
    let wrapped = |width| with_each(puzzles, |puzzle| puzzle.wrapped(width));
    let width = lab.last_passing(FEW_MOVES / 2..widest, wrapped)?;
    let runs = format!("on lines of {width} characters, and fails on lines of {}", width + 1);
    Some(vec![
        cause(format!("it passes when the same moves are {runs}.")),
        hint("the buffer for a line may be too small."),
    ])
}

pub fn line_ends(failing: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let (_, change, guess) =
        LINE_END_CHANGES.iter().find(|([after_row, after_board, after_zero], ..)| {
            let rewrite = |puzzle: &Puzzle| {
                let rows: Vec<_> = puzzle.cells.chunks(SIDE).map(String::from_utf8_lossy).collect();
                let moves = String::from_utf8_lossy(&puzzle.moves);
                format!("{}{after_board}{moves}0{after_zero}", rows.join(after_row))
            };
            keeps_its_place(failing.puzzles, lab, rewrite).is_some()
        })?;
    Some(vec![cause(format!("it passes when {change}.")), hint(*guess)])
}

/// A program that reads the moves as a word needs a space after the `0`. So here the next
/// board starts with its blank, and the input may also end without its Z.
pub fn line_end_after_word(_: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let pair = [Puzzle::alphabet(CENTRE, b"AL"), Puzzle::alphabet(0, b"RB")];
    let input = to_input(&pair);
    let [first, second] = pair.map(|puzzle| puzzle.to_string().trim_end().to_string());
    require(lab.passes(&input).is_none())?;
    ["\nZ\n", ""].iter().find_map(|ending| {
        lab.passes_rewritten(&format!("{first}{second}{ending}"), &input)?;
        require(lab.passes_rewritten(&format!("{first}\n{second}{ending}"), &input).is_none())
    })?;
    lab.fails(&input)?;
    let runs = "it fails on two simple puzzles, and passes on them when the line end after the 0";
    Some(vec![cause(format!("{runs} is taken out.")), hint(LINE_END_UNREAD)])
}

pub fn text_after_illegal_move(failing: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let puzzles = failing.puzzles;
    require(puzzles.iter().any(|puzzle| puzzle.first_illegal().is_some()))?;
    // A program that cannot read two lines of moves at all has another fault.
    if puzzles.iter().any(|puzzle| puzzle.moves.contains(&b'\n')) {
        lab.passes(to_input(&[Puzzle::alphabet(CENTRE, b"A\nL\n")]))?;
    }
    let cut = |puzzle: &Puzzle| {
        let end = puzzle.first_illegal().map_or(puzzle.moves.len(), |at| at + 1);
        puzzle.with_moves(&puzzle.moves[..end])
    };
    let unread = "it may stop reading at an illegal move. It must still read up to the 0.";
    if lab.passes(with_each(puzzles, cut)).is_some() {
        let guess = match failing.reading {
            Reading::BoardForIllegalMove(_) => "a later move may make it forget the illegal one.",
            _ => unread,
        };
        return Some(vec![
            cause("it passes when the 0 directly follows the illegal move."),
            hint(guess),
        ]);
    }
    ["", "\n"].into_iter().find_map(|ending| {
        keeps_its_place(puzzles, lab, |puzzle| match puzzle.first_illegal() {
            Some(_) => cut(puzzle).to_string().trim_end_matches(['0', '\n']).to_string() + ending,
            None => puzzle.to_string(),
        })
    })?;
    Some(vec![
        cause("it passes when nothing follows the illegal move, not even the 0."),
        hint(unread),
    ])
}

/// Runs the puzzles in a form that `rewrite` gives them, which need not be legal. They must
/// also pass with one more puzzle after them, since a misread Z can be right by luck.
fn keeps_its_place(
    puzzles: &[Puzzle],
    lab: &mut dyn Lab,
    rewrite: impl Fn(&Puzzle) -> String,
) -> Option<()> {
    let longer = [puzzles, &[Puzzle::alphabet(CENTRE, b"AL")]].concat();
    for puzzles in [puzzles, &longer] {
        let text = puzzles.iter().map(&rewrite).collect::<String>() + "Z\n";
        lab.passes_rewritten(&text, &to_input(puzzles))?;
    }
    Some(())
}

pub fn several_lines(failing: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    let joined = |puzzle: &Puzzle| puzzle.with_moves(&puzzle.letters().collect::<Vec<_>>());
    lab.passes(with_each(failing.puzzles, joined))?;
    Some(vec![
        cause("it passes when the same moves and their 0 are on one line."),
        hint("it may read only one line of moves, or take a line end for a move."),
    ])
}

/// The blank's cell is to blame only if every legal move fails from there.
pub fn cell_of_blank(&Failing { puzzles, .. }: &Failing, lab: &mut dyn Lab) -> Option<Vec<Clue>> {
    require(puzzles.len() <= FEW_PUZZLES)?;
    let (at, puzzle) = puzzles.iter().enumerate().rfind(|&(at, puzzle)| {
        let mut centred = puzzle.clone();
        centred.cells.swap(puzzle.blank(), CENTRE);
        let one_move_each = MOVES.map(|one_move| puzzle.with_moves(&[one_move.letter]));
        let mut legal = one_move_each.into_iter().filter(|other| other.first_illegal().is_none());
        puzzle.blank() != CENTRE
            && legal.all(|other| {
                lab.passes(replacing(puzzles, at, centred.with_moves(&other.moves))).is_some()
                    && lab.fails(replacing(puzzles, at, other)).is_some()
            })
    })?;
    let skips = "it may skip spaces when it reads, as `cin >>`, `scanf(\" \")` and `strip` do.";
    let (place, guess) = match (puzzle.blank() / SIDE, puzzle.blank() % SIDE) {
        (0, 0) => ("in the top-left cell".into(), skips),
        (_, 0) => ("at the start of a row".into(), skips),
        (_, 4) => ("at the end of a row".into(), "it may trim the row's last space."),
        (row, column) => (
            format!("in row {}, column {}", row + 1, column + 1),
            "its search for the blank may miss that cell.",
        ),
    };
    let blank =
        if puzzles.len() > 1 { format!("puzzle {}'s blank", at + 1) } else { "the blank".into() };
    let runs = format!("it fails with {blank} {place}, and passes with it in the centre");
    Some(vec![cause(format!("{runs}.")), hint(guess)])
}
