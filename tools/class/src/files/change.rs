//! The one way to write to a project: a change happens whole, or not at all.
//!
//! Before any file is touched, `.unfinished/undo` is given a copy of each as it was and as it will
//! be. While that folder is there the change does not count. If a write fails it is undone at
//! once, and if the process is killed, by the next to open the project. A change to one file is
//! just a rename. When a change is over, the disk has it, and a power cut cannot take it back.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use set_by_step::stage::{Error, io};

use super::lock::Lock;
use super::{File, cannot_read, cannot_write, disk, free_name, read_all, walk, within};
use crate::history::{self, History};
use crate::project::marker::MARKER;

/// Where a change keeps its files until it is over.
pub(super) const UNFINISHED: &str = ".unfinished";

/// What is to be written and removed in a folder. Paths start from there.
pub struct Change<'a> {
    folder: &'a Path,
    /// In the order to make them. A file that is to go has no contents.
    edits: Vec<(PathBuf, Option<Vec<u8>>)>,
    /// To wait for the disk takes time, which is not worth it for a folder with no work in it yet.
    pub(super) waits_for_the_disk: bool,
}

/// Makes the change to `folder` that `plan` asks for. Nobody else changes the folder meanwhile, so
/// `plan` can read a file and decide by what it holds. It must not start a second change there.
///
/// It never makes `folder`: a few files in the place of a project that was moved would hide the loss.
pub fn change<T>(
    folder: &Path,
    plan: impl FnOnce(&mut Change) -> Result<T, Error>,
) -> Result<T, Error> {
    let _lock = Lock::on(folder).map_err(cannot_write(folder))?;
    io::uninterrupted(|| undo(folder))?;
    let mut change = Change { folder, edits: Vec::new(), waits_for_the_disk: true };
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

    /// Each path so far, with what it is to hold, unless it is to go.
    pub(crate) fn edits(&self) -> &[(PathBuf, Option<Vec<u8>>)] {
        &self.edits
    }

    fn edit(&mut self, path: PathBuf, contents: Option<Vec<u8>>) {
        self.edits.retain(|(other, _)| *other != path);
        self.edits.push((path, contents));
    }

    fn make(&self) -> Result<(), Error> {
        let mut edits = Vec::new();
        for (path, new) in &self.edits {
            let old = contents_of(&self.folder.join(path))?;
            if old != *new {
                edits.push((path, old, new));
            }
        }
        if edits.is_empty() {
            return Ok(());
        }

        let (unfinished, needs_undo) = (self.folder.join(UNFINISHED), edits.len() > 1);
        let [drafts, undo] = ["drafts", "undo"].map(|name| unfinished.join(name));
        let ready = |number: usize| unfinished.join(format!("ready.{number}"));
        for (number, (path, old, new)) in edits.iter().enumerate() {
            let copies = [
                (ready(number), *new),
                (drafts.join("old").join(path), old),
                (drafts.join("new").join(path), new),
            ];
            for (place, contents) in &copies[..if needs_undo { 3 } else { 1 }] {
                let Some(contents) = contents else { continue };
                let sync = |()| if self.waits_for_the_disk { disk::sync(place) } else { Ok(()) };
                disk::write(place, contents)
                    .and_then(sync)
                    .map_err(cannot_write(&self.folder.join(path)))?;
            }
        }
        let paths = || edits.iter().map(|(path, ..)| path.as_path());
        if needs_undo {
            disk::rename(&drafts, &undo).map_err(cannot_write(self.folder))?;
            let copies = ["old", "new"].map(|name| Path::new(UNFINISHED).join("undo").join(name));
            self.sync_folders_of(
                copies.iter().flat_map(|top| paths().map(|path| top.join(path))).collect(),
            );
        }

        for (number, (path, _, new)) in edits.iter().enumerate() {
            let place = self.folder.join(path);
            match new {
                Some(_) => disk::rename(&ready(number), &place),
                None => disk::remove(self.folder, path),
            }
            .map_err(cannot_write(&place))?;
        }
        self.sync_folders_of(paths().map(Path::to_owned).collect());
        if needs_undo {
            // This is the moment from which the change counts.
            disk::rename(&undo, &unfinished.join("done")).map_err(cannot_write(self.folder))?;
            self.sync_folders_of(vec![Path::new(UNFINISHED).join("done")]);
        }
        let _ = disk::remove_folder(&unfinished);
        Ok(())
    }

    /// Waits for the disk to have each folder that leads to one of these `paths`.
    fn sync_folders_of(&self, paths: Vec<PathBuf>) {
        if self.waits_for_the_disk {
            let folders: BTreeSet<&Path> =
                paths.iter().flat_map(|path| path.ancestors().skip(1)).collect();
            folders.iter().rev().for_each(|folder| disk::sync_folder(&self.folder.join(folder)));
        }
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
    let mut paths = [walk(&olds, |_| true)?, walk(&news, |_| true)?].concat();
    paths.sort();
    paths.dedup();

    let mut edited_since: Vec<File> = Vec::new();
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
            _ => edited_since.extend(old.map(|old| (path.clone(), old))),
        }
    }
    // A file that somebody has saved since stays as it is. What it first held is not thrown away.
    if !edited_since.is_empty() && folder.join(MARKER).is_file() {
        History::of(folder).keep(&edited_since, history::now())?;
    } else if !edited_since.is_empty() {
        let backup = free_name(|number| folder.join(format!("backups/interrupted.{number}")));
        // Without these, no second try can take a file that was always there for a new one.
        disk::remove_folder(&news).map_err(cannot_write(&news))?;
        disk::rename(&olds, &backup).map_err(cannot_write(&backup))?;
    }
    if undo.exists() {
        Change { folder, edits: Vec::new(), waits_for_the_disk: true }.sync_folders_of(paths);
        disk::rename(&undo, &unfinished.join("undone")).map_err(cannot_write(folder))?;
    }
    disk::remove_folder(&unfinished).map_err(cannot_write(&unfinished))
}

/// What the file at `path` holds, if there is one.
fn contents_of(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    path.is_file().then(|| fs::read(path).map_err(cannot_read(path))).transpose()
}
