//! The ways in which systems differ, as values, so that both sides are tested anywhere.

pub struct Platform {
    /// Text mode makes an ordinary program end its lines with CRLF.
    pub writes_crlf: bool,
    /// The shell quotes a word with single quotes.
    pub has_posix_shell: bool,
    /// A terminal takes colour codes only if one of these variables is set.
    pub colour_signs: Option<[&'static str; 2]>,
    /// The names that Python 3 goes by.
    pub pythons: &'static [&'static str],
    /// The flags that make gcc give a program the 8 MiB stack that it has on Linux.
    pub stack_flags: &'static str,
}

pub const UNIX: Platform = Platform {
    writes_crlf: false,
    has_posix_shell: true,
    colour_signs: None,
    pythons: &["python3"],
    stack_flags: "",
};

pub const WINDOWS: Platform = Platform {
    writes_crlf: true,
    has_posix_shell: false,
    colour_signs: Some(["WT_SESSION", "TERM"]),
    pythons: &["python", "py", "python3"],
    stack_flags: "-Wl,--stack,8388608",
};

pub const HERE: &Platform = if cfg!(windows) { &WINDOWS } else { &UNIX };

impl Platform {
    /// Converts this system's line ends in a program's output to LF.
    pub fn with_lf(&self, output: Vec<u8>) -> Vec<u8> {
        if !self.writes_crlf {
            return output;
        }
        let is_kept = |&at: &usize| !output[at..].starts_with(b"\r\n");
        (0..output.len()).filter(is_kept).map(|at| output[at]).collect()
    }

    /// Quotes a word, if that is needed to type it in the shell.
    pub fn quote(&self, word: &str) -> String {
        let plain = if self.has_posix_shell { "._-/=+" } else { "._-/=+\\:" };
        if word.chars().all(|c| c.is_alphanumeric() || plain.contains(c)) {
            word.into()
        } else if self.has_posix_shell {
            format!("'{}'", word.replace('\'', r"'\''"))
        } else {
            format!("\"{word}\"")
        }
    }

    /// Decides whether a terminal should get colour, given a way to read the environment.
    pub fn takes_colour(&self, variable: impl Fn(&str) -> String) -> bool {
        let is_set = |name| !variable(name).is_empty();
        let able = self.colour_signs.map_or(true, |signs| signs.into_iter().any(is_set));
        able && variable("TERM") != "dumb" && !is_set("NO_COLOR")
    }
}
