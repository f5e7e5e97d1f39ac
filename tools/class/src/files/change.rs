//! The one way to write to a project: a change happens whole, or not at all.
//!
//! Before any file is touched, `.unfinished/undo` is given a copy of each as it was and as it will
//! be. While that folder is there the change does not count. If a write fails it is undone at
//! once, and if the process is killed, by the next to open the project.

use std::fs;
use std::path::{Path, PathBuf};

use set_by_step::stage::{Error, io};

use super::lock::Lock;
use super::{File, cannot_read, cannot_write, disk, free_name, read_all, walk, within};

/// Where a change keeps its files until it is over.
pub(super) const UNFINISHED: &str = ".unfinished";

/// What is to be written and removed in a folder. Paths start from there.
pub struct Change<'a> {
    folder: &'a Path,
    /// In the order to make them. A file that is to go has no contents.
    edits: Vec<(PathBuf, Option<Vec<u8>>)>,
}

/// Makes the change to `folder` that `plan` asks for. Nobody else changes the folder meanwhile, so
/// `plan` can read a file and decide by what it holds. It must not start a second change there.
pub fn change<T>(
    folder: &Path,
    plan: impl FnOnce(&mut Change) -> Result<T, Error>,
) -> Result<T, Error> {
    let _lock = Lock::on(folder).map_err(cannot_write(folder))?;
    io::uninterrupted(|| undo(folder))?;
    let mut change = Change { folder, edits: Vec::new() };
    let outcome = plan(&mut change)?;
    io::uninterrupted(|| change.make().inspect_err(|_| drop(undo(folder))))?;
    Ok(outcome)
}

/// Waits for a change that is under way in `folder`, or undoes one that was cut short.
pub fn settle(folder: &Path) -> Result<(), Error> {
    if folder.join(UNFINISHED).join("undo").is_dir() { change(folder, |_| Ok(())) } else { Ok(()) }
}

impl Change<'_> {
    /// Has the file at `path` hold `contents`, once the change is made.
    pub fn write(&mut self, path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) {
        self.edit(path.into(), Some(contents.into()));
    }

    /// The same for each of `files`.
    pub fn write_all(&mut self, files: &[File]) {
        files.iter().for_each(|(path, contents)| self.write(path, &contents[..]));
    }

    /// Removes a file, if it is there, and any folders that this leaves empty.
    pub fn remove(&mut self, path: impl Into<PathBuf>) {
        self.edit(path.into(), None);
    }

    /// Makes the folder `inside` hold `files`, and nothing else that [`read_all`] sees.
    pub fn replace_folder(&mut self, inside: &Path, files: &[File]) -> Result<(), Error> {
        for (old, _) in read_all(&self.folder.join(inside))? {
            self.remove(inside.join(old));
        }
        self.write_all(&within(inside, files));
        Ok(())
    }

    /// Keeps `files` in a new folder, `backups/NAME.1` or the next that is free. Gives its whole path.
    pub fn back_up(&mut self, name: &str, files: &[File]) -> PathBuf {
        let backup = self.free_name(|number| format!("backups/{name}.{number}"));
        self.write_all(&within(&backup, files));
        self.folder.join(backup)
    }

    /// The first of `name(1)`, `name(2)`, … that nothing in the folder has yet.
    pub fn free_name(&self, name: impl Fn(u64) -> String) -> PathBuf {
        let is_free = |name: &String| self.folder.join(name).symlink_metadata().is_err();
        (1..).map(name).find(is_free).unwrap_or_default().into()
    }

    /// Each path so far, with what it is to hold, unless it is to go.
    pub(crate) fn edits(&self) -> &[(PathBuf, Option<Vec<u8>>)] {
        &self.edits
    }

    fn edit(&mut self, path: PathBuf, contents: Option<Vec<u8>>) {
        self.edits.retain(|(other, _)| *other != path);
        self.edits.push((path, contents));
    }

    fn make(&self) -> Result<(), Error> {
        let old = self.edits.iter().map(|(path, _)| contents_of(&self.folder.join(path)));
        let old = old.collect::<Result<Vec<Option<Vec<u8>>>, Error>>()?;
        if self.edits.iter().map(|(_, new)| new).eq(&old) {
            return Ok(());
        }

        let unfinished = self.folder.join(UNFINISHED);
        let [drafts, undo] = ["drafts", "undo"].map(|name| unfinished.join(name));
        for ((path, new), old) in self.edits.iter().zip(&old) {
            for (place, contents) in [("ready", new), ("copies/old", old), ("copies/new", new)] {
                if let Some(contents) = contents {
                    disk::write(&drafts.join(place).join(path), contents)
                        .map_err(cannot_write(&self.folder.join(path)))?;
                }
            }
        }
        // To wait for the disk takes time, which is worth it only if something could be lost.
        if old.iter().any(Option::is_some) {
            for copies in ["ready", "copies/old"].map(|place| drafts.join(place)) {
                let mut paths = walk(&copies, |_| true).into_iter();
                paths
                    .try_for_each(|path| disk::sync(&copies.join(path)))
                    .map_err(cannot_write(self.folder))?;
            }
        }
        disk::rename(&drafts.join("copies"), &undo).map_err(cannot_write(self.folder))?;

        for ((path, new), old) in self.edits.iter().zip(&old) {
            let place = self.folder.join(path);
            match (old, new) {
                (_, Some(_)) => disk::rename(&drafts.join("ready").join(path), &place),
                (Some(_), None) => disk::remove(self.folder, path),
                (None, None) => Ok(()),
            }
            .map_err(cannot_write(&place))?;
        }
        // This is the moment from which the change counts.
        disk::rename(&undo, &unfinished.join("done")).map_err(cannot_write(self.folder))?;
        let _ = disk::remove_folder(&unfinished);
        Ok(())
    }
}

/// Puts back what an unfinished change has touched. This can itself be cut short, and done again.
fn undo(folder: &Path) -> Result<(), Error> {
    let unfinished = folder.join(UNFINISHED);
    if unfinished.symlink_metadata().is_err() {
        return Ok(());
    }
    let undo = unfinished.join("undo");
    let [olds, news] = ["old", "new"].map(|name| undo.join(name));
    let mut paths = [&olds, &news].map(|copies| walk(copies, |_| true)).concat();
    paths.sort();
    paths.dedup();

    let mut is_edited_since = false;
    for path in &paths {
        let [now, old, new] = [folder, &olds, &news].map(|top| contents_of(&top.join(path)));
        let (now, old, new, place) = (now?, old?, new?, folder.join(path));
        match old {
            None if now.is_none() || now == new => {
                disk::remove(folder, path).map_err(cannot_write(&place))?;
            }
            _ if now == old => {}
            Some(_) if now == new => {
                disk::rename(&olds.join(path), &place).map_err(cannot_write(&place))?;
            }
            _ => is_edited_since |= old.is_some(),
        }
    }
    // A file that somebody has saved since stays as it is. What it first held is not thrown away.
    if is_edited_since {
        let backup = free_name(|number| folder.join(format!("backups/interrupted.{number}")));
        // Without these, no second try can take a file that was always there for a new one.
        disk::remove_folder(&news).map_err(cannot_write(&news))?;
        disk::rename(&olds, &backup).map_err(cannot_write(&backup))?;
    }
    if undo.exists() {
        disk::rename(&undo, &unfinished.join("undone")).map_err(cannot_write(folder))?;
    }
    disk::remove_folder(&unfinished).map_err(cannot_write(&unfinished))
}

/// What the file at `path` holds, if there is one.
fn contents_of(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    path.is_file().then(|| fs::read(path).map_err(cannot_read(path))).transpose()
}
