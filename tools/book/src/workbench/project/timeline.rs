//! A project's history as a page lists it. `pages/history.d.ts` describes the JSON.

use std::path::Path;

use serde::{Deserialize, Serialize};
use set_by_step::stage::Error;
use set_by_step_class::history::{Event, FileChange, Time, Version, VersionId};
use set_by_step_class::judging::Status;
use set_by_step_class::tasks::{Catalogue, Task};

use super::LiveProject;

const MOMENTS_A_PAGE: usize = 30;
/// A pause of this many seconds ends a run of saves.
const PAUSE: Time = 10 * 60;
/// A save that adds or removes this many lines stands by itself, so that it is easy to find.
const MANY_LINES: usize = 8;

/// Which versions to list.
#[derive(Deserialize)]
pub struct TimelineQuery {
    /// Only what concerns this file, or this folder if it ends in `/`.
    pub path: Option<String>,
    /// The newest version to give.
    pub from: Option<u64>,
    /// Gives each version that is newer than this one by itself, and not in runs.
    pub since: Option<u64>,
}

/// One page of moments, the newest first.
#[derive(Serialize)]
pub struct Timeline {
    moments: Vec<Moment>,
    /// The `from` of the next page.
    earlier: Option<u64>,
}

/// One version, or a run of small saves.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Moment {
    version: u64,
    before: Option<u64>,
    time: Time,
    saves: usize,
    words: String,
    is_pass: bool,
    is_aside: bool,
    added_at_once: usize,
    files: Vec<Extent>,
}

/// How much of a file has changed, in lines.
#[derive(Serialize)]
struct Extent {
    path: String,
    added: usize,
    removed: usize,
}

impl LiveProject {
    /// What has happened in the project, as far as its history has seen.
    pub fn timeline(&self, query: &TimelineQuery) -> Result<Timeline, Error> {
        let (project, archive) = (self.current()?, self.history().read()?);
        let (all, scope) = (archive.versions(), query.path.as_deref());
        let is_asked_for = |version: &&Version| {
            query.from.is_none_or(|from| version.id.0 <= from)
                && query.since.is_none_or(|since| version.id.0 > since)
                && concerns(version, scope, &project.catalogue)
        };
        let versions: Vec<&Version> = all.iter().rev().filter(is_asked_for).collect();
        let mut runs =
            versions.chunk_by(|later, earlier| query.since.is_none() && runs_on(earlier, later));
        let moments = runs.by_ref().take(MOMENTS_A_PAGE).map(|run| Moment::of(run, all, scope));
        Ok(Timeline { moments: moments.collect(), earlier: runs.next().map(|run| run[0].id.0) })
    }
}

impl Moment {
    /// The `run` has the newest first.
    fn of(run: &[&Version], all: &[Version], scope: Option<&str>) -> Moment {
        let (last, first) = (run[0], run[run.len() - 1]);
        let files = || {
            // What a check holds aside is only what it judged.
            let held = if last.event.is_aside() { &last.aside } else { &last.changes };
            held.iter().filter(|file| is_within(&file.path, scope))
        };
        let at_once = files().map(|file| file.most_added).max().unwrap_or(0);
        let extent = |file: &FileChange| Extent {
            path: file.path.clone(),
            added: file.added,
            removed: file.removed,
        };
        Moment {
            version: last.id.0,
            before: before(first.id, all).filter(|_| !first.event.is_aside()).map(|id| id.0),
            time: last.time,
            saves: run.len(),
            words: last.event.to_string(),
            is_pass: matches!(last.event, Event::Checked { status: Status::Pass, .. }),
            is_aside: last.event.is_aside(),
            added_at_once: if last.event == Event::Saved && at_once >= MANY_LINES {
                at_once
            } else {
                0
            },
            files: files().map(extent).collect(),
        }
    }
}

/// The version that the project was at just before `id`.
fn before(id: VersionId, all: &[Version]) -> Option<VersionId> {
    let earlier = &all[..all.partition_point(|version| version.id < id)];
    earlier.iter().rfind(|version| !version.event.is_aside()).map(|version| version.id)
}

/// Whether `path` is the file that `scope` names, or is in that folder.
pub(super) fn is_within(path: &str, scope: Option<&str>) -> bool {
    scope.is_none_or(|scope| path == scope || scope.ends_with('/') && path.starts_with(scope))
}

fn concerns(version: &Version, scope: Option<&str>, catalogue: &Catalogue) -> bool {
    let Some(path) = scope else { return true };
    let has_it = |task: Task| {
        is_within(&task.file(), scope)
            || task.milestone().is_some_and(|it| Path::new(path).starts_with(it.program().src()))
    };
    version.files().any(|file| is_within(&file.path, scope))
        || matches!(&version.event, Event::Checked { task, .. } if catalogue.find(task).is_some_and(has_it))
}

/// Whether both are small saves of one file, with no pause between them.
fn runs_on(earlier: &Version, later: &Version) -> bool {
    fn typed_in(version: &Version) -> Option<&str> {
        let ([file], Event::Saved) = (&version.changes[..], &version.event) else { return None };
        (file.most_added.max(file.removed) < MANY_LINES).then_some(&file.path)
    }
    later.time < earlier.time + PAUSE
        && typed_in(earlier).is_some_and(|it| typed_in(later) == Some(it))
}
