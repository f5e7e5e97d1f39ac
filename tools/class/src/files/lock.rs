//! Lets one command or thread at a time change a folder.
//!
//! The system ends a lock with its process, so one that is killed leaves nothing to clear up.
//! The standard library has locks only from Rust 1.89.

use std::path::Path;
use std::{fs, io};

/// Held until it is dropped.
pub struct Lock {
    _open: fs::File,
}

impl Lock {
    /// Waits for `folder`. It is an error if that is not there, or has gone by then.
    pub fn on(folder: &Path) -> io::Result<Lock> {
        let folder = folder.join(".");
        let lock = Lock { _open: open_alone(&folder)? };
        folder.metadata().map(|_| lock)
    }
}

#[cfg(unix)]
fn open_alone(folder: &Path) -> io::Result<fs::File> {
    use rustix::fs::{FlockOperation, flock};

    let open = fs::File::open(folder)?;
    // Some network drives have no locks. To work there without one is better than not to work.
    let _ = rustix::io::retry_on_intr(|| flock(&open, FlockOperation::LockExclusive));
    Ok(open)
}

/// Windows cannot lock a folder, but it can refuse to share a file, and delete that once it closes.
#[cfg(windows)]
fn open_alone(folder: &Path) -> io::Result<fs::File> {
    use std::os::windows::fs::OpenOptionsExt;

    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;

    let mut options = fs::File::options();
    options.write(true).create(true).share_mode(0).custom_flags(DELETE_ON_CLOSE);
    // Access is denied for a moment while the last holder's file is being deleted.
    let mut denials = 0..100;
    loop {
        match options.open(folder.join(".lock")) {
            Err(cause) if cause.raw_os_error() == Some(SHARING_VIOLATION) => {}
            Err(cause)
                if cause.raw_os_error() == Some(ACCESS_DENIED) && denials.next().is_some() => {}
            outcome => return outcome,
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}
