//! A room on disk: a project for each student, and in `.room` what the teacher has set.

use std::path::{Path, PathBuf};
use std::{fs, path};

use set_by_step::stage::Error;
use set_by_step_class::files::{self, cannot_write};
use set_by_step_class::handout::{self, Choice};
use set_by_step_class::history::{self, History};
use set_by_step_class::project::Project;
use set_by_step_class::project::marker::{MARKER, Marker};
use set_by_step_class::tasks::{Catalogue, ExerciseForm, Task};
use set_by_step_command::room::{EXERCISES, PRIVATE, Register, Student};

/// The folder that `class grade` can mark as it is.
pub struct RoomFolder {
    folder: PathBuf,
    /// Where the teacher's own exercises are to be copied from.
    new_exercises: Option<PathBuf>,
    catalogue: Catalogue,
}

impl RoomFolder {
    /// Reads a room, or an empty folder that is to be one, and writes nothing. Of the teacher's
    /// earlier exercises, new `exercises` leave those that have been handed out: marks rest on them.
    pub fn read(folder: &Path, exercises: Option<&Path>) -> Result<(RoomFolder, Register), Error> {
        let is_empty =
            !folder.exists() || fs::read_dir(folder).is_ok_and(|mut all| all.next().is_none());
        if !is_empty && !folder.join(PRIVATE).is_dir() {
            return Err(Error::failed(format!(
                "{} is neither a room nor an empty folder. Choose another name.",
                folder.display()
            )));
        }
        let register = Register::is_in(folder).then(|| Register::read(folder)).transpose()?;
        let register = register.unwrap_or_default();

        let mut catalogue = Catalogue::ours();
        if folder.join(EXERCISES).exists() {
            let mut kept = catalogue.clone().with_folder(&folder.join(EXERCISES))?.tasks().to_vec();
            kept.retain(|task| {
                exercises.is_none() || register.given.iter().any(|id| id == task.id())
            });
            catalogue = catalogue.with(&kept);
        }
        if let Some(exercises) = exercises {
            catalogue = catalogue.with_folder(exercises)?;
        }
        let room = RoomFolder {
            folder: path::absolute(folder).map_err(cannot_write(folder))?,
            new_exercises: exercises.map(Path::to_owned),
            catalogue,
        };
        if register.students.is_empty() && !room.unclaimed(&register).is_empty() {
            return Err(Error::failed(format!(
                "{} has projects, but has lost the {PRIVATE}/room.json that says whose they are. \
                 Put back a copy of that. Or open a new room, and move each project into the place \
                 of its student's blank one.",
                folder.display()
            )));
        }
        Ok((room, register))
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Where the server may keep what no student may see.
    pub fn private(&self) -> PathBuf {
        self.folder.join(PRIVATE)
    }

    /// Whether it has anything of this `name`.
    pub fn has(&self, name: &str) -> bool {
        self.folder.join(name).symlink_metadata().is_ok()
    }

    /// Every task that can be set.
    pub fn tasks(&self) -> &[Task] {
        self.catalogue.tasks()
    }

    /// The whole IDs of the tasks that a `list` such as `step4,game4` names.
    pub fn choose(&self, list: &str) -> Result<Vec<String>, Error> {
        Ok(self.catalogue.choose(list)?.into_iter().map(|task| task.id().to_owned()).collect())
    }

    /// Adds the tasks of every week to those that everyone has. With no weeks, that is every task.
    pub fn note_what_is_given(&self, register: &mut Register) {
        let is_given = |id: &String| {
            register.weeks.is_empty()
                || register.week_of(id).is_some()
                || register.given.contains(id)
        };
        let ids = self.catalogue.tasks().iter().map(|task| task.id().to_owned());
        register.given = ids.filter(is_given).collect();
    }

    /// Copies the teacher's exercises to where `class grade` will look for them.
    pub fn keep_the_exercises(&self) -> Result<(), Error> {
        let Some(exercises) = &self.new_exercises else { return Ok(()) };
        let is_of_a_task = |path: &Path| {
            path.file_stem().is_some_and(|id| self.catalogue.find(&id.to_string_lossy()).is_some())
        };
        files::change(&self.folder, |change| {
            let mut all = files::read_all(&self.folder.join(EXERCISES))?;
            all.retain(|(path, _)| is_of_a_task(path));
            all.extend(files::read_all(exercises)?);
            change.replace_folder(Path::new(EXERCISES), &all)
        })
    }

    /// Makes the project of `student`, with the tasks that are `given`.
    pub fn make_project(&self, student: &Student, given: &[String]) -> Result<(), Error> {
        let folder = self.folder.join(&student.folder);
        files::settle(&folder)?;
        if !folder.join(MARKER).is_file() {
            handout::new(&folder, &self.choice(given), ExerciseForm::Unsolved)?;
        }
        // Its first version is what was handed out, so that any edit on the disk shows as one.
        History::of(&folder).look(history::now()).map(drop)
    }

    /// Brings their project up to date.
    pub fn update_project(&self, student: &Student, given: &[String]) -> Result<(), Error> {
        let project = Project::open(self.folder.join(&student.folder))?;
        handout::update(&project, &self.choice(given)).map(drop)
    }

    /// Records what has been edited in their folder, which counts from now. Damage elsewhere in
    /// the project does not keep it from that, and is their seat's to report.
    pub fn look_at(&self, student: &Student) {
        let folder = self.folder.join(&student.folder);
        if student.has_a_project && folder.is_dir() {
            // Opening it first takes in what an earlier release has kept.
            let _ = Project::open(folder.clone());
            let _ = History::of(&folder).look(history::now());
        }
    }

    /// Writes their `class.toml` afresh, and keeps the one that was there beside it.
    pub fn mend_marker(&self, student: &Student, given: &[String]) -> Result<(), Error> {
        let is_a_milestone =
            |id: &String| self.catalogue.find(id).and_then(Task::milestone).is_some();
        let (milestones, exercises) = given.iter().cloned().partition(is_a_milestone);
        let folder = self.folder.join(&student.folder);
        files::change(&folder, |change| {
            if let Some(damaged) = files::read_if_there(&folder.join(MARKER))? {
                let copy = files::free_name(|n| folder.join(format!("{MARKER}.damaged.{n}")));
                change.write(copy.file_name().unwrap_or_default(), damaged);
            }
            change.write(MARKER, Marker { exercises, milestones, ..Marker::empty() }.text());
            Ok(())
        })
    }

    /// The names of the projects here that belong to nobody in the `register`.
    pub fn unclaimed(&self, register: &Register) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let projects = entries.filter(|entry| entry.path().join(MARKER).is_file());
        let mut names: Vec<_> =
            projects.filter_map(|one| one.file_name().into_string().ok()).collect();
        names.retain(|name| register.students.iter().all(|student| student.folder != *name));
        names.sort();
        names
    }

    fn choice(&self, given: &[String]) -> Choice {
        let own_exercises = Some(self.folder.join(EXERCISES)).filter(|path| path.exists());
        Choice { only: Some(given.join(",")), own_exercises, handout: None }
    }
}
