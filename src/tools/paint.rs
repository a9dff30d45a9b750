//! Colour for a terminal, and none for anything else.

use super::platform::HERE;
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
        let variable =
            |name: &str| std::env::var_os(name).unwrap_or_default().to_string_lossy().into();
        Paint(io::stdout().is_terminal() && HERE.takes_colour(variable))
    }

    pub fn apply(self, colour: Option<Colour>, text: &str) -> String {
        match colour {
            Some(colour) if self.0 => format!("\x1b[1;{}m{text}\x1b[0m", colour as u8),
            _ => text.to_string(),
        }
    }
}
