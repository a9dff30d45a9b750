//! Counts lines that end in LF, CRLF or CR, however the text is cut into pieces.

use super::ascii::is_whitespace;

/// A run this short can be summed in a `u8`, which is done 16 bytes at a time.
const RUN: usize = 224;

#[derive(Default)]
pub struct LineCount {
    ends: u64,
    ends_before_text: u64,
    last_byte: u8,
}

impl LineCount {
    pub fn add(&mut self, bytes: &[u8]) {
        let last_text = bytes.iter().rposition(|&byte| !is_whitespace(byte));
        if let Some(last) = last_text {
            self.count_ends(&bytes[..=last]);
            self.ends_before_text = self.ends;
        }
        self.count_ends(&bytes[last_text.map_or(0, |last| last + 1)..]);
    }

    pub fn last_line_with_text(&self) -> u64 {
        self.ends_before_text + 1
    }

    fn count_ends(&mut self, bytes: &[u8]) {
        let Some((&first, later)) = bytes.split_first() else { return };
        self.ends += u64::from(ends_line(self.last_byte, first));
        let (befores, runs) = (bytes[..later.len()].chunks_exact(RUN), later.chunks_exact(RUN));
        self.ends += ends_in(befores.remainder(), runs.remainder());
        self.ends += befores.zip(runs).map(|(before, run)| ends_in(before, run)).sum::<u64>();
        self.last_byte = bytes[later.len()];
    }
}

fn ends_line(before: u8, byte: u8) -> u8 {
    u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
}

fn ends_in(before: &[u8], run: &[u8]) -> u64 {
    before.iter().zip(run).map(|(&before, &byte)| ends_line(before, byte)).sum::<u8>().into()
}
