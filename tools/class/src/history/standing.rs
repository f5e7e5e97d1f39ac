//! The one answer to "have I passed?", for a student's ticks, their teacher's page and the marks.

use super::log::Tree;
use super::verdicts::{Finding, Verdicts, checks_of};
use super::{Time, VersionId};
use crate::judging::Status;
use crate::tasks::Task;

/// What it takes to have passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// An exercise stands as its present file does, and a milestone by any version that passed.
    Alone,
    /// Any version that passes will do, if it was saved in time.
    Room {
        /// The last second that is in time, if there is one.
        deadline: Option<Time>,
    },
}

impl Rule {
    /// Whether a version that was made at `time` can earn anything.
    pub fn is_in_time(self, time: Time) -> bool {
        !matches!(self, Rule::Room { deadline: Some(deadline) } if time > deadline)
    }

    /// Whether a pass of `task` lasts when its answer changes.
    pub(super) fn remembers(self, task: Task) -> bool {
        self != Rule::Alone || task.milestone().is_some()
    }
}

/// How one task stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It has never been checked.
    Unchecked,
    /// The answer or the checks have changed since it was.
    Stale,
    /// The present answer has failed.
    Failed(Status),
    /// It is earned.
    Passed {
        /// The version that earns it.
        version: VersionId,
        /// When that was made.
        time: Time,
    },
    /// It has passed, but only after the deadline.
    Late {
        /// The first version that passed.
        version: VersionId,
        /// When that was made.
        time: Time,
    },
}

impl Standing {
    /// Whether the task is earned.
    pub fn is_pass(self) -> bool {
        matches!(self, Standing::Passed { .. })
    }

    /// A word or two. For a pass or a failure, they are those of its status.
    pub fn name(self) -> &'static str {
        match self {
            Standing::Unchecked => "not checked",
            Standing::Stale => "changed",
            Standing::Failed(status) => status.name(),
            Standing::Passed { .. } => Status::Pass.name(),
            Standing::Late { .. } => "late",
        }
    }
}

/// All that it takes to say how each of a project's tasks stands.
pub struct Standings {
    pub(super) verdicts: Verdicts,
    /// The files as they were last seen.
    pub(super) present: Tree,
}

impl Standings {
    /// The versions that passed `task` by other checks and have yet to meet these, latest first.
    pub fn outdated_passes(&self, task: Task) -> Vec<VersionId> {
        let (findings, checks) = (self.verdicts.of(task), checks_of(task));
        let is_judged =
            |id: &VersionId| findings.iter().any(|it| it.version == *id && it.checks == checks);
        let passes = findings.iter().rev().filter(|it| it.is_pass());
        passes.map(|it| it.version).filter(|id| !is_judged(id)).collect()
    }

    /// How `task` stands by `rule`. A verdict counts only for the task's present checks.
    pub fn of(&self, task: Task, rule: Rule) -> Standing {
        let mut findings = self.verdicts.of(task);
        if findings.is_empty() {
            return Standing::Unchecked;
        }
        let checks = checks_of(task);
        findings.retain(|finding| finding.checks == checks);
        let of_the_present = || findings.iter().rfind(|finding| finding.is_of(task, &self.present));
        let mut passes = findings.iter().filter(|finding| finding.is_pass());
        let decisive = match rule {
            _ if !rule.remembers(task) => None,
            Rule::Alone => passes.next_back(),
            // The first, so that nothing that is done later changes a mark.
            Rule::Room { .. } => passes.min_by_key(|finding| finding.time),
        };
        match decisive.or_else(of_the_present) {
            None => Standing::Stale,
            Some(&&Finding { status: Status::Pass, version, time, .. }) => {
                match rule.is_in_time(time) {
                    true => Standing::Passed { version, time },
                    false => Standing::Late { version, time },
                }
            }
            Some(finding) => Standing::Failed(finding.status),
        }
    }
}
