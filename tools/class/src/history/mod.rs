//! A project's history: every version of the learner's work, and the verdicts on them.
//!
//! It lies in the project, in `history`. A version is written to the log before its files change,
//! so whatever cuts a command short, nothing that it replaces is lost. Times are passed in.
//!
//! Whatever writes takes the project's lock, and so must not be called from within a change.

mod archive;
mod candidates;
mod changes;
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

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use set_by_step::stage::Error;

pub use archive::{Archive, Difference};
pub use candidates::Candidate;
pub(crate) use record::Digest;
pub use restore::Restored;
pub use standing::{Rule, Standing, Standings};
pub use version::{Event, FileChange, Version, VersionId};

use crate::files;
use crate::tasks::Task;
use log::Log;
use verdicts::Verdicts;

/// The history's folder in a project.
pub const FOLDER: &str = "history";
/// The file with the versions and their contents.
pub const VERSIONS: &str = "history/versions";
/// The file with the verdicts on them.
pub const VERDICTS: &str = "history/verdicts";
/// The most bytes that the versions may take, in a history that is handed in.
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
        Ok(files::read_if_there(&self.project.join(name))?.unwrap_or_default())
    }
}
