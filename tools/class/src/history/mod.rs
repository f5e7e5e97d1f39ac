//! A project's history: every version of the learner's work, and the verdicts on them.
//!
//! It lies in the project, in `history`. A version is written to the log before its files change,
//! so whatever cuts a command short, nothing that it replaces is lost. Times are passed in.
//!
//! Whatever writes takes the project's lock, and so must not be called from within a change.

mod archive;
mod content;
mod earlier;
mod head;
mod judged;
mod log;
mod record;
mod restore;
mod standing;
#[cfg(test)]
mod tests;
mod thinning;
mod verdicts;
mod version;
mod work;
mod writer;

use std::fs;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use set_by_step::stage::Error;

pub use archive::{Archive, Candidate, Difference};
pub(crate) use record::Digest;
pub use restore::Restored;
pub use standing::{Rule, Standing, Standings};
pub use version::{Event, FileChange, Version, VersionId};

use crate::files::{self, Change, File, cannot_read};
use crate::tasks::Task;
use log::Log;
use verdicts::Verdicts;
use writer::{Edit, Writer};

/// The history's folder in a project.
pub const FOLDER: &str = "history";
/// The file with the versions and their contents.
pub const VERSIONS: &str = "history/versions";
/// The file with the verdicts on them.
pub const VERDICTS: &str = "history/verdicts";
/// The most bytes that either may have, in a history that is handed in.
pub const LARGEST: usize = 32_000_000;

/// A moment, in seconds since 1970.
pub type Time = u64;

/// The time by this computer's clock.
pub fn now() -> Time {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// The history of one project. It holds nothing in memory, so any number of these may be at work.
#[derive(Clone)]
pub struct History {
    project: PathBuf,
    bounds: thinning::Bounds,
}

impl History {
    /// That of the project in `folder`. It begins when something is first recorded.
    pub fn of(folder: &Path) -> History {
        History { project: folder.to_owned(), bounds: thinning::BOUNDS }
    }

    /// Records whatever has been edited on the disk. Gives the version that the project is now at.
    pub fn look(&self, now: Time) -> Result<Option<VersionId>, Error> {
        files::change(&self.project, |_| {
            let mut writer = Writer::new(self)?;
            writer.look(now);
            let head = writer.finish()?;
            self.thin_if_due(&head);
            Ok(Some(head.present).filter(|id| id.0 > 0))
        })
    }

    /// As [`files::change`], and makes a version of it. What it replaces is in the one before.
    pub fn change<T>(
        &self,
        event: Event,
        now: Time,
        plan: impl FnOnce(&mut Change) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.change_from(event, now, plan).map(|(outcome, _)| outcome)
    }

    /// The same, and also gives the version that has the project as it was before.
    pub fn change_from<T>(
        &self,
        event: Event,
        now: Time,
        plan: impl FnOnce(&mut Change) -> Result<T, Error>,
    ) -> Result<(T, VersionId), Error> {
        let mut is_recorded = false;
        let outcome = files::change(&self.project, |change| {
            let outcome = (plan(change)?, self.record(change, event, now)?);
            is_recorded = true;
            Ok(outcome)
        });
        if outcome.is_err() && is_recorded {
            // The change has been undone, and the log has to say so.
            let _ = self.look(now);
        }
        outcome
    }

    fn record(&self, change: &Change, event: Event, now: Time) -> Result<VersionId, Error> {
        let named =
            |(path, new): &(PathBuf, Option<Vec<u8>>)| Some((work::name_of(path)?, new.clone()));
        let edits: Vec<Edit> = change.edits().iter().filter_map(named).collect();
        if event != Event::Saved {
            // Before any work is taken away, this finds out what damage may have cost the log.
            self.read()?;
        }
        let mut writer = Writer::new(self)?;
        edits.iter().for_each(|(name, _)| writer.verify(name));
        // A save comes at each key, so it looks no further than its own file.
        if event != Event::Saved || writer.head.present.0 == 0 {
            writer.look(now);
        }
        writer.look_at(edits.iter().map(|(name, _)| name.clone()).collect(), now);

        let (mut changes, mut replaced) = (Vec::new(), Vec::new());
        for (name, new) in edits {
            if !writer.head.files.contains_key(&name) {
                let path = self.project.join(&name);
                let is_a_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
                let old =
                    is_a_file.then(|| fs::read(&path).map_err(cannot_read(&path))).transpose()?;
                if old.as_ref().is_some_and(|old| old.len() > content::LONGEST) {
                    return Err(Error::failed(format!(
                        "{} is too large to keep in the history. Move it out of the project first.",
                        path.display()
                    )));
                }
                if old.is_some() && old != new {
                    replaced.push((name.clone(), old));
                }
            }
            let new = new.filter(|new| work::is_followed(&name, new.len()));
            if writer.is_news(&name, new.as_deref()) {
                changes.push((name, new));
            }
        }
        if !replaced.is_empty() {
            writer.add(Event::Replaced, now, &[], &replaced);
        }
        let before = writer.head.present;
        if !changes.is_empty() {
            writer.add(event, now, &changes, &[]);
        }
        self.thin_if_due(&writer.finish()?);
        Ok(before)
    }

    /// Keeps `files` that are not on the disk, such as a draft. Gives the version that has them.
    pub fn set_aside(&self, files: &[File], now: Time) -> Result<VersionId, Error> {
        files::change(&self.project, |_| self.keep(files, now))
    }

    /// The same, for a caller that holds the lock.
    pub(crate) fn keep(&self, files: &[File], now: Time) -> Result<VersionId, Error> {
        let (mut writer, aside) = (Writer::new(self)?, writer::named(files));
        writer.look(now);
        if !aside.is_empty() {
            writer.add(Event::SetAside, now, &[], &aside);
        }
        Ok(writer.finish()?.last)
    }

    /// The version that the project was last seen at, if any.
    pub fn latest(&self) -> Result<Option<VersionId>, Error> {
        Ok(Some(self.head()?.present).filter(|id| id.0 > 0))
    }

    /// How many bytes the versions take.
    pub fn size(&self) -> Result<u64, Error> {
        Ok(self.head()?.length as u64)
    }

    /// How each task stands. This reads two small files, however long the history is.
    pub fn standings(&self) -> Result<Standings, Error> {
        Ok(Standings { verdicts: self.verdicts()?, present: self.head()?.tree() })
    }

    /// How `task` stands by `rule`.
    pub fn standing(&self, task: Task, rule: Rule) -> Result<Standing, Error> {
        Ok(self.standings()?.of(task, rule))
    }

    /// Reads all of it.
    pub fn read(&self) -> Result<Archive, Error> {
        // In this order, no verdict is on a version that the log does not have yet.
        let verdicts = self.verdicts()?;
        let log = self.log()?;
        if log.is_damaged {
            self.renew_head(&log)?;
        }
        Ok(Archive::new(log, verdicts))
    }

    fn log(&self) -> Result<Log, Error> {
        Log::parse(self.bytes_of(VERSIONS)?)
    }

    fn verdicts(&self) -> Result<Verdicts, Error> {
        Verdicts::parse(&self.bytes_of(VERDICTS)?)
    }

    fn bytes_of(&self, name: &str) -> Result<Vec<u8>, Error> {
        let path = self.project.join(name);
        match fs::read(&path) {
            Err(cause) if [NotFound, NotADirectory].contains(&cause.kind()) => Ok(Vec::new()),
            read => read.map_err(cannot_read(&path)),
        }
    }
}
