//! Empties a pipe without waiting for its end, since a process that is not ours
//! may hold it open for ever.

#[cfg(not(unix))]
pub use threaded::Pipe;
#[cfg(unix)]
pub use unix::Pipe;

/// One call takes no more than this, which is all that a pipe can hold.
const MOST: usize = 1 << 20;

#[cfg(unix)]
mod unix {
    use crate::support::nonblocking::set_nonblocking;
    use std::fs::File;
    use std::io::{self, Read};
    use std::os::fd::OwnedFd;

    pub struct Pipe(File);

    impl Pipe {
        pub fn new(end: impl Into<OwnedFd>) -> io::Result<Pipe> {
            let end = File::from(end.into());
            set_nonblocking(&end, true).map(|()| Pipe(end))
        }

        /// Appends what has been written so far, and says whether there was any.
        pub fn drain(&mut self, bytes: &mut Vec<u8>, _program_ended: bool) -> bool {
            let before = bytes.len();
            // An empty pipe is an error, and what came before it is kept.
            let _ = (&self.0).take(super::MOST as u64).read_to_end(bytes);
            bytes.len() > before
        }
    }
}

#[cfg(not(unix))]
mod threaded {
    use std::io::{self, Read};
    use std::sync::mpsc::{sync_channel, Receiver};
    use std::time::Duration;

    /// How long the thread gets to hand over the last of the output.
    const HANDOVER: Duration = Duration::from_millis(250);
    const PIECE: usize = 64 * 1024;

    pub struct Pipe(Receiver<Vec<u8>>);

    impl Pipe {
        pub fn new(mut end: impl Read + Send + 'static) -> io::Result<Pipe> {
            let (sender, receiver) = sync_channel(1024);
            std::thread::Builder::new().spawn(move || {
                let mut buffer = vec![0; PIECE];
                while let Ok(size @ 1..) = end.read(&mut buffer) {
                    if sender.send(buffer[..size].to_vec()).is_err() {
                        break;
                    }
                }
            })?;
            Ok(Pipe(receiver))
        }

        pub fn drain(&mut self, bytes: &mut Vec<u8>, program_ended: bool) -> bool {
            let (before, started) = (bytes.len(), std::time::Instant::now());
            let patience = if program_ended { HANDOVER } else { Duration::ZERO };
            while let Ok(piece) = self.0.recv_timeout(patience.saturating_sub(started.elapsed())) {
                bytes.extend(piece);
                if !program_ended && bytes.len() - before >= super::MOST {
                    break;
                }
            }
            bytes.len() > before
        }
    }
}
