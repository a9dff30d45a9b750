//! Picks the errors and warnings out of what gcc, clang, javac, rustc or Python printed.

pub struct Diagnostic {
    pub is_error: bool,
    pub place: Place,
    pub text: String,
    /// True if gcc says that it is inside the function `main`.
    pub is_in_main: bool,
    /// The index of its line in the compiler's output.
    pub index: usize,
}

/// The order of places tells which of two failed builds got further.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// It is not about the source, as when the compiler does not know a flag.
    Elsewhere,
    Line(usize),
    Linker,
}

pub fn parse(messages: &str, source_name: &str) -> Vec<Diagnostic> {
    let mut diagnostics: Vec<Diagnostic> = Vec::new();
    // An error in a header counts at the line of the source that was last mentioned.
    let (mut place, mut is_in_main) = (Place::Elsewhere, false);
    for (index, line) in messages.lines().enumerate() {
        place = line_number(line, source_name).map_or(place, Place::Line);
        if line.contains(": In function ") {
            is_in_main = line.ends_with("'main':");
        }
        if line.contains("undefined reference to") || line.starts_with("Undefined symbols") {
            let text = line.rsplit(": ").next().unwrap_or(line).into();
            diagnostics.push(Diagnostic {
                is_error: true,
                place: Place::Linker,
                text,
                is_in_main,
                index,
            });
        } else if let Some((is_error, text)) = message_in(line) {
            diagnostics.push(Diagnostic { is_error, place, text: text.into(), is_in_main, index });
        } else if let (Some(symbol), Some(last)) =
            (line.strip_prefix("  symbol:"), diagnostics.last_mut())
        {
            // javac names the symbol that it cannot find on a later line.
            last.text += &format!(": {}", symbol.trim());
        }
    }
    diagnostics
}

/// Finds the N in `NAME:N` or in Python's `NAME", line N`.
pub fn line_number(line: &str, source_name: &str) -> Option<usize> {
    let (before, after) = line.split_once(source_name)?;
    let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ', '"', '(']);
    let number =
        [":", "\", line ", ", line "].iter().find_map(|start| after.strip_prefix(start))?;
    number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_name)
}

/// Returns whether a line is an error and not a warning, and its text.
fn message_in(line: &str) -> Option<(bool, &str)> {
    // The compiler quotes the source on indented lines.
    let line = Some(line).filter(|line| !line.starts_with([' ', '\t']))?;
    let kinds = [("warning: ", false), ("error: ", true), ("Error: ", true), ("error[", true)];
    let found = kinds
        .iter()
        .filter_map(|&(sign, is_error)| Some((line.find(sign)? + sign.len(), is_error)));
    found.min().map(|(start, is_error)| (is_error, &line[start..]))
}

pub fn first_error(diagnostics: &[Diagnostic]) -> Option<&Diagnostic> {
    diagnostics.iter().find(|diagnostic| diagnostic.is_error)
}

impl Diagnostic {
    /// Returns the text without the name of the warning's flag.
    pub fn plain_text(&self) -> String {
        self.text.split(" [-W").next().unwrap_or_default().into()
    }
}
