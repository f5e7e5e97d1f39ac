//! Brings back a file or the whole project, in a way that can be undone in turn.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use set_by_step::stage::{Error, quoted};

use super::{Archive, Event, History, Time, Version, VersionId, earlier, work};
use crate::course::GrowingProgram;
use crate::files::Change;
use crate::project::{self, caught_up};
use crate::tasks::Milestone;

/// What a restore did.
pub struct Restored {
    /// The files that it wrote or removed. There are none if all was as in that version already.
    pub paths: Vec<String>,
    /// The version to restore, with the same file or none, to undo it.
    pub undo: VersionId,
}

impl History {
    /// Makes the file or folder at `path`, or else all the work, as it was in version `id`. Of a
    /// version that only sets files aside, just those come back.
    pub fn restore(&self, id: VersionId, path: Option<&str>, now: Time) -> Result<Restored, Error> {
        let (paths, undo) = self.change_from(Event::Restored(id), now, |change| {
            let archive = self.read()?;
            let paths = self.plan_restore(&archive, archive.version(id)?, path, change)?;
            for program in GrowingProgram::ALL.into_iter().filter(|it| paths.contains(&it.root())) {
                if let Some(step) = step_reached_at(&archive, id, program) {
                    change.write(project::note_of_step_reached(program), format!("{step}\n"));
                }
            }
            Ok(paths)
        })?;
        Ok(Restored { paths, undo })
    }

    fn plan_restore(
        &self,
        archive: &Archive,
        version: &Version,
        path: Option<&str>,
        change: &mut Change,
    ) -> Result<Vec<String>, Error> {
        let is_chosen = |name: &str| {
            let is_asked_for = match path {
                Some(path) => Path::new(name).starts_with(path),
                // An old copy of the library would not suit today's checks.
                None => !work::is_handed_out(name),
            };
            is_asked_for && speaks_for(version, name) && work::name_of(name.as_ref()).is_some()
        };
        let (mut wanted, mut paths) = (archive.tree(version.id)?, work::names_in(&self.project)?);
        wanted.retain(|name, _| is_chosen(name));
        paths.retain(|name| {
            is_chosen(name) && work::read(&self.project, name).is_ok_and(|it| it.is_some())
        });
        let has_changed_since =
            |name: &str| archive.versions().iter().any(|it| it.id > version.id && it.touches(name));
        // To bring back "not there" is how the bringing back of a deleted file is undone.
        if let Some(path) =
            path.filter(|path| wanted.is_empty() && (paths.is_empty() || !has_changed_since(path)))
        {
            let (id, path) = (version.id, quoted(path));
            return Err(Error::usage(format!("version {id} has no {path}. Choose one that has.")));
        }
        paths.retain(|name| {
            !wanted.contains_key(name)
                && (path == Some(name) || !was_given_since(archive, version.id, name))
        });
        paths.iter().for_each(|name| change.remove(name));
        for (name, digest) in wanted {
            let place = self.project.join(&name);
            if place.symlink_metadata().is_ok_and(|found| !found.is_file()) {
                let place = place.display();
                return Err(Error::failed(format!(
                    "{place} is no longer an ordinary file. Move it away first."
                )));
            }
            let bytes = archive.content(&name, digest)?;
            if fs::read(place).ok().as_ref() != Some(&bytes) {
                change.write(&name, bytes);
                paths.push(name);
            }
        }
        paths.sort();
        Ok(paths)
    }
}

/// Whether `version` says what the file called `name` should hold, or that there should be none.
fn speaks_for(version: &Version, name: &str) -> bool {
    let program =
        if let Event::Backup(path) = &version.event { earlier::program_in(path) } else { None };
    let is_in_its_program = program.is_some_and(|it| Path::new(name).starts_with(it.src()));
    !version.event.is_aside()
        || is_in_its_program
        || version.aside.iter().any(|file| file.path == name)
}

/// Whether the project was first given this file after version `id`, as next week's exercises are.
fn was_given_since(archive: &Archive, id: VersionId, name: &str) -> bool {
    let first =
        archive.versions().iter().find(|it| it.changes.iter().any(|file| file.path == name));
    first.is_some_and(|first| {
        first.id > id && (first.event == Event::Updated || name.ends_with("Cargo.toml"))
    })
}

/// The last step that `program` had finished at version `id`, if it has ever caught up. So to undo a
/// catch-up also brings back the milestone that was next.
fn step_reached_at(archive: &Archive, id: VersionId, program: GrowingProgram) -> Option<usize> {
    let step_of = |id: &str| {
        Milestone::named(id).filter(|it| it.program() == program).map_or(0, Milestone::step)
    };
    let (mut steps, mut step, mut has_caught_up) = (BTreeMap::new(), 0, false);
    for version in archive.versions() {
        step = match &version.event {
            Event::CaughtUp(checkpoint) if GrowingProgram::of(checkpoint) == program => {
                has_caught_up = true;
                caught_up::step_finished_at(checkpoint).unwrap_or(step)
            }
            Event::Restored(id) if version.touches(&program.root()) => {
                *steps.get(id).unwrap_or(&step)
            }
            Event::Checked { task, status: crate::judging::Status::Pass } => {
                step.max(step_of(task))
            }
            Event::Backup(path) => step.max(step_of(path.trim_start_matches("milestones/"))),
            _ => step,
        };
        steps.insert(version.id, step);
    }
    steps.get(&id).copied().filter(|_| has_caught_up)
}
