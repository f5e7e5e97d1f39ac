//! Makes versions of what happens to a project: an edit on the disk, a change of ours, a draft.

use std::fs;
use std::path::PathBuf;

use set_by_step::stage::Error;

use super::writer::{self, Edit, Writer};
use super::{Event, History, Time, VersionId, content, work};
use crate::files::{self, Change, File, cannot_read};

impl History {
    /// Records whatever has been edited on the disk. Gives the version that the project is now at.
    pub fn look(&self, now: Time) -> Result<Option<VersionId>, Error> {
        files::change(&self.project, |_| {
            let mut writer = Writer::new(self)?;
            writer.look(now)?;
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

    /// Keeps `files` that are not on the disk, such as a draft. Gives the version that has them.
    pub fn set_aside(&self, files: &[File], now: Time) -> Result<VersionId, Error> {
        files::change(&self.project, |_| self.keep(files, now))
    }

    /// The same, for a caller that holds the lock.
    pub(crate) fn keep(&self, files: &[File], now: Time) -> Result<VersionId, Error> {
        let (mut writer, aside) = (Writer::new(self)?, writer::named(files));
        writer.look(now)?;
        if !aside.is_empty() {
            writer.add(Event::SetAside, now, &[], &aside);
        }
        Ok(writer.finish()?.last)
    }

    /// Writes the versions before and after `change`, and gives the first.
    fn record(&self, change: &Change, event: Event, now: Time) -> Result<VersionId, Error> {
        let named =
            |(path, new): &(PathBuf, Option<Vec<u8>>)| Some((work::name_of(path)?, new.clone()));
        let edits: Vec<Edit> = change.edits().iter().filter_map(named).collect();
        let mut writer = Writer::new(self)?;
        if edits.is_empty() {
            return Ok(writer.head.present);
        }
        let is_a_save = event == Event::Saved && writer.head.length > 0;
        if !is_a_save && edits.iter().any(|(name, _)| writer.head.files.contains_key(name)) {
            // Before any work is taken away, this finds out what damage may have cost the log.
            self.read()?;
            writer = Writer::new(self)?;
        }
        edits.iter().for_each(|(name, _)| writer.verify(name));
        // A save comes at each key, so it looks no further than its own file.
        if !is_a_save {
            writer.look(now)?;
        }
        writer.look_at(edits.iter().map(|(name, _)| name.clone()).collect(), now)?;

        let (mut changes, mut replaced) = (Vec::new(), Vec::new());
        for (name, new) in edits {
            if !writer.head.files.contains_key(&name)
                && let Some(old) = self.about_to_go(&name)?.filter(|old| Some(old) != new.as_ref())
            {
                replaced.push((name.clone(), Some(old)));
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

    /// What the file called `name` holds, which is not followed, if there is one.
    fn about_to_go(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let path = self.project.join(name);
        match path.metadata().ok().filter(|found| found.is_file()) {
            Some(found) if found.len() > content::LONGEST as u64 => Err(Error::failed(format!(
                "{} is too large to keep in the history. Move it out of the project first.",
                path.display()
            ))),
            found => found.map(|_| fs::read(&path).map_err(cannot_read(&path))).transpose(),
        }
    }
}
