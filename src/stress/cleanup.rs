//! Ends whatever the user's program started.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C, so
//! on Unix a small `sh` does the killing. The program itself never meets a shell.

use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};

/// Kills the program's process group as soon as its own standard input closes:
/// when this value is dropped, or when `judge` dies in any way.
pub struct Watchdog(Option<Child>);

impl Watchdog {
    #[cfg(unix)]
    pub fn spawn(program: &mut Command) -> io::Result<(Child, Watchdog)> {
        use std::os::unix::process::CommandExt;
        let child = program.process_group(0).spawn()?;
        let mut watchdog = shell("read line; kill -s KILL -- -$1", &child.id().to_string());
        let watchdog = watchdog.stdin(std::process::Stdio::piped()).process_group(0).spawn();
        Ok((child, Watchdog(watchdog.ok())))
    }

    #[cfg(not(unix))]
    pub fn spawn(program: &mut Command) -> io::Result<(Child, Watchdog)> {
        Ok((program.spawn()?, Watchdog(None)))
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

/// The names that Linux gives the pipes from the program. None elsewhere.
#[cfg(target_os = "linux")]
pub fn output_pipes(child: &Child) -> Vec<PathBuf> {
    use std::os::fd::AsRawFd;
    let ends = [
        child.stdout.as_ref().map(AsRawFd::as_raw_fd),
        child.stderr.as_ref().map(AsRawFd::as_raw_fd),
    ];
    let name = |end| std::fs::read_link(format!("/proc/self/fd/{end}")).ok();
    ends.into_iter().flatten().filter_map(name).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn output_pipes(_: &Child) -> Vec<PathBuf> {
    Vec::new()
}

/// Kills the processes that left the group but still hold one of `pipes`.
pub fn kill_holders(pipes: &[PathBuf]) {
    let list = |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten();
    for process in list("/proc".into()) {
        let id = process.file_name().to_string_lossy().parse::<u32>().ok();
        let Some(id) = id.filter(|&id| id != std::process::id()) else { continue };
        let mut open =
            list(process.path().join("fd")).filter_map(|end| end.path().read_link().ok());
        if open.any(|name| pipes.contains(&name)) {
            let _ = shell("kill -s KILL $1", &id.to_string()).status();
        }
    }
}

fn shell(script: &str, argument: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, "sh", argument]);
    command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null());
    command
}
