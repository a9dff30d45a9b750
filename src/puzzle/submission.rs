use std::io::{self, Read};

/// Leaves out spaces and control characters, such as a Ctrl-Z at the end of a file.
fn visible_part(line: &str) -> String {
    line.chars().filter(char::is_ascii_graphic).collect()
}

/// A short row has lost its trailing blank in copying, and gets it back.
fn to_row(line: &str) -> Result<[u8; SIDE], &'static str> {
    let mut row = [BLANK; SIDE];
    for (column, tile) in line.chars().enumerate() {
        // The no-break space of Windows-1252 is not UTF-8, so it arrives as the
        // replacement character. Other invalid bytes do too, and also count as blanks.
        let is_blank = tile.is_whitespace() || tile == char::REPLACEMENT_CHARACTER;
        if tile.is_ascii_graphic() {
            let cell = row.get_mut(column).ok_or("a row is too long")?;
            *cell = tile as u8;
        } else if column < SIDE && !is_blank {
            return Err("a row has a character that is neither visible ASCII nor white space");
        }
    }
    Ok(row)
}

fn main() -> Result<(), &'static str> {
    // These are the byte order mark, the zero-width space and the word joiner.
    const INVISIBLE_MARKS: [char; 3] = ['\u{feff}', '\u{200b}', '\u{2060}'];
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|_| "cannot read the input")?;
    let text = String::from_utf8_lossy(&bytes).replace(INVISIBLE_MARKS, "");
    let mut lines = text.split(['\r', '\n']).filter(|line| !visible_part(line).is_empty());

    let mut number = 0;
    while let Some(first_line) = lines.next() {
        if visible_part(first_line).eq_ignore_ascii_case("Z") {
            break;
        }
        number += 1;
        let mut grid = [to_row(first_line)?; SIDE];
        for row in &mut grid[1..] {
            *row = to_row(lines.next().ok_or("a board needs five rows")?)?;
        }
        let mut board = Board::new(grid).ok_or("a board needs exactly one blank")?;

        let mut moves = String::new();
        loop {
            let line = lines.next().ok_or("the moves must end with a 0")?;
            moves.extend(line.chars().take_while(|&c| c != '0').filter(|c| !c.is_whitespace()));
            if line.contains('0') {
                break;
            }
        }
        if !moves.chars().all(|letter| "ABLR".contains(letter)) {
            eprintln!("warning: puzzle {number} has a move that is not A, B, L or R");
            eprintln!("A heading above the board can also cause this warning.");
        }
        let all_are_legal = board.play(moves.as_bytes()) == moves.len();

        if number > 1 {
            println!();
        }
        println!("Puzzle #{number}:");
        if all_are_legal {
            for row in board.grid {
                let [a, b, c, d, e] = row.map(char::from);
                println!("{a} {b} {c} {d} {e}");
            }
        } else {
            println!("This puzzle has no final configuration.");
        }
    }
    Ok(())
}
