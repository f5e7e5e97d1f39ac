//! Notices that a folder has been tampered with.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use set_by_step::stage::Error;

use crate::files;

/// The state of a folder and of the files in it, at one moment.
pub struct Seal {
    folder: PathBuf,
    state: u64,
}

impl Seal {
    pub fn on(folder: &Path) -> Result<Seal, Error> {
        Ok(Seal { folder: folder.to_owned(), state: state_of(folder)? })
    }

    pub fn is_broken(&self) -> Result<bool, Error> {
        Ok(state_of(&self.folder)? != self.state)
    }
}

fn state_of(folder: &Path) -> Result<u64, Error> {
    let inside = files::walk(folder, |_| true)?;
    let mut paths: Vec<PathBuf> = inside.iter().map(|path| folder.join(path)).collect();
    paths.push(folder.to_owned());

    let mut hasher = DefaultHasher::new();
    for (path, found) in paths.iter().filter_map(|path| Some((path, path.metadata().ok()?))) {
        (path, found.len(), found.modified().ok()).hash(&mut hasher);
        // No program can set this time back, so a change shows even after it has been undone.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (found.ctime(), found.ctime_nsec()).hash(&mut hasher);
        }
    }
    Ok(hasher.finish())
}
