//! A whole history, read into memory: to look through it, and to judge its versions.

use std::collections::BTreeSet;
use std::path::Path;

use set_by_step::stage::Error;

use super::log::{Log, Tree};
use super::record::Digest;
use super::verdicts::{Verdicts, checks_of};
use super::{Event, LARGEST, Rule, Standings, Time, Version, VersionId, content, work};
use crate::files::{File, file};
use crate::judging::{Answer, Status, Verdict};
use crate::tasks::Task;

/// The most passes that are offered as candidates, of which a handed-in history could claim any number.
const MOST_PASSES: usize = 8;

/// A history as it was when it was read. It may take some megabytes, so use it and drop it.
pub struct Archive {
    pub(super) log: Log,
    pub(super) standings: Standings,
}

/// A version that could earn a task.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// Which it is.
    pub version: VersionId,
    /// When it was made.
    pub time: Time,
    /// What the task's present checks made of it, if it has been judged by them.
    pub status: Option<Status>,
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
        if versions.len().max(verdicts.len()) > LARGEST {
            let most = LARGEST / 1_000_000;
            return Err(Error::failed(format!(
                "a history may have at most {most} MB, and this has more."
            )));
        }
        Ok(Archive::new(Log::parse(versions)?, Verdicts::parse(verdicts)?))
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
        let tree = match self.tree(id) {
            Ok(tree) => tree,
            Err(why) => {
                return Answer {
                    task,
                    files: Err(Verdict::new(Status::Unreadable, why.to_string())),
                };
            }
        };
        let room = std::cell::Cell::new(content::LONGEST);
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

    /// The versions that could earn `task`, best first: those that have passed, and the last in time.
    pub fn candidates(&self, task: Task, rule: Rule) -> Vec<Candidate> {
        let (findings, checks) = (self.standings.verdicts.of(task), checks_of(task));
        let verdict_on = |id: VersionId| {
            findings.iter().find(|it| it.version == id && it.checks == checks).map(|it| it.status)
        };
        // The log tells of passes too, in case the verdicts are lost.
        let has_passed = |version: &&Version| {
            findings.iter().any(|it| it.version == version.id && it.is_pass())
                || matches!(&version.event, Event::Checked { task: id, status: Status::Pass } if id == task.id())
        };
        let in_time =
            self.versions().iter().filter(|it| rule.remembers(task) && rule.is_in_time(it.time));
        let candidate =
            |it: &Version| Candidate { version: it.id, time: it.time, status: verdict_on(it.id) };
        let mut candidates: Vec<Candidate> = in_time.filter(has_passed).map(candidate).collect();
        match rule {
            Rule::Alone => candidates.reverse(),
            Rule::Room { .. } => candidates.sort_by_key(|it| it.time),
        }
        candidates.sort_by_key(|it| (it.status != Some(Status::Pass), it.status.is_some()));
        candidates.truncate(MOST_PASSES);

        let deadline = if let Rule::Room { deadline } = rule { deadline } else { None };
        if let Some(last) = self.last_by(deadline.unwrap_or(Time::MAX))
            && candidates.iter().all(|it| it.version != last.id)
        {
            // A verdict on the same answer holds for this version too, but a late pass has to be earned again.
            let tree = self.log.tree(last);
            let same = findings.iter().rfind(|it| it.checks == checks && it.is_of(task, &tree));
            let same =
                same.filter(|it| !it.is_pass() || rule.is_in_time(it.time)).map(|it| it.status);
            candidates.push(Candidate { status: verdict_on(last.id).or(same), ..candidate(last) });
        }
        candidates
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
