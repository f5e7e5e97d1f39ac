//! A room on disk: a project for each student, and in `.room` what the teacher has set.

use std::path::{Path, PathBuf};
use std::{fs, path, thread};

use set_by_step::stage::{Error, io};
use set_by_step_class::files::{self, cannot_write, file};
use set_by_step_class::handout::{self, Choice};
use set_by_step_class::project::Project;
use set_by_step_class::project::marker::MARKER;
use set_by_step_class::tasks::{Catalogue, ExerciseForm, Task};
use set_by_step_command::marking::roster::room::{EXERCISES, ROSTER, TASKS};
use set_by_step_command::marking::roster::{Person, Roster};

use crate::workbench::project::{LiveProject, TaskState};
use crate::workbench::toolchain;

/// The folder that is the teacher's alone.
const PRIVATE: &str = ".room";
/// The tasks of all the weeks so far, so that a student who joins late is given them too.
const GIVEN: &str = ".room/given.txt";
/// Making a project is mostly waiting for the disk.
const AT_ONCE: usize = 8;

/// The folder that `class grade` can mark as it is.
pub struct RoomFolder {
    folder: PathBuf,
    roster: Roster,
    roster_file: Vec<u8>,
    /// Where the teacher's own exercises are to be copied from.
    new_exercises: Option<PathBuf>,
    catalogue: Catalogue,
}

impl RoomFolder {
    /// Finds whatever would keep the room from opening, and writes nothing. A room that has been
    /// open before remembers its `roster` and its `exercises`.
    pub fn plan(
        folder: &Path,
        roster: Option<&Path>,
        exercises: Option<&Path>,
    ) -> Result<RoomFolder, Error> {
        toolchain::sandbox_with(Default::default())?;
        let is_empty =
            !folder.exists() || fs::read_dir(folder).is_ok_and(|mut all| all.next().is_none());
        if !is_empty && !folder.join(PRIVATE).is_dir() {
            return Err(Error::failed(format!(
                "{} is neither a room nor an empty folder. Choose another name.",
                folder.display()
            )));
        }
        let kept = |name: &str| Some(folder.join(name)).filter(|path| path.exists());
        let roster = roster.map(Path::to_owned).or(kept(ROSTER));
        let roster = roster.ok_or(Error::usage("a new room needs --roster FILE."))?;
        let catalogue = match exercises.map(Path::to_owned).or(kept(EXERCISES)) {
            Some(exercises) => Catalogue::ours().with_folder(&exercises)?,
            None => Catalogue::ours(),
        };
        Ok(RoomFolder {
            folder: path::absolute(folder).map_err(cannot_write(folder))?,
            roster_file: io::read_file(&roster)?.bytes,
            roster: Roster::read(&roster)?,
            new_exercises: exercises.map(Path::to_owned),
            catalogue,
        })
    }

    /// Where the server may keep what no student may see.
    pub fn private(&self) -> PathBuf {
        self.folder.join(PRIVATE)
    }

    /// The students, in the roster's order.
    pub fn people(&self) -> &[Person] {
        self.roster.people()
    }

    /// Every task that can be set.
    pub fn tasks(&self) -> Vec<TaskState> {
        self.catalogue.tasks().iter().copied().map(TaskState::untried).collect()
    }

    /// The whole IDs of the tasks that a `list` such as `step4,game4` names.
    pub fn choose(&self, list: &str) -> Result<Vec<String>, Error> {
        Ok(self.catalogue.choose(list)?.into_iter().map(|task| task.id().to_owned()).collect())
    }

    /// The IDs of this week's tasks. There are none until the teacher has chosen.
    pub fn week(&self) -> Vec<String> {
        self.ids_in(TASKS)
    }

    /// Writes the roster and the teacher's exercises where `class grade` will look for them.
    pub fn create(&self) -> Result<(), Error> {
        files::change(&self.folder, |change| {
            change.write(ROSTER, &*self.roster_file);
            let Some(exercises) = &self.new_exercises else { return Ok(()) };
            change.replace_folder(Path::new(EXERCISES), &files::read_all(exercises)?)
        })
    }

    /// Gives everyone a project with the tasks so far, and those of a new `week`. A room in which
    /// no week was ever set has every task.
    pub fn hand_out(&self, week: Option<&[String]>) -> Result<(), Error> {
        let (old, new) = (self.ids_in(GIVEN), week.unwrap_or_default());
        let has_no_weeks = new.is_empty() && self.week().is_empty();
        let mut given: Vec<_> = self.catalogue.tasks().iter().copied().map(Task::id).collect();
        given.retain(|id| has_no_weeks || old.iter().chain(new).any(|other| other == id));

        let own_exercises = Some(self.folder.join(EXERCISES)).filter(|path| path.exists());
        let choice = Choice { only: Some(given.join(",")), own_exercises, handout: None };
        let give = |people: &[Person]| people.iter().try_for_each(|one| self.give(one, &choice));
        thread::scope(|scope| {
            let shares = self.people().chunks(self.people().len().div_ceil(AT_ONCE));
            let threads: Vec<_> = shares.map(|people| scope.spawn(move || give(people))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("it does not panic"))
        })?;

        let mut lists = vec![file(GIVEN, given.join("\n") + "\n")];
        lists.extend(week.map(|week| file(TASKS, week.join("\n") + "\n")));
        files::replace(&self.folder, &lists)
    }

    /// Opens the project of one of its people.
    pub fn project_of(&self, person: &Person) -> Result<LiveProject, Error> {
        LiveProject::open(&self.folder.join(person.folder()))
    }

    /// The names of the projects here that belong to nobody on the roster.
    pub fn unclaimed(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let projects = entries.filter(|entry| entry.path().join(MARKER).is_file());
        let mut names: Vec<_> =
            projects.filter_map(|one| one.file_name().into_string().ok()).collect();
        let claimed: Vec<_> = self.people().iter().map(Person::folder).collect();
        names.retain(|name| !claimed.contains(name));
        names.sort();
        names
    }

    fn give(&self, person: &Person, choice: &Choice) -> Result<(), Error> {
        let folder = self.folder.join(person.folder());
        let outcome = match folder.join(MARKER).is_file() {
            true => Project::open(folder).and_then(|project| handout::update(&project, choice)),
            false => handout::new(&folder, choice, ExerciseForm::Unsolved),
        };
        outcome.map(drop).map_err(|error| error.at(person.folder()))
    }

    fn ids_in(&self, name: &str) -> Vec<String> {
        let text = io::read_file(&self.folder.join(name)).map(|list| list.text());
        text.unwrap_or_default().split_whitespace().map(str::to_owned).collect()
    }
}
