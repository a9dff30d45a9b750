//! Fits prose to the screen.

pub const COLUMNS: usize = 80;

/// Returns `opening` and then `text`, broken at spaces, with later lines indented.
pub fn wrap(opening: &str, text: &str) -> String {
    let mut lines = String::from(opening);
    let mut column = opening.len();
    for (index, word) in text.split(' ').enumerate() {
        let width = word.chars().count();
        if index > 0 && column + 1 + width >= COLUMNS {
            lines += "\n  ";
            column = 2;
        } else if index > 0 {
            lines.push(' ');
            column += 1;
        }
        lines += word;
        column += width;
    }
    lines + "\n"
}
