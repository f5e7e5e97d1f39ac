//! `history/verdicts`: what has been found of which version, and the versions that must stay.
//!
//! It is small, and is written whole. Of a task's many checks it keeps those that a mark can rest on.

use std::collections::BTreeSet;
use std::path::Path;

use set_by_step::stage::Error;

use super::log::{self, Tree};
use super::record::{self, Digest, Fields, Record};
use super::{Time, Version, VersionId};
use crate::judging::{Answer, Status};
use crate::tasks::Task;

/// How many of a task's latest passes are kept, beside its first.
const LATEST_PASSES: usize = 2;

/// What came of judging one version for one task.
#[derive(Clone, PartialEq)]
pub struct Finding {
    pub task: String,
    /// The task's checks, as they then were.
    pub checks: Digest,
    pub version: VersionId,
    /// When that version was made.
    pub time: Time,
    pub status: Status,
    /// Whether the version was judged afterwards, and not by a check of the learner's.
    is_from_marking: bool,
    /// The answer's files, but for those that any answer to the task has.
    others: Vec<String>,
    /// What all its files held.
    answer: Digest,
}

impl Finding {
    /// `answer` is that of `version`, whose files are `tree`.
    pub fn new(answer: &Answer, status: Status, version: &Version, tree: &Tree) -> Finding {
        let (task, own) = (answer.task, own_path(answer.task));
        let paths = answer.files.iter().flatten().map(|(path, _)| path);
        let others: Vec<String> = paths
            .filter(|path| !path.starts_with(&own))
            .filter_map(|path| super::work::name_of(path))
            .collect();
        Finding {
            task: task.id().to_owned(),
            checks: checks_of(task),
            version: version.id,
            time: version.time,
            status,
            is_from_marking: false,
            answer: digest_of(&own, &others, tree),
            others,
        }
    }

    /// The same, as a release with no history found it of a milestone.
    pub fn by_the_first_checks(self) -> Finding {
        Finding { checks: Digest(0), ..self }
    }

    /// The same, as marking found it.
    pub fn in_marking(self) -> Finding {
        Finding { is_from_marking: true, ..self }
    }

    /// A check gives up sooner than marking does, so its timeout settles nothing.
    pub fn is_final(&self) -> bool {
        self.status != Status::Timeout || self.is_from_marking
    }

    /// Whether the answer to `task` in `tree` is the one that was judged.
    pub fn is_of(&self, task: Task, tree: &Tree) -> bool {
        self.answer == digest_of(&own_path(task), &self.others, tree)
    }

    pub fn is_pass(&self) -> bool {
        self.status == Status::Pass
    }

    fn read(mut fields: Fields) -> Option<Finding> {
        Some(Finding {
            task: fields.text()?,
            checks: fields.digest()?,
            version: VersionId(fields.number::<u32>()?.into()),
            time: fields.number()?,
            status: Status::named(fields.word()?)?,
            is_from_marking: false,
            answer: fields.digest()?,
            others: std::iter::from_fn(|| fields.text()).collect(),
        })
    }
}

/// An exercise's file, or the folder of a milestone's program.
pub fn own_path(task: Task) -> String {
    task.milestone().map_or_else(|| task.file(), |milestone| milestone.program().src())
}

fn digest_of(own: &str, others: &[String], tree: &Tree) -> Digest {
    let from_there = tree.range(own.to_owned()..).take_while(|(path, _)| path.starts_with(own));
    let files = from_there.filter(|(path, _)| Path::new(path).starts_with(own));
    let files = files.chain(others.iter().filter_map(|path| tree.get_key_value(path)));
    files.fold(Digest(0), |all, (path, content)| {
        all.and(path.as_bytes()).and(&content.0.to_le_bytes())
    })
}

/// It differs once a task has other checks.
pub fn checks_of(task: Task) -> Digest {
    Digest(match task {
        Task::Exercise(exercise) => exercise.digest_of_checks(),
        Task::Milestone(milestone) => milestone.revision(),
    })
}

/// All that the file holds.
#[derive(Clone, Default, PartialEq)]
pub struct Verdicts {
    /// In the order of their versions.
    findings: Vec<Finding>,
    /// The versions that a comment or a deadline rests on.
    pub pinned: BTreeSet<VersionId>,
    /// What has been taken in from earlier releases.
    pub taken_in: BTreeSet<Digest>,
}

impl Verdicts {
    pub fn parse(file: &[u8]) -> Result<Verdicts, Error> {
        let mut verdicts = Verdicts::default();
        for (kind, mut fields) in record::lines(file).filter_map(|(_, line)| Fields::of(line)) {
            match kind {
                "history" => log::check_format(fields)?,
                "verdict" => verdicts.findings.extend(Finding::read(fields)),
                "marked" => {
                    verdicts.findings.extend(Finding::read(fields).map(Finding::in_marking))
                }
                "pinned" => {
                    verdicts.pinned.extend(fields.number::<u32>().map(|id| VersionId(id.into())))
                }
                "taken in" => verdicts.taken_in.extend(fields.digest()),
                _ => {}
            }
        }
        Ok(verdicts)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut file = log::heading();
        for it in &self.findings {
            let kind = if it.is_from_marking { "marked" } else { "verdict" };
            let record = Record::new(kind).text(&it.task).number(it.checks.0);
            let record = record
                .number(it.version.0)
                .number(it.time)
                .text(it.status.name())
                .number(it.answer.0);
            it.others.iter().fold(record, |record, path| record.text(path)).add_to(&mut file);
        }
        self.pinned.iter().for_each(|id| Record::new("pinned").number(id.0).add_to(&mut file));
        self.taken_in.iter().for_each(|it| Record::new("taken in").number(it.0).add_to(&mut file));
        file
    }

    /// What has been found of `task` by any checks, oldest first.
    pub fn of(&self, task: Task) -> Vec<&Finding> {
        let id = task.id();
        self.findings.iter().filter(|finding| finding.task == id).collect()
    }

    /// The versions that have passed something.
    pub fn passes(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.is_pass())
    }

    pub fn last_version(&self) -> VersionId {
        let found = self.findings.iter().map(|finding| finding.version);
        found.chain(self.pinned.last().copied()).max().unwrap_or_default()
    }

    /// Takes in a finding, in the place of any on the same version, and drops those that it outdates.
    pub fn add(&mut self, new: Finding) {
        let is_its_like = |old: &Finding| old.task == new.task && old.checks == new.checks;
        let same =
            self.findings.iter().position(|old| is_its_like(old) && old.version == new.version);
        match same {
            // A busy computer takes no pass away.
            Some(old) if self.findings[old].is_pass() && new.status == Status::Timeout => return,
            Some(old) => self.findings[old] = new.clone(),
            None => {
                let place = self.findings.partition_point(|old| old.version <= new.version);
                self.findings.insert(place, new.clone());
            }
        }
        let alike = || self.findings.iter().filter(|old| is_its_like(old));
        let passes = || alike().filter(|old| old.is_pass());
        let kept = passes()
            .min_by_key(|old| old.time)
            .into_iter()
            .chain(passes().rev().take(LATEST_PASSES));
        let kept: Vec<VersionId> = kept.chain(alike().next_back()).map(|old| old.version).collect();
        self.findings.retain(|old| {
            !is_its_like(old) || kept.contains(&old.version) || self.pinned.contains(&old.version)
        });
    }
}
