//! Records verdicts, and pins the versions that something rests on.

use std::path::Path;

use set_by_step::stage::Error;

use super::log::with_aside;
use super::verdicts::{Finding, Verdicts, checks_of, own_path};
use super::writer::{Edit, Writer, named};
use super::{Archive, Event, History, Time, VERDICTS, VersionId};
use crate::files::{self, File};
use crate::judging::{Answer, Status};
use crate::tasks::Task;

impl History {
    /// Records a check of an `answer` that was read from the project, unless it says nothing new.
    pub fn checked(&self, answer: &Answer, status: Status, now: Time) -> Result<(), Error> {
        self.checked_all(&[(answer, status)], now)
    }

    /// The same for several answers, at the cost of one.
    pub fn checked_all(&self, checks: &[(&Answer, Status)], now: Time) -> Result<(), Error> {
        self.edit(&mut |writer, verdicts| {
            writer.look(now)?;
            for &(answer, status) in checks {
                let (task, tree) = (answer.task, writer.head.tree());
                let is_known = |last: &&Finding| {
                    (last.status, last.checks) == (status, checks_of(task))
                        && last.is_of(task, &tree)
                };
                if verdicts.of(task).last().is_some_and(is_known) {
                    continue;
                }
                // The learner may have typed on meanwhile. The version has what was judged.
                let aside = match &answer.files {
                    Ok(files) if Answer::read(&self.project, task)?.files != answer.files => {
                        in_place_of_the_present(task, files, writer)
                    }
                    _ => Vec::new(),
                };
                let event = Event::Checked { task: task.id().to_owned(), status };
                let finding = if aside.is_empty() && status == Status::Pass {
                    // Marking compiles a pass again, so it needs even what is too large to follow.
                    let mut others = named(answer.files.as_deref().unwrap_or_default());
                    others.retain(|(name, _)| !tree.contains_key(name));
                    Finding::new(answer, status, &writer.add(event, now, &[], &others), &tree)
                } else {
                    let version = writer.add(event, now, &[], &aside);
                    Finding::new(answer, status, &version, &with_aside(tree, &version))
                };
                verdicts.add(finding);
            }
            Ok(())
        })
    }

    /// Records what came of judging [`Archive::answer`] for version `id`, and pins that version.
    pub fn record_verdict(
        &self,
        archive: &Archive,
        id: VersionId,
        task: Task,
        status: Status,
    ) -> Result<(), Error> {
        let (version, tree) = (archive.version(id)?, archive.tree(id)?);
        let finding = Finding::new(&archive.answer(id, task), status, version, &tree).in_marking();
        self.edit(&mut |_, verdicts| {
            verdicts.pinned.insert(id);
            verdicts.add(finding.clone());
            Ok(())
        })
    }

    /// Sees that version `id` is never thinned, as a comment rests on it.
    pub fn pin(&self, id: VersionId) -> Result<(), Error> {
        self.edit(&mut |_, verdicts| {
            if !verdicts.pinned.contains(&id) {
                verdicts.pinned.insert(self.read()?.version(id)?.id);
            }
            Ok(())
        })
    }

    /// Pins the last version by a `deadline` that has passed.
    pub fn pin_deadline(&self, deadline: Time) -> Result<(), Error> {
        self.edit(&mut |_, verdicts| {
            verdicts.pinned.extend(self.read()?.last_by(deadline).map(|it| it.id));
            Ok(())
        })
    }

    /// Takes the project's lock, and then writes whatever `work` adds to the log and the verdicts.
    pub(super) fn edit(
        &self,
        work: &mut dyn FnMut(&mut Writer, &mut Verdicts) -> Result<(), Error>,
    ) -> Result<(), Error> {
        files::change(&self.project, |change| {
            let (mut writer, old) = (Writer::new(self)?, self.verdicts()?);
            let mut verdicts = old.clone();
            work(&mut writer, &mut verdicts)?;
            let head = writer.finish()?;
            if verdicts != old {
                change.write(VERDICTS, verdicts.bytes());
            } else {
                self.thin_if_due(&head);
            }
            Ok(())
        })
    }
}

/// The files to set aside, for a version to have these `files` as its whole answer to `task`.
pub(super) fn in_place_of_the_present(task: Task, files: &[File], writer: &Writer) -> Vec<Edit> {
    let mut aside = named(files);
    let own = own_path(task);
    for name in writer.head.files.keys().filter(|name| Path::new(name).starts_with(&own)) {
        if aside.iter().all(|(other, _)| other != name) {
            aside.push((name.clone(), None));
        }
    }
    aside
}
