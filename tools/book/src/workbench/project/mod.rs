//! A learner's project as the server sees it: its tasks, its files, its snapshots and its history.
//!
//! An error of usage is the learner's to mend, and any other is this computer's.

pub mod difference;
pub mod editing;
pub mod limits;
mod line_ends;
pub mod paths;
pub mod scratch;
pub mod snapshots;
pub mod timeline;
pub mod versions;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, path};

use set_by_step::stage::{Error, quoted};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::files::{self, Change, Lock, cannot_write, file};
use set_by_step_class::handout::{self, Choice};
use set_by_step_class::history::{Event, History, VersionId, now};
use set_by_step_class::judging::compiling::library::stamp;
use set_by_step_class::project::marker::MARKER;
use set_by_step_class::project::{Project, TEACHERS};
use set_by_step_class::tasks::{ExerciseForm, Milestone, Task};
use set_by_step_command::zip;

use super::content_hash::ContentHash;

/// What the workbench remembers of a project. None of it is the learner's work.
const NOTES: &str = ".workbench";

/// A project on disk, which the learner's own editor and the command may change at any time.
pub struct LiveProject {
    folder: PathBuf,
    /// With the stamp of the files that it was read from.
    project: Mutex<(u64, Arc<Project>)>,
    /// Stands for the files as they were when the history last looked at them.
    last_seen: Mutex<Option<ContentHash>>,
}

impl LiveProject {
    /// Opens the project in `folder`, and first makes it if there is none.
    pub fn open(folder: &Path) -> Result<LiveProject, Error> {
        if !folder.join(MARKER).is_file() {
            handout::new(folder, &Choice::default(), ExerciseForm::Unsolved)?;
        }
        let folder = path::absolute(folder).map_err(cannot_write(folder))?;
        let project = (stamp_of(&folder), Arc::new(Project::open(folder.clone())?));
        Ok(LiveProject { folder, project: Mutex::new(project), last_seen: Mutex::default() })
    }

    /// Where the project is.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Its versions, and the verdicts on them.
    pub fn history(&self) -> History {
        History::of(&self.folder)
    }

    /// Has the history record any edit on the disk, unless `files` stands for the same as last time.
    /// Gives the newest version.
    pub fn look(&self, files: ContentHash) -> Result<Option<VersionId>, Error> {
        let mut last_seen = self.last_seen.lock().unwrap_or_else(PoisonError::into_inner);
        if last_seen.as_ref() != Some(&files) {
            self.history().look(now())?;
            *last_seen = Some(files);
        }
        self.history().latest()
    }

    /// The one way in which the server changes the learner's work: as a version.
    fn change<T>(
        &self,
        event: Event,
        plan: impl FnOnce(&mut Change) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if event != Event::Saved {
            limits::for_a_lasting_version(&self.history())?;
        }
        self.history().change(event, now(), plan)
    }

    /// The ID of the milestone to work on in `program`.
    pub fn current_milestone(
        &self,
        program: GrowingProgram,
    ) -> Result<Option<&'static str>, Error> {
        Ok(self.current()?.current_milestone(program).map(Milestone::id))
    }

    /// Makes part two's package, as `class check pixel` would. In a room, that is for the teacher to
    /// set first.
    pub fn begin_part_two(&self, is_in_a_room: bool) -> Result<(), Error> {
        let pixels = GrowingProgram::Pixels;
        if !is_in_a_room || self.current_milestone(pixels)?.is_some() {
            Project::open(self.folder.clone())?.ready_for(pixels.id())?;
        }
        Ok(())
    }

    /// Does `class hint`.
    pub fn take_a_hint(&self, id: &str) -> Result<(), Error> {
        self.current()?.hint(self.task(id)?.id()).map(drop)
    }

    /// The hints that have been taken, of those that fit the task as it stands.
    pub fn hints_so_far(&self, id: &str) -> Result<Vec<String>, Error> {
        let (project, task) = (self.current()?, self.task(id)?);
        Ok(project.hints(task).into_iter().take(project.hints_given(task)?).collect())
    }

    /// Does `class reset`.
    pub fn reset(&self, id: &str) -> Result<(), Error> {
        limits::for_a_lasting_version(&self.history())?;
        self.current()?.reset(self.task(id)?.id()).map(drop)
    }

    /// Does `class catch-up`.
    pub fn catch_up(&self, checkpoint: &str) -> Result<(), Error> {
        limits::for_a_lasting_version(&self.history())?;
        self.current()?.catch_up(checkpoint).map(drop)
    }

    /// A zip of the whole project, without what has been built from it.
    pub fn download(&self) -> Result<Vec<u8>, Error> {
        let _lock = self.hold_still()?;
        let is_wanted = |path: &Path| {
            !["target", "pixels/target"].map(Path::new).contains(&path)
                && (!files::is_hidden(path) || path.ends_with(".gitignore"))
        };
        let mut all = Vec::new();
        for path in files::walk(&self.folder, is_wanted)? {
            let whole = self.folder.join(&path);
            if whole.is_file() {
                all.extend(files::read_if_there(&whole)?.map(|bytes| (path, bytes)));
            }
        }
        zip::pack(&files::within(Path::new("my-set"), &all))
    }

    /// What was last noted under this `name`.
    pub fn noted(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        files::read_if_there(&self.folder.join(NOTES).join(name))
    }

    /// Keeps something of the workbench's own with the project.
    pub fn note(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let notes = [file(name, contents), file(".gitignore", "*\n")];
        files::update(&self.folder, &files::within(Path::new(NOTES), &notes))
    }

    /// The same, in a file that no other account can read.
    pub fn note_privately(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let notes = self.folder.join(NOTES);
        files::update(&self.folder, &[file(Path::new(NOTES).join(".gitignore"), "*\n")])?;
        // A temporary file is private from its first moment.
        let written = tempfile::NamedTempFile::new_in(&notes).and_then(|private| {
            fs::write(&private, contents)?;
            Ok(private.persist(notes.join(name))?)
        });
        written.map(drop).map_err(cannot_write(&notes))
    }

    /// Keeps every change away from the project, until this is dropped.
    fn hold_still(&self) -> Result<Lock, Error> {
        Lock::on(&self.folder).map_err(cannot_write(&self.folder))
    }

    /// The project as the command reads it. It is read again when its tasks have changed.
    pub fn current(&self) -> Result<Arc<Project>, Error> {
        let mut open = self.project.lock().unwrap_or_else(PoisonError::into_inner);
        let now = stamp_of(&self.folder);
        if open.0 != now {
            *open = (now, Arc::new(Project::open(self.folder.clone())?));
        }
        Ok(Arc::clone(&open.1))
    }

    pub fn task(&self, id: &str) -> Result<Task, Error> {
        let found = self.current()?.tasks().find(|task| task.id() == id);
        found.ok_or_else(|| {
            Error::usage(format!("you have not been given the task {}.", quoted(id)))
        })
    }
}

/// The name of the chapter that `task` belongs to, if any, as in `step4` or `pixel2`.
pub fn chapter_of(task: Task) -> Option<String> {
    task.chapter().map(|it| it.program().chapter(it.step()))
}

fn stamp_of(folder: &Path) -> u64 {
    let teachers = folder.join(TEACHERS);
    stamp([&*folder.join(MARKER), &teachers, &teachers.join("checks")])
}
