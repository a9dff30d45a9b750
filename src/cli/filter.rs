//! Connects a solver to its input, to standard output, and to the user for warnings.

use super::failure::{tell, warn, Failure, Outcome};
use super::files::Source;
use crate::read::{Input, Result, WARNINGS_SHOWN};
use crate::tools::text::counted;
use std::cell::RefCell;
use std::io::{self, BufWriter, StdoutLock, Write};

/// Runs `filter` from `source` to standard output, with warnings on standard error.
pub fn run(
    source: Source,
    filter: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>,
) -> Outcome {
    let name = source.name;
    let out = Output(RefCell::new(BufWriter::with_capacity(128 * 1024, io::stdout().lock())));
    let flush = || (&out).flush();
    let show = |warning| {
        // What cannot be written stays in the buffer, and fails the next flush.
        let _ = flush();
        warn(&name, warning);
    };
    let mut input = Input::new(source.bytes);
    input.bytes_ready = source.length;
    input.interactive = source.is_terminal;
    input.before_read = Some(&flush);
    input.on_warning = Some(&show);

    let result = filter(&mut input, &mut &out);
    flush()?;
    count_other_warnings(&name, &input);
    result.map_err(|error| Failure::in_file(&name, error))
}

/// Runs `read` on a file that is already in memory, with warnings on standard error.
pub fn in_memory(
    name: &str,
    bytes: &[u8],
    read: impl FnOnce(&mut Input) -> Result<()>,
) -> Result<()> {
    let show = |warning| warn(name, warning);
    let mut input = Input::new(bytes);
    input.on_warning = Some(&show);
    let result = read(&mut input);
    count_other_warnings(name, &input);
    result
}

fn count_other_warnings(name: &str, input: &Input) {
    if input.warnings > WARNINGS_SHOWN {
        tell(&format!("{name}: {}", counted(input.warnings - WARNINGS_SHOWN, "more warning")));
    }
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
