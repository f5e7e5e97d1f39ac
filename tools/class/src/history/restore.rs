//! `class restore`: brings back a file or the whole project, in a way that can be undone in turn.

use std::fs;
use std::path::Path;

use set_by_step::stage::{Error, quoted};

use super::log::Tree;
use super::{Event, History, Time, VersionId, work};

/// What a restore did.
pub struct Restored {
    /// The files that it wrote or removed. There are none if all was as in that version already.
    pub paths: Vec<String>,
    /// The version to restore, with the same file or none, to undo it.
    pub undo: VersionId,
}

impl History {
    /// Makes the file or folder at `path`, or else all the work, as it was in version `id`. Of a
    /// version that only sets files aside, just those come back.
    pub fn restore(&self, id: VersionId, path: Option<&str>, now: Time) -> Result<Restored, Error> {
        let is_chosen = |name: &str| Path::new(name).starts_with(path.unwrap_or_default());
        let (paths, undo) = self.change_from(Event::Restored(id), now, |change| {
            let archive = self.read()?;
            let version = archive.version(id)?;
            let (mut wanted, mut present): (Tree, _) =
                (archive.tree(id)?, work::names_in(&self.project));
            if version.event.is_aside() {
                wanted.retain(|name, _| version.aside.iter().any(|file| file.path == *name));
                present.retain(|name| version.aside.iter().any(|file| file.path == *name));
            }
            wanted.retain(|name, _| is_chosen(name) && work::name_of(name.as_ref()).is_some());
            present.retain(|name| is_chosen(name) && work::read(&self.project, name).is_some());
            if let Some(path) = path.filter(|_| wanted.is_empty() && present.is_empty()) {
                return Err(Error::usage(format!("version {id} has no {}.", quoted(path))));
            }
            // What the project has been given since, such as next week's exercises, stays.
            let is_given_since = |name: &String| {
                let first = archive
                    .versions()
                    .iter()
                    .find(|version| version.changes.iter().any(|it| it.path == *name));
                let is_an_exercise = || {
                    self.project
                        .join("checks")
                        .join(name.trim_start_matches("exercises/"))
                        .is_file()
                };
                name.ends_with("Cargo.toml")
                    || first.is_some_and(|first| first.event == Event::Updated)
                    || (name.starts_with("exercises/") && is_an_exercise())
            };
            let mut paths = present;
            paths.retain(|name| {
                !wanted.contains_key(name) && (path == Some(name) || !is_given_since(name))
            });
            paths.iter().for_each(|name| change.remove(name));
            for (name, digest) in wanted {
                let bytes = archive.content(&name, digest)?;
                if fs::read(self.project.join(&name)).ok().as_ref() != Some(&bytes) {
                    change.write(&name, bytes);
                    paths.push(name);
                }
            }
            paths.sort();
            Ok(paths)
        })?;
        Ok(Restored { paths, undo })
    }
}
