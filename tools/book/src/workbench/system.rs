//! What a room needs of Linux. Elsewhere no room opens, and these do nothing.

use std::fs::File;
use std::io;
use std::path::Path;

use set_by_step_command::room::PRIVATE;

/// Has this thread, and the programs that it starts, give way to the others.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// Shuts other accounts out of a `room`, and other servers for as long as the file is open.
pub fn claim(room: &Path) -> io::Result<File> {
    let private = room.join(PRIVATE);
    std::fs::create_dir_all(&private)?;
    let lock = File::create(private.join("open"))?;
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{FlockOperation, Mode, chmod, flock};
        chmod(room, Mode::RWXU)?;
        chmod(&private, Mode::RWXU)?;
        flock(&lock, FlockOperation::NonBlockingLockExclusive)?;
    }
    Ok(lock)
}
