use std::io::{self, Read};

fn visible_characters(line: &str) -> usize {
    line.bytes().filter(u8::is_ascii_graphic).count()
}

/// A short row has lost its trailing blank in copying, and gets it back.
fn to_row(line: &str) -> [u8; SIDE] {
    let mut row = [BLANK; SIDE];
    for (cell, tile) in row.iter_mut().zip(line.chars()) {
        if tile.is_ascii_graphic() {
            *cell = tile as u8;
        }
    }
    row
}

fn main() -> Result<(), &'static str> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|_| "cannot read the input")?;
    let text = String::from_utf8_lossy(&bytes);
    let mut lines = text.split(['\r', '\n']).filter(|line| visible_characters(line) > 0);

    let mut number = 0;
    // The closing Z is a line with only one visible character.
    while let Some(first) = lines.next().filter(|line| visible_characters(line) > 1) {
        let mut grid = [to_row(first); SIDE];
        for row in &mut grid[1..] {
            *row = to_row(lines.next().ok_or("expected five rows")?);
        }
        let mut board = Board::new(grid).ok_or("expected one blank")?;

        let mut moves = String::new();
        loop {
            let line = lines.next().ok_or("expected a 0 after the moves")?;
            moves.extend(line.split_whitespace());
            if line.contains('0') {
                break;
            }
        }
        let played = board.play(moves.as_bytes());
        let legal = moves[played..].starts_with('0'); // Nothing stopped it before the 0.

        number += 1;
        if number > 1 {
            println!();
        }
        println!("Puzzle #{number}:");
        if legal {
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
