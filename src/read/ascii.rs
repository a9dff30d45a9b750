//! Classifies single bytes.

/// Uses a table because a lookup needs one branch, where the pattern would need two.
pub fn is_whitespace(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 256 {
            table[byte] = matches!(byte as u8, b' ' | b'\t'..=b'\r');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}
