//! Reads what a program has printed so far, without waiting for the pipe to close.
//!
//! Waiting could take for ever, because some other process may hold the pipe open.

#[cfg(not(unix))]
pub use threaded::Pipe;
#[cfg(unix)]
pub use unix::Pipe;

/// One call reads at most this many bytes, which is the most that a pipe can hold.
const MOST: usize = 1 << 20;

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, Read};
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    pub struct Pipe(File);

    impl Pipe {
        pub fn new(end: impl Into<OwnedFd>) -> io::Result<Pipe> {
            // The standard library has this method only for sockets, but it works on pipes too.
            let end = UnixStream::from(end.into());
            end.set_nonblocking(true)?;
            Ok(Pipe(OwnedFd::from(end).into()))
        }

        /// Appends what has been written so far, and returns the number of those bytes.
        pub fn drain(&mut self, bytes: &mut Vec<u8>, _program_ended: bool) -> usize {
            let before = bytes.len();
            // Reading an empty pipe is an error, but the bytes before it have been appended.
            let _ = (&self.0).take(super::MOST as u64).read_to_end(bytes);
            bytes.len() - before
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

        pub fn drain(&mut self, bytes: &mut Vec<u8>, program_ended: bool) -> usize {
            let (before, started) = (bytes.len(), std::time::Instant::now());
            let patience = if program_ended { HANDOVER } else { Duration::ZERO };
            while let Ok(piece) = self.0.recv_timeout(patience.saturating_sub(started.elapsed())) {
                bytes.extend(piece);
                if !program_ended && bytes.len() - before >= super::MOST {
                    break;
                }
            }
            bytes.len() - before
        }
    }
}
