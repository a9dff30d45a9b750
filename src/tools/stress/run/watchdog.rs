//! Cleans up after the user's program, even if `judge` is killed.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C, so
//! on Unix a small `sh` does both. It acts as soon as its standard input closes:
//! when the `Watchdog` is dropped, or when `judge` dies in any way. The program
//! itself never meets a shell. On other systems a `Watchdog` does nothing.

use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub struct Watchdog(Option<Child>);

impl Watchdog {
    pub fn over_folder(path: &Path) -> Watchdog {
        Watchdog::start("read end; rm -rf -- \"$1\"", path.as_os_str())
    }

    /// The watchdog starts first and the program joins its process group, so the
    /// program is never unwatched. Only that group is killed, and the one that the
    /// program may make for itself: no stranger can be in either.
    pub fn spawn(program: &mut Command) -> io::Result<(Child, Watchdog)> {
        let script = "read id && read end; [ -z \"$id\" ] || kill -s KILL -- -$id; kill -s KILL 0";
        let mut watchdog = Watchdog::start(script, OsStr::new(""));
        if let Some(group) = watchdog.group() {
            join_group(program, group);
        }
        let child = program.spawn()?;
        if let Some(stdin) = watchdog.0.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            let _ = stdin.write_all(format!("{}\n", child.id()).as_bytes());
        }
        Ok((child, watchdog))
    }

    pub fn group(&self) -> Option<u32> {
        self.0.as_ref().map(Child::id)
    }

    fn start(script: &str, argument: &OsStr) -> Watchdog {
        let mut shell = Command::new("/bin/sh");
        // The whole group gets a signal if the program sends one to it, or tries to use the
        // terminal. The `echo` says that those are now ignored, and the program may start.
        let script = format!("trap '' HUP INT TERM TTIN TTOU; echo; {script}");
        shell.args(["-c", &script, "sh"]).arg(argument);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        join_group(&mut shell, 0);
        let mut shell = cfg!(unix).then(|| shell.spawn().ok()).flatten();
        if let Some(mut ready) = shell.as_mut().and_then(|shell| shell.stdout.take()) {
            let _ = ready.read_exact(&mut [0]);
        }
        Watchdog(shell)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            // Waiting closes its standard input first.
            let _ = shell.wait();
        }
    }
}

/// Sends SIGABRT to a process, and returns whether that worked.
pub fn abort(id: u32) -> bool {
    let kill = Command::new("/bin/sh").args(["-c", &format!("kill -s ABRT {id}")]).output();
    kill.is_ok_and(|kill| kill.status.success())
}

/// Group 0 is a new one.
#[cfg(unix)]
fn join_group(command: &mut Command, group: u32) {
    std::os::unix::process::CommandExt::process_group(command, group as i32);
}

#[cfg(not(unix))]
fn join_group(_: &mut Command, _: u32) {}
