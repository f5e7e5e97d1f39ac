//! One moment in a project's history: when it was, what happened, and which files changed.

use std::fmt;
use std::path::{Component, Path};

use super::Time;
use super::record::{Digest, Fields, Record};
use crate::judging::Status;
use crate::tasks::Task;

/// A version's number. They rise from 1 and never change, so thinning leaves gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VersionId(pub u64);

/// What made a version.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The files were found like this on the disk.
    Found,
    /// The workbench saved a file.
    Saved,
    /// A task was checked.
    Checked {
        /// Its ID.
        task: String,
        /// What came of it.
        status: Status,
    },
    /// The exercise or the scratch copy with this name was started again.
    Reset(String),
    /// The book's program at this checkpoint was taken.
    CaughtUp(String),
    /// Some or all of this version was brought back.
    Restored(VersionId),
    /// A file was deleted.
    Deleted,
    /// A file was saved over a change that had been made elsewhere.
    Overwritten,
    /// A text was kept that is not on the disk, such as a draft.
    SetAside,
    /// `class update` ran.
    Updated,
    /// A command was about to replace files that a history does not follow. This version has them too.
    Replaced,
    /// An earlier release had kept these files at this path, as in `backups/src.1`.
    Backup(String),
}

/// The project at one moment, told by what had changed since the version before.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    /// Its number.
    pub id: VersionId,
    /// When it was made.
    pub time: Time,
    /// What made it.
    pub event: Event,
    /// What had changed in the project.
    pub changes: Vec<FileChange>,
    /// Files that only this version has, such as a draft. The next does not follow on from them.
    pub aside: Vec<FileChange>,
}

/// What a version did to one file. The counts take in any saves before it that were thinned.
#[derive(Clone, Debug, PartialEq)]
pub struct FileChange {
    /// From the top of the project, with `/` on every system.
    pub path: String,
    /// How many lines came.
    pub added: usize,
    /// How many went.
    pub removed: usize,
    /// The most that came at once.
    pub most_added: usize,
    /// What the file then held, unless it was removed.
    pub(super) content: Option<Digest>,
}

impl Event {
    /// A word or two that stand for its kind, for scripts and in the log.
    pub fn name(&self) -> &'static str {
        match self {
            Event::Found => "found",
            Event::Saved => "saved",
            Event::Checked { .. } => "checked",
            Event::Reset(_) => "reset",
            Event::CaughtUp(_) => "caught up",
            Event::Restored(_) => "restored",
            Event::Deleted => "deleted",
            Event::Overwritten => "overwritten",
            Event::SetAside => "set aside",
            Event::Updated => "updated",
            Event::Replaced => "replaced",
            Event::Backup(_) => "backup",
        }
    }

    /// Whether its version is only some files that were put by, and not the project as it stood.
    pub fn is_aside(&self) -> bool {
        matches!(self, Event::SetAside | Event::Backup(_))
    }

    /// Whether it is of the everyday kind, which takes nobody's work away.
    pub(super) fn is_routine(&self) -> bool {
        matches!(self, Event::Found | Event::Saved | Event::Checked { .. })
    }

    fn write(&self, record: Record) -> Record {
        let record = record.text(self.name());
        match self {
            Event::Checked { task, status } => record.text(task).text(status.name()),
            Event::Reset(what) | Event::CaughtUp(what) | Event::Backup(what) => record.text(what),
            Event::Restored(id) => record.number(id.0),
            _ => record,
        }
    }

    fn read(fields: &mut Fields) -> Option<Event> {
        Some(match fields.word()? {
            "found" => Event::Found,
            "saved" => Event::Saved,
            "checked" => {
                Event::Checked { task: fields.text()?, status: Status::named(fields.word()?)? }
            }
            "reset" => Event::Reset(fields.text()?),
            "caught up" => Event::CaughtUp(fields.text()?),
            "restored" => Event::Restored(VersionId(fields.number()?)),
            "deleted" => Event::Deleted,
            "overwritten" => Event::Overwritten,
            "set aside" => Event::SetAside,
            "updated" => Event::Updated,
            "replaced" => Event::Replaced,
            "backup" => Event::Backup(fields.text()?),
            _ => return None,
        })
    }
}

impl Version {
    /// Its changes, and then the files that only it has.
    pub fn files(&self) -> impl Iterator<Item = &FileChange> {
        self.changes.iter().chain(&self.aside)
    }

    /// Whether it is the project as it stood. A check is not, if it had to set files aside.
    pub(super) fn is_the_project(&self) -> bool {
        self.event == Event::Replaced || (self.aside.is_empty() && !self.event.is_aside())
    }

    /// Whether it changed the file at `path`, or one in that folder.
    pub fn touches(&self, path: &str) -> bool {
        self.files().any(|file| Path::new(&file.path).starts_with(path))
    }

    /// Whether it is a check of `task`, or changed the task's file or program.
    pub fn concerns(&self, task: Task) -> bool {
        matches!(&self.event, Event::Checked { task: id, .. } if id == task.id())
            || self.touches(&task.milestone().map_or(task.file(), |it| it.program().src()))
    }

    pub(super) fn record(&self) -> Record {
        let record = self.event.write(Record::new("version").number(self.id.0).number(self.time));
        let mut record = record.number(self.changes.len() as u64);
        for file in self.files() {
            let content = file.content.map(|digest| digest.0.to_string()).unwrap_or_default();
            record = record.text(&file.path).text(&content);
            for count in [file.added, file.removed, file.most_added] {
                record = record.number(count as u64);
            }
        }
        record
    }

    pub(super) fn read(mut fields: Fields) -> Option<Version> {
        // Small numbers cannot overflow, whoever has written them.
        let (id, time) = (VersionId(fields.number::<u32>()?.into()), fields.number()?);
        let (event, on_disk) = (Event::read(&mut fields)?, fields.number::<usize>()?);
        let mut changes = Vec::new();
        while !fields.is_empty() {
            let (path, content) = (fields.text().filter(|it| stays_inside(it))?, fields.digest());
            let mut count = || fields.number::<u32>().map(|count| count as usize);
            let (added, removed, most_added) = (count()?, count()?, count()?);
            changes.push(FileChange { path, added, removed, most_added, content });
        }
        let aside = changes.split_off(on_disk.min(changes.len()));
        Some(Version { id, time, event, changes, aside })
    }
}

impl FileChange {
    /// Whether the file was removed.
    pub fn is_removal(&self) -> bool {
        self.content.is_none()
    }
}

/// Whether `path` is one that a history may hold. One from elsewhere could name `../.bashrc`.
pub(super) fn stays_inside(path: &str) -> bool {
    let is_a_name = |part: Component| match part {
        Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
        _ => false,
    };
    !path.is_empty()
        && !path.contains(char::is_control)
        && Path::new(path).components().all(is_a_name)
}

impl fmt::Display for VersionId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Event::Found => write!(f, "Found on disk"),
            Event::Saved => write!(f, "Saved"),
            Event::Checked { task, status } => write!(f, "Checked {task}: {}", status.name()),
            Event::Reset(what) => write!(f, "Started {what} again"),
            Event::CaughtUp(checkpoint) => write!(f, "Caught up to {checkpoint}"),
            Event::Restored(id) => write!(f, "Restored from version {id}"),
            Event::Deleted => write!(f, "Deleted"),
            Event::Overwritten => write!(f, "Saved over another change"),
            Event::SetAside => write!(f, "Set aside"),
            Event::Updated => write!(f, "Updated the project"),
            Event::Replaced => write!(f, "Kept before it was replaced"),
            Event::Backup(path) => write!(f, "Kept in {path}"),
        }
    }
}
