//! Keeps a history within its bounds, by merging old saves into the versions that follow them.
//!
//! What stays longest is what someone would look for: a version that a pause followed, and both
//! sides of a large paste or a large loss. `book/src/history.md` states the bounds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use set_by_step::stage::Error;

use super::head::Head;
use super::log::{self, Log};
use super::record::Record;
use super::verdicts::Verdicts;
use super::{Event, FOLDER, FileChange, History, VERSIONS, Version};
use crate::files::{cannot_write, disk};

/// How much thinning leaves, unless more than this may not be thinned. It is done again when the
/// log has grown by half as much.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub bytes: usize,
    pub versions: usize,
}

pub const BOUNDS: Bounds = Bounds { bytes: 4_000_000, versions: 2_000 };
/// A change of this many lines at once is a large one.
const LARGE: usize = 10;

impl History {
    /// The caller holds the lock. If this fails, the history is only longer than it need be.
    pub(super) fn thin_if_due(&self, head: &Head) {
        let Bounds { bytes, versions } = self.bounds;
        if head.length > head.thinned.0.max(bytes).saturating_add(bytes / 2)
            || head.count > head.thinned.1.max(versions).saturating_add(versions / 2)
        {
            let _ = self.thin(head);
        }
    }

    fn thin(&self, head: &Head) -> Result<(), Error> {
        let log = self.log()?;
        let mut is_kept = must_stay(&log.versions, &self.verdicts()?);
        let mut others: Vec<usize> = (0..is_kept.len()).filter(|&at| !is_kept[at]).collect();
        others.sort_by_cached_key(|&at| u64::MAX - worth(&log.versions, at, self.bounds));
        // However many must stay, there is room for the latest work.
        let room = self.bounds.versions.saturating_sub(is_kept.len() - others.len());
        let mut count = room.max(self.bounds.versions / 10).min(others.len());
        let thinned = loop {
            others.iter().enumerate().for_each(|(rank, &at)| is_kept[at] = rank < count);
            let thinned = written(&log, &merged(&log.versions, &is_kept));
            if thinned.len() <= self.bounds.bytes || count <= self.bounds.versions / 200 {
                break thinned;
            }
            count = count * 2 / 3;
        };
        let (folder, path) = (self.project.join(FOLDER), self.project.join(VERSIONS));
        let draft = folder.join(".tmp-thinned");
        let done = disk::write(&draft, &thinned).and_then(|()| disk::sync(&draft));
        let done = done.and_then(|()| disk::rename(&draft, &path));
        done.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(cannot_write(&path))?;
        disk::sync_folder(&folder);
        self.save_head(&Head {
            last: head.last,
            is_synced: head.is_synced,
            ..Head::of(&Log::parse(thinned)?)
        });
        Ok(())
    }
}

/// For each version, whether it is the latest, or a mark, a comment or an undoing rests on it.
fn must_stay(versions: &[Version], verdicts: &Verdicts) -> Vec<bool> {
    let mut needed: BTreeSet<_> = verdicts.passes().map(|finding| finding.version).collect();
    needed.extend(&verdicts.pinned);
    let mut present = None;
    for version in versions {
        if !version.event.is_routine() || present.is_none() {
            needed.extend(present.into_iter().chain([version.id]));
        }
        if version.is_the_project() {
            present = Some(version.id);
        }
    }
    needed.extend(present.into_iter().chain(versions.last().map(|last| last.id)));
    versions.iter().map(|version| needed.contains(&version.id)).collect()
}

/// How much it is worth to keep the version `at` this place, which is not the last.
fn worth(versions: &[Version], at: usize, bounds: Bounds) -> u64 {
    let (version, next, age) = (&versions[at], &versions[at + 1], versions.len() - at);
    if age <= bounds.versions / 10 {
        return u64::MAX - age as u64;
    }
    let most = |version: &Version, lines: fn(&FileChange) -> usize| {
        version.changes.iter().map(lines).max().filter(|&lines| lines >= LARGE).unwrap_or(0) as u64
    };
    // All is reckoned in seconds of the pause that would be worth as much.
    let pause = next.time.saturating_sub(version.time).min(86_400);
    let large =
        most(version, |it| it.most_added) + most(next, |it| it.removed.saturating_sub(it.added));
    let check = u64::from(matches!(version.event, Event::Checked { .. }));
    (1 + pause + 600 * large.min(1_000) + 300 * check) * 1_000_000 / (age + bounds.versions) as u64
}

/// The versions that are kept, each with the changes of those that were dropped before it.
fn merged(versions: &[Version], is_kept: &[bool]) -> Vec<Version> {
    let (mut kept, mut changes) = (Vec::new(), BTreeMap::<&str, FileChange>::new());
    for (version, &is_kept) in versions.iter().zip(is_kept) {
        for new in &version.changes {
            let old = changes.entry(&new.path).or_insert_with(|| FileChange {
                added: 0,
                removed: 0,
                ..new.clone()
            });
            // A line that was typed letter by letter is one line, however often it was saved.
            let again = old.added.min(new.removed);
            (old.added, old.removed) =
                (old.added - again + new.added, old.removed + new.removed - again);
            (old.most_added, old.content) = (old.most_added.max(new.most_added), new.content);
        }
        if is_kept {
            let changes = std::mem::take(&mut changes).into_values().collect();
            kept.push(Version { changes, ..version.clone() });
        }
    }
    kept
}

/// A log of `versions`, with each content that they need copied once from the `old` one.
fn written(old: &Log, versions: &[Version]) -> Vec<u8> {
    let (mut new, mut copied) = (log::heading(), BTreeSet::new());
    for version in versions {
        for place in version.files().filter_map(|file| old.places.get(&file.content?)) {
            for start in [place.base, place.line].into_iter().filter(|&start| copied.insert(start))
            {
                new.extend_from_slice(old.line(start));
                new.push(b'\n');
            }
        }
        version.record().add_to(&mut new);
    }
    Record::new("thinned").number(versions.len() as u64).add_to(&mut new);
    new
}
