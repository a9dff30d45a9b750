//! The result must not depend on how the bytes are split across reads. A test
//! outside the binary cannot choose the splits, so this one lives inside.

use crate::read::{Input, Message};
use crate::tools::interface::Solve;
use crate::tools::rng::Rng;
use crate::{blocks, puzzle};
use std::cell::RefCell;
use std::io::{self, Read};

/// Hands out 1 to `most` bytes a read, and is sometimes interrupted.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
    rng: Rng,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rng.percent(10) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = (1 + self.rng.below(self.most)).min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// The output, the warnings and the error.
fn outcome(solve: Solve, source: impl Read) -> String {
    let warnings = RefCell::new(Vec::new());
    let keep = |warning: Message| warnings.borrow_mut().push(warning);
    let mut input = Input::new(source);
    input.on_warning = Some(&keep);
    let mut out = Vec::new();
    let result = solve(&mut input, &mut out);
    format!("{} {warnings:?} {result:?}", out.escape_ascii())
}

#[test]
fn any_split_gives_the_same_output_and_messages() {
    let mut rng = Rng::new(1);
    let strays = [
        "\r", "\r\n", "\n", " ", "\x1a", "\u{a0}", "\u{3000}", "é", "😀", "0", "Z", "\0", "```",
        "*",
    ];
    // A problem that a user adds need not survive damaged input, so only these two get it.
    for (name, solve) in [("blocks", blocks::solve as Solve), ("puzzle", puzzle::solve)] {
        let sample = std::fs::read_to_string(format!("samples/{name}/statement.in")).unwrap();
        for round in 0..1500 {
            let opening = rng.pick(&[
                "",
                "\u{feff}",
                "Sample Input\n",
                "\nInput:\n",
                "Input\n```c\n",
                "Input: ",
            ]);
            let text =
                [opening, &sample, rng.pick(&["", "\x1a", "\x1a\n", "```\n", "more\n"])].concat();
            let text = text.replace('\n', rng.pick(&["\n", "\n", "\n  ", " \n"]));
            let text = if rng.percent(20) { format!("  {text}") } else { text };
            let mut text = text.replace('\n', rng.pick(&["\n", "\r\n", "\r"]));
            for _ in 0..rng.below(3) {
                let at = rng.below(text.len());
                if text.is_char_boundary(at) {
                    text.insert_str(at, rng.pick(&strays));
                }
            }
            let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
            let mut bytes =
                if round % 3 == 0 { utf16.collect() } else { text.clone().into_bytes() };
            if rng.percent(20) {
                bytes.truncate(rng.below(bytes.len()));
            }
            let whole = outcome(solve, &bytes[..]);
            for most in [1, 5, 70] {
                let trickle = Trickle { bytes: &bytes, most, rng: Rng::new(round) };
                assert_eq!(outcome(solve, trickle), whole, "{}", bytes.escape_ascii());
            }
        }
    }
}
