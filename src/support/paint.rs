//! Colour for a terminal, and none for anything else.

use std::io::{self, IsTerminal};

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

#[derive(Clone, Copy)]
pub struct Paint(bool);

impl Paint {
    pub fn for_stdout() -> Paint {
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let unable = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        Paint(io::stdout().is_terminal() && !declined && !unable)
    }

    pub fn apply(self, colour: Option<Colour>, text: &str) -> String {
        match colour {
            Some(colour) if self.0 => format!("\x1b[1;{}m{text}\x1b[0m", colour as u8),
            _ => text.to_string(),
        }
    }
}
