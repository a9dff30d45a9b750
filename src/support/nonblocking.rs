//! Makes a read from a pipe return at once, on Unix.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

/// Only sockets have this method in the standard library, but it works on any
/// descriptor, and holds for every copy of it.
pub fn set_nonblocking(pipe: impl AsFd, on: bool) -> io::Result<()> {
    UnixStream::from(pipe.as_fd().try_clone_to_owned()?).set_nonblocking(on)
}
