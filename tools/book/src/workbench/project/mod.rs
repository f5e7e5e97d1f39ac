//! A learner's project as the server sees it: its tasks, its files and its snapshots.
//!
//! An error of usage is the learner's to mend, and any other is this computer's.

pub mod editing;
pub mod limits;
pub mod paths;
pub mod scratch;
pub mod snapshots;

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, path};

use set_by_step::stage::{Error, quoted};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::files::{self, Lock, cannot_write, file};
use set_by_step_class::handout::{self, Choice};
use set_by_step_class::judging::compiling::library::stamp;
use set_by_step_class::project::marker::MARKER;
use set_by_step_class::project::{Project, TEACHERS};
use set_by_step_class::tasks::{ExerciseForm, Milestone, Task};
use set_by_step_command::zip;

/// What the workbench remembers of a project. None of it is the learner's work.
const NOTES: &str = ".workbench";

/// A project on disk, which the learner's own editor and the command may change at any time.
pub struct LiveProject {
    folder: PathBuf,
    /// With the stamp of the files that it was read from.
    project: Mutex<(u64, Arc<Project>)>,
}

/// What can be said of a task without judging it.
pub struct TaskState {
    /// As in `game4` or `step4a_digits`.
    pub id: &'static str,
    /// A few words.
    pub title: &'static str,
    /// The file that its answer starts from.
    pub file: String,
    /// Whether it is a milestone of a program, or else an exercise.
    pub is_a_milestone: bool,
    /// The name of the chapter that it belongs to, if any, as in `step4` or `pixel2`.
    pub chapter: Option<String>,
    /// Whether it is a milestone that its program has reached, by a pass or by catching up.
    pub is_reached: bool,
    /// Whether it is of a part of the course that the learner has not come to.
    pub is_put_off: bool,
    /// Whether the project keeps a program that passed this milestone.
    pub is_kept: bool,
    /// How many of its hints have been asked for.
    pub hints_given: usize,
    /// How many it has.
    pub hint_count: usize,
}

impl TaskState {
    pub fn untried(task: Task) -> TaskState {
        TaskState {
            id: task.id(),
            title: task.title(),
            file: task.file(),
            is_a_milestone: task.milestone().is_some(),
            chapter: task.chapter().map(|it| it.program().chapter(it.step())),
            is_reached: false,
            is_put_off: false,
            is_kept: false,
            hints_given: 0,
            hint_count: task.hints().len(),
        }
    }
}

impl LiveProject {
    /// Opens the project in `folder`, and first makes it if there is none.
    pub fn open(folder: &Path) -> Result<LiveProject, Error> {
        if !folder.join(MARKER).is_file() {
            handout::new(folder, &Choice::default(), ExerciseForm::Unsolved)?;
        }
        let folder = path::absolute(folder).map_err(cannot_write(folder))?;
        let project = (stamp_of(&folder), Arc::new(Project::open(folder.clone())?));
        Ok(LiveProject { folder, project: Mutex::new(project) })
    }

    /// Where the project is.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The tasks that it has been given.
    pub fn tasks(&self) -> Result<Vec<TaskState>, Error> {
        let project = self.current()?;
        let state = |task: Task| TaskState {
            is_kept: task.milestone().is_some_and(|milestone| project.has_passed(milestone)),
            is_reached: task
                .milestone()
                .is_some_and(|it| it.step() <= project.step_reached(it.program())),
            is_put_off: project.puts_off(task),
            hints_given: project.hints_given(task),
            hint_count: project.hints(task).len(),
            ..TaskState::untried(task)
        };
        Ok(project.tasks().map(state).collect())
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
        Ok(project.hints(task).into_iter().take(project.hints_given(task)).collect())
    }

    /// Does `class reset`.
    pub fn reset(&self, id: &str) -> Result<String, Error> {
        limits::for_a_backup(&self.folder)?;
        Ok(self.for_the_page(&self.current()?.reset(self.task(id)?.id())?))
    }

    /// Does `class catch-up`.
    pub fn catch_up(&self, checkpoint: &str) -> Result<String, Error> {
        limits::for_a_backup(&self.folder)?;
        Ok(self.for_the_page(&self.current()?.catch_up(checkpoint)?))
    }

    /// A zip of the whole project, without what has been built from it.
    pub fn download(&self) -> Result<Vec<u8>, Error> {
        let _lock = self.hold_still()?;
        let is_wanted = |path: &Path| {
            !["target", "pixels/target"].map(Path::new).contains(&path)
                && (!files::is_hidden(path) || path.ends_with(".gitignore"))
        };
        let read = |path: &PathBuf| Some(file(path, fs::read(self.folder.join(path)).ok()?));
        let all: Vec<_> = files::walk(&self.folder, is_wanted).iter().filter_map(read).collect();
        zip::pack(&files::within(Path::new("my-set"), &all))
    }

    /// What was last noted under this `name`.
    pub fn noted(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.folder.join(NOTES).join(name)).ok()
    }

    /// Keeps something of the workbench's own with the project.
    pub fn note(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let notes = [file(name, contents), file(".gitignore", "*\n")];
        files::replace(&self.folder, &files::within(Path::new(NOTES), &notes))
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

    /// What the command says, with short paths, and without its advice for a terminal.
    fn for_the_page(&self, text: &str) -> String {
        let lines = text.lines().filter(|line| !line.contains("`cargo run`"));
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.display());
        lines.collect::<Vec<_>>().join(" ").replace(&folder, "")
    }
}

fn stamp_of(folder: &Path) -> u64 {
    let teachers = folder.join(TEACHERS);
    stamp([&*folder.join(MARKER), &teachers, &teachers.join("checks")])
}
