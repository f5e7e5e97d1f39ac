//! Folders that are thrown away.

use std::fs;
use std::path::{Path, PathBuf};

use set_by_step::stage::Error;
use tempfile::TempDir;

use super::{Lock, cannot_write};

/// A new, empty folder in `parent`. It is removed, with all that is in it, when this is dropped.
/// No other account can look into it, for it may hold a student's work, and outlive a kill.
pub fn scratch(parent: &Path) -> Result<TempDir, Error> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let made =
        fs::create_dir_all(parent).and_then(|()| builder.prefix("scratch-").tempdir_in(parent));
    made.map_err(cannot_write(parent))
}

/// A [`scratch`] folder for as long as a server runs. It lies in one that is locked, since systemd
/// deletes from any other temporary folder what has not been read for ten days.
pub struct LastingScratch {
    path: PathBuf,
    _lock: Lock,
    _outer: TempDir,
}

impl LastingScratch {
    /// Makes one in `parent`.
    pub fn new(parent: &Path) -> Result<LastingScratch, Error> {
        let outer = scratch(parent)?;
        let (path, lock) = (outer.path().join("inner"), Lock::on(outer.path()));
        let lock = fs::create_dir(&path).and(lock).map_err(cannot_write(parent))?;
        Ok(LastingScratch { path, _lock: lock, _outer: outer })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
