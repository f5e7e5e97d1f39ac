//! Adds versions to the end of the log. Whoever does so holds the project's lock.

use set_by_step::stage::Error;

use super::head::Head;
use super::log::{self, Place};
use super::record::{self, Digest};
use super::{
    Event, FOLDER, FileChange, History, Time, VERSIONS, Version, VersionId, content, work,
};
use crate::files::{self, File, cannot_write, disk, file};

/// A file's name, and what it holds, unless it is gone.
pub type Edit = (String, Option<Vec<u8>>);

/// Those of `files` that a history can hold.
pub fn named(files: &[File]) -> Vec<Edit> {
    files
        .iter()
        .filter_map(|(path, bytes)| Some((work::name_of(path)?, Some(bytes.clone()))))
        .collect()
}

/// Some versions on their way to the log.
pub struct Writer<'a> {
    history: &'a History,
    /// As it will be once they are there.
    pub head: Head,
    lines: Vec<u8>,
    /// Whether any of them is the learner's doing.
    has_work: bool,
}

impl<'a> Writer<'a> {
    pub fn new(history: &'a History) -> Result<Writer<'a>, Error> {
        Ok(Writer { history, head: history.head()?, lines: Vec::new(), has_work: false })
    }

    /// Adds a version for whatever has changed on the disk.
    pub fn look(&mut self, now: Time) -> Result<(), Error> {
        let mut names = work::names_in(&self.history.project)?;
        names.extend(self.head.files.keys().cloned());
        names.sort();
        names.dedup();
        self.look_at(names, now)
    }

    /// The same, among the files with these `names` alone.
    pub fn look_at(&mut self, names: Vec<String>, now: Time) -> Result<(), Error> {
        let mut found = Vec::new();
        for name in names {
            let bytes = match work::read(&self.history.project, &name) {
                // A stranger among the files, such as one that another program holds, can wait.
                Err(_) if !name.ends_with(".rs") && !self.head.files.contains_key(&name) => {
                    continue;
                }
                read => read?,
            };
            if self.is_news(&name, bytes.as_deref()) {
                found.push((name, bytes));
            }
        }
        if !found.is_empty() {
            self.add(Event::Found, now, &found, &[]);
        }
        Ok(())
    }

    /// Sees that what the file called `name` holds can be read back, and else forgets having it.
    pub fn verify(&mut self, name: &str) {
        if self.head.files.get(name).is_some_and(|&(_, place)| self.content_at(place).is_none()) {
            self.head.files.remove(name);
        }
    }

    /// Whether the log has something other than `bytes` for the file called `name`.
    pub fn is_news(&self, name: &str, bytes: Option<&[u8]>) -> bool {
        self.head.files.get(name).map(|&(digest, _)| digest) != bytes.map(Digest::of)
    }

    /// Adds a version with these `changes` to the project, and these files `aside`.
    pub fn add(&mut self, event: Event, time: Time, changes: &[Edit], aside: &[Edit]) -> Version {
        if self.lines.is_empty() {
            // The empty line parts what follows from any line that a kill has left unfinished.
            self.lines = if self.head.length == 0 { log::heading() } else { b"\n".into() };
        }
        let id = VersionId(self.head.last.0 + 1);
        self.has_work |= id.0 > 1 && !matches!(event, Event::Updated | Event::Replaced);
        let mut version = Version { id, time, event, changes: Vec::new(), aside: Vec::new() };
        for edit in changes {
            let (change, stored) = self.store(edit);
            match stored {
                Some(stored) => self.head.files.insert(change.path.clone(), stored),
                None => self.head.files.remove(&change.path),
            };
            version.changes.push(change);
        }
        version.aside = aside.iter().map(|edit| self.store(edit).0).collect();
        version.record().add_to(&mut self.lines);
        (self.head.last, self.head.count) = (id, self.head.count + 1);
        if version.is_the_project() {
            self.head.present = id;
        }
        version
    }

    /// Adds a file's content, unless some file has that already, and compares it with the last.
    fn store(&mut self, (name, bytes): &Edit) -> (FileChange, Option<(Digest, Place)>) {
        let last = self.head.files.get(name).map(|&(_, place)| place);
        let old = last.and_then(|place| self.content_at(place)).unwrap_or_default();
        let (added, removed) = content::lines_changed(&old, bytes.as_deref().unwrap_or_default());
        let stored = bytes.as_deref().map(|bytes| {
            let (digest, line) = (Digest::of(bytes), self.head.length + self.lines.len());
            let same = self.head.files.values().find(|(other, _)| *other == digest);
            if let Some(&same) = same.filter(|(_, place)| self.content_at(*place).is_some()) {
                return same;
            }
            let as_an_edit = |Place { base, .. }: Place| {
                Some((content::edit(&self.content_at(Place { line: base, base })?, bytes)?, base))
            };
            let (record, base) =
                last.and_then(as_an_edit).unwrap_or_else(|| (content::whole(bytes), line));
            record.add_to(&mut self.lines);
            (digest, Place { line, base })
        });
        let content = stored.map(|(digest, _)| digest);
        (FileChange { path: name.clone(), added, removed, most_added: added, content }, stored)
    }

    fn content_at(&self, place: Place) -> Option<Vec<u8>> {
        let line = |start: usize| match start.checked_sub(self.head.length) {
            Some(start) => Some(record::lines(self.lines.get(start..)?).next()?.1.to_vec()),
            None => self.history.line_at(start),
        };
        content::read(
            &line(place.line)?,
            &if place.line == place.base { Vec::new() } else { line(place.base)? },
        )
    }

    /// Writes the versions, and waits for the disk to have them.
    pub fn finish(mut self) -> Result<Head, Error> {
        if self.lines.is_empty() {
            return Ok(self.head);
        }
        let project = &self.history.project;
        let (folder, log) = (project.join(FOLDER), project.join(VERSIONS));
        if self.head.length == 0 {
            if folder.is_file() {
                let folder = folder.display();
                return Err(Error::failed(format!(
                    "{folder} is a file, and the project's history needs that name. Rename it."
                )));
            }
            let for_git =
                [file(".gitattributes", "* binary\n"), file(".gitignore", "/latest\n/.tmp*\n")];
            files::write_all(&folder, &for_git)?;
        }
        disk::append(&log, &self.lines).map_err(cannot_write(&log))?;
        // A room makes and looks at hundreds of projects at once. Each waits until it has work to lose.
        if self.has_work && !self.head.is_synced {
            files::sync_all(project, &|path| !path.ends_with("target") && !files::is_hidden(path));
            self.head.is_synced = true;
        }
        self.head.length += self.lines.len();
        self.history.save_head(&self.head);
        Ok(self.head)
    }
}
