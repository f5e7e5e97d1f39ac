//! What a room needs of Linux. Elsewhere no room opens, and these do nothing.

use std::fs::File;
use std::io;
use std::path::Path;

/// Has this thread, and the programs that it starts, give way to the others.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// Shuts other accounts out of `folder`, and other servers for as long as the file is open.
pub fn claim(folder: &Path) -> io::Result<File> {
    std::fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("open"))?;
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{FlockOperation, Mode, chmod, flock};
        chmod(folder, Mode::RWXU)?;
        flock(&lock, FlockOperation::NonBlockingLockExclusive)?;
    }
    Ok(lock)
}
