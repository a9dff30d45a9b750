//! Connects a problem's code to a file or standard input, and to standard output.

use crate::cli::failure::{tell, Failure};
use crate::read::{Error, Input, Message, WARNINGS_SHOWN};
use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};

pub struct Source {
    pub name: String,
    pub bytes: Box<dyn Read>,
    is_terminal: bool,
    /// The length of a file, or what a pipe is known to hold.
    stored: u64,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<OsString>) -> Result<Source, Failure> {
        let Some(path) = path.filter(|path| path != "-") else {
            return Ok(Source {
                name: "standard input".into(),
                is_terminal: io::stdin().is_terminal(),
                stored: stored(stdin_as_file()),
                bytes: Box::new(io::stdin().lock()),
            });
        };
        let name = path.to_string_lossy().replace(char::is_control, "?");
        match File::open(&path) {
            Ok(file) => Ok(Source {
                name,
                is_terminal: file.is_terminal(),
                stored: stored(file.try_clone()),
                bytes: Box::new(file),
            }),
            Err(error) => Err(Failure::in_file(&name, Error::Read(error))),
        }
    }
}

fn stored(file: io::Result<File>) -> u64 {
    file.and_then(|file| file.metadata()).map_or(0, |about| about.len())
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}

/// Runs `filter` from `source` to standard output, with warnings on standard error.
pub fn run(
    source: Source,
    filter: impl FnOnce(&mut Input, &mut dyn Write) -> Result<(), Error>,
) -> Result<(), Failure> {
    let name = source.name;
    let out = Output(RefCell::new(stdout()));
    let flush = || (&out).flush();
    let show = |at: Message| {
        // What cannot be written stays in the buffer, and fails the next flush.
        let _ = flush();
        tell(&format!("{name}: line {}: warning: {}", at.line, at.text));
    };
    let mut input = Input::new(source.bytes);
    input.stored = source.stored;
    input.before_read = Some(&flush);
    input.interactive = source.is_terminal;
    input.on_warning = Some(&show);

    let result = filter(&mut input, &mut &out);
    flush()?;
    match input.warnings.saturating_sub(WARNINGS_SHOWN) {
        0 => {}
        1 => tell(&format!("{name}: 1 more warning")),
        more => tell(&format!("{name}: {more} more warnings")),
    }
    result.map_err(|error| Failure::in_file(&name, error))
}

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(128 * 1024, io::stdout().lock())
}

/// Standard output, shared by the code that fills it and the code that flushes it.
struct Output(RefCell<BufWriter<StdoutLock<'static>>>);

impl Write for &Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }
}
