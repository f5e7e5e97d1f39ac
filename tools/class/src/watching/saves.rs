//! Notices which of a project's files have been saved.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use crate::files;

/// How long to wait between two looks at the files.
pub const PAUSE: Duration = Duration::from_millis(60);

/// The date and size of each file, by its path inside the project.
type Stamps = HashMap<PathBuf, (Option<SystemTime>, u64)>;

pub struct Saves {
    project: PathBuf,
    seen: Stamps,
}

impl Saves {
    pub fn in_project(project: &Path) -> Saves {
        Saves { project: project.to_owned(), seen: stamps(project) }
    }

    /// The files that have been written or deleted since the last call.
    pub fn take(&mut self) -> Vec<PathBuf> {
        if stamps(&self.project) == self.seen {
            return Vec::new();
        }
        // An editor may save in several steps.
        thread::sleep(PAUSE);
        let (old, new) = (std::mem::take(&mut self.seen), stamps(&self.project));
        let paths = new.keys().chain(old.keys().filter(|&path| !new.contains_key(path)));
        let changed = paths.filter(|&path| old.get(path) != new.get(path)).cloned().collect();
        self.seen = new;
        changed
    }
}

fn stamps(project: &Path) -> Stamps {
    let is_watched = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_the_editors = name.starts_with(['.', '#']) || name.ends_with('~');
        !is_the_editors
    };
    let paths_in = |folder: &'static str| {
        // If a folder cannot be read, the check that follows says so.
        let inside = files::walk(&project.join(folder), is_watched).unwrap_or_default().into_iter();
        inside.map(move |path| Path::new(folder).join(path))
    };
    let stamp = |path: PathBuf| {
        let found = project.join(&path).symlink_metadata().ok()?;
        Some((path, (found.modified().ok(), found.len())))
    };
    ["src", "pixels/src", "exercises"].into_iter().flat_map(paths_in).filter_map(stamp).collect()
}
