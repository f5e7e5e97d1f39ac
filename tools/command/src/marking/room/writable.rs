//! Marking adds to a project's history. So one that is read-only, as in a backup, is copied first.

use std::path::{Path, PathBuf};
use std::{env, fs};

use set_by_step::stage::Error;
use tempfile::TempDir;

use set_by_step_class::files::{self, cannot_read, file};

/// What a project has that marking never reads.
const NOT_NEEDED: [&str; 4] = [".git", "checks", "library", "target"];

/// A project that can be written in.
pub struct Writable {
    pub folder: PathBuf,
    /// It is removed when this is dropped.
    _copy: Option<TempDir>,
}

impl Writable {
    /// The project in `folder`, or a copy of it.
    pub fn project(folder: PathBuf) -> Result<Writable, Error> {
        if !is_read_only(&folder) {
            return Ok(Writable { folder, _copy: None });
        }
        let copy = files::scratch(&env::temp_dir())?;
        for inside in
            files::walk(&folder, |path| !NOT_NEEDED.iter().any(|it| path.starts_with(it)))?
        {
            let path = folder.join(&inside);
            // A link could lead to another student's work.
            if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
                let bytes = fs::read(&path).map_err(cannot_read(&path))?;
                files::write_all(copy.path(), &[file(inside, bytes)])?;
            }
        }
        Ok(Writable { folder: copy.path().to_owned(), _copy: Some(copy) })
    }
}

/// Whether `folder` is there, and cannot or should not be written in.
pub fn is_read_only(folder: &Path) -> bool {
    folder.metadata().is_ok_and(|found| {
        // Root can write whatever the permissions say. On Windows, they say nothing of a folder.
        cfg!(unix) && found.permissions().readonly() || tempfile::tempfile_in(folder).is_err()
    })
}
