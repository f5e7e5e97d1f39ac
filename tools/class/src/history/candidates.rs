//! Which of a history's versions are worth judging for a task.

use std::collections::{BTreeMap, BTreeSet};

use super::verdicts::{Finding, checks_of};
use super::{Archive, Event, Rule, Time, Version, VersionId};
use crate::judging::Status;
use crate::tasks::Task;

/// The most passes that are offered as candidates, of which a handed-in history could claim any number.
const MOST_PASSES: usize = 8;

/// A version that could earn a task.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// Which it is.
    pub version: VersionId,
    /// When it was made.
    pub time: Time,
    /// What the task's present checks made of it, if they have had their last word.
    pub status: Option<Status>,
}

impl Archive {
    /// The versions that could earn `task`, best first: those that have passed, and the last in time.
    pub fn candidates(&self, task: Task, rule: Rule) -> Vec<Candidate> {
        let mut candidates = self.passes(task, rule);
        let deadline = if let Rule::Room { deadline } = rule { deadline } else { None };
        if let Some(last) = self.last_by(deadline.unwrap_or(Time::MAX))
            && candidates.iter().all(|it| it.version != last.id)
        {
            let (findings, tree) = (self.final_findings(task), self.log.tree(last));
            let own = findings.iter().rfind(|it| it.version == last.id);
            // A verdict on the same answer holds for this version too, but a late pass has to be
            // earned again.
            let same = findings.iter().rev().take(MOST_PASSES).find(|it| it.is_of(task, &tree));
            let same = same.filter(|it| !it.is_pass() || rule.is_in_time(it.time));
            let status = own.or(same).map(|it| it.status);
            candidates.push(Candidate { version: last.id, time: last.time, status });
        }
        candidates
    }

    /// Only those that have passed, by these checks or by others.
    pub fn passes(&self, task: Task, rule: Rule) -> Vec<Candidate> {
        let verdicts: BTreeMap<_, _> =
            self.final_findings(task).iter().map(|it| (it.version, it.status)).collect();
        let findings = self.standings.verdicts.of(task);
        let passes: BTreeSet<_> =
            findings.iter().filter(|it| it.is_pass()).map(|it| it.version).collect();
        // The log tells of passes too, in case the verdicts are lost.
        let has_passed = |version: &&Version| {
            passes.contains(&version.id)
                || matches!(&version.event, Event::Checked { task: id, status: Status::Pass } if id == task.id())
        };
        let in_time =
            self.versions().iter().filter(|it| rule.remembers(task) && rule.is_in_time(it.time));
        let candidate = |it: &Version| Candidate {
            version: it.id,
            time: it.time,
            status: verdicts.get(&it.id).copied(),
        };
        let mut candidates: Vec<Candidate> = in_time.filter(has_passed).map(candidate).collect();
        match rule {
            Rule::Alone => candidates.reverse(),
            Rule::Room { .. } => candidates.sort_by_key(|it| it.time),
        }
        candidates.sort_by_key(|it| (it.status != Some(Status::Pass), it.status.is_some()));
        candidates.truncate(MOST_PASSES);
        candidates
    }

    /// What the present checks have found of `task`, where that is their last word.
    fn final_findings(&self, task: Task) -> Vec<&Finding> {
        let (mut findings, checks) = (self.standings.verdicts.of(task), checks_of(task));
        findings.retain(|it| it.checks == checks && it.is_final());
        findings
    }
}
