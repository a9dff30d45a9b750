//! All that the command line and the tools know of a problem.

use crate::input::{Input, Result};
use std::io::Write;

/// Reads a problem's input and writes something about it.
pub type Filter = fn(&mut Input, &mut dyn Write) -> Result<()>;

pub struct Problem {
    pub name: &'static str,
    /// The UVa number, which works wherever the name does.
    pub number: &'static str,
    pub title: &'static str,
    /// The input and output formats, for `--help`.
    pub help: &'static str,
    /// The statement's input and its answer.
    pub sample: [&'static str; 2],
    /// A first line this short is data, even if it spells a heading.
    pub row_width: usize,
    pub solve: Filter,
    pub practice: Option<Filter>,
}
