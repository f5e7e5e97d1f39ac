//! A whole history, read into memory: to look through it, and to judge its versions.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::Path;

use set_by_step::stage::Error;

use super::log::{Log, Tree};
use super::record::Digest;
use super::verdicts::Verdicts;
use super::{LARGEST, Standings, Time, Version, VersionId, work};
use crate::files::{File, file};
use crate::judging::{Answer, Status, Verdict};
use crate::tasks::Task;

/// With [`LARGEST`], these bound the work that a handed-in history can cause. Ours stay far below.
const MOST_CHANGES: usize = 100_000;
const MOST_FILES: usize = 4_000;
const LARGEST_ANSWER: usize = 4_000_000;

/// A history as it was when it was read. It may take some megabytes, so use it and drop it.
pub struct Archive {
    pub(super) log: Log,
    pub(super) standings: Standings,
}

/// What a version did to one file.
pub struct Difference {
    /// From the top of the project.
    pub path: String,
    /// What it held before, if it was there.
    pub before: Option<Vec<u8>>,
    /// What it held after, if it was there.
    pub after: Option<Vec<u8>>,
}

impl Archive {
    /// Reads what a history's two files hold, whoever has written them. What is damaged is left out.
    pub fn from_bytes(versions: Vec<u8>, verdicts: &[u8]) -> Result<Archive, Error> {
        let too_large = || Error::failed("this history is larger than set-by-step would make one.");
        if versions.len() > LARGEST || verdicts.len() > LARGEST / 10 {
            return Err(too_large());
        }
        let log = Log::parse(versions)?;
        if log.versions.iter().map(|it| 1 + it.files().count()).sum::<usize>() > MOST_CHANGES {
            return Err(too_large());
        }
        Ok(Archive::new(log, Verdicts::parse(verdicts)?))
    }

    pub(super) fn new(log: Log, verdicts: Verdicts) -> Archive {
        let present = log.on_disk(VersionId(u64::MAX));
        Archive { log, standings: Standings { verdicts, present } }
    }

    /// Oldest first.
    pub fn versions(&self) -> &[Version] {
        &self.log.versions
    }

    /// How each task stands.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// The version with this number. An error names the nearest that there is.
    pub fn version(&self, id: VersionId) -> Result<&Version, Error> {
        let versions = self.versions();
        match versions.binary_search_by_key(&id, |version| version.id) {
            Ok(place) => Ok(&versions[place]),
            Err(next) => Err(Error::usage(match (versions.get(next), versions.last()) {
                (Some(next), _) if id.0 > 0 => {
                    format!("version {id} is no longer kept. The next after it is {}.", next.id)
                }
                (_, Some(last)) => format!("there is no version {id}. The latest is {}.", last.id),
                (_, None) => format!("there is no version {id}. This project has none yet."),
            })),
        }
    }

    /// The last version, by this `time`, that is the project as it stood.
    pub fn last_by(&self, time: Time) -> Option<&Version> {
        self.versions().iter().rfind(|version| version.time <= time && version.is_the_project())
    }

    /// All the work that version `id` has.
    pub fn files(&self, id: VersionId) -> Result<Vec<File>, Error> {
        let read = |(path, digest): (String, Digest)| Ok(file(&path, self.content(&path, digest)?));
        self.tree(id)?.into_iter().map(read).collect()
    }

    /// What the file at `path` held in version `id`, if it was there.
    pub fn file(&self, id: VersionId, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.tree(id)?.get(path).map(|&digest| self.content(path, digest)).transpose()
    }

    /// What version `id` changed. What it set aside is compared with what was then on the disk.
    pub fn differences(&self, id: VersionId) -> Result<Vec<Difference>, Error> {
        let version = self.version(id)?;
        let (before, after) =
            (self.log.on_disk(VersionId(id.0.saturating_sub(1))), self.log.tree(version));
        let difference = |path: &String| {
            let read = |tree: &Tree| tree.get(path).map(|&it| self.content(path, it)).transpose();
            Ok(Difference { path: path.clone(), before: read(&before)?, after: read(&after)? })
        };
        let paths: BTreeSet<&String> = version.files().map(|file| &file.path).collect();
        paths.into_iter().map(difference).collect()
    }

    /// The answer to `task` in version `id`, as a check would have read it from the disk.
    pub fn answer(&self, id: VersionId, task: Task) -> Answer {
        let unreadable =
            |why: String| Answer { task, files: Err(Verdict::new(Status::Unreadable, why)) };
        let tree = match self.tree(id) {
            Ok(tree) if tree.len() > MOST_FILES => {
                return unreadable("It has too many files.".into());
            }
            Ok(tree) => tree,
            Err(why) => return unreadable(why.to_string()),
        };
        let room = Cell::new(LARGEST_ANSWER);
        let read = |path: &Path| {
            let name = work::name_of(path)?;
            let bytes = self.content(&name, *tree.get(&name)?).map_err(|why| why.to_string());
            Some(bytes.and_then(|bytes| {
                room.set(room.get().checked_sub(bytes.len()).ok_or("This answer is too large.")?);
                Ok(bytes)
            }))
        };
        Answer::among(task, tree.keys().map(Into::into).collect(), &read)
    }

    pub(super) fn tree(&self, id: VersionId) -> Result<Tree, Error> {
        Ok(self.log.tree(self.version(id)?))
    }

    pub(super) fn content(&self, path: &str, digest: Digest) -> Result<Vec<u8>, Error> {
        self.log.content(digest).ok_or_else(|| {
            Error::failed(format!(
                "the history's copy of {path} is damaged in this version. Try one near it."
            ))
        })
    }
}
