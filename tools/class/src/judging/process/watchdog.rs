//! Ends whatever a program has started: when its run is over, or if we are ended first.

use std::process::{Child, Command};

/// A shell that leads a group of processes, and kills the group when its input closes.
#[cfg_attr(not(unix), allow(dead_code, reason = "none is made there"))]
pub struct Watchdog(Child);

impl Watchdog {
    /// Puts `command` in the group of a new watchdog.
    #[cfg(unix)]
    pub fn over(command: &mut Command) -> Option<Watchdog> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read -r _; kill -s KILL 0"]).process_group(0);
        let shell = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let watchdog = Watchdog(shell.ok()?);
        command.process_group(i32::try_from(watchdog.0.id()).ok()?);
        Some(watchdog)
    }

    /// Only Unix has such groups.
    #[cfg(not(unix))]
    pub fn over(_command: &mut Command) -> Option<Watchdog> {
        None
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // To wait for a child closes its input.
        let _ = self.0.wait();
    }
}
