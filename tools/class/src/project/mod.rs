//! A student's project on disk: which tasks it has, and what the student may ask of it.

pub mod caught_up;
mod help;
pub(crate) mod looking_back;
pub mod marker;
mod pixels;
mod programs;
mod reset;
#[cfg(test)]
mod tests;

use std::env;
use std::path::{Path, PathBuf};

use set_by_step::stage::{Error, io, quoted};

use super::course::GrowingProgram;
use super::files;
use super::history::History;
use super::tasks::{Catalogue, Milestone, Task};
use marker::{Format, MARKER, Marker};
pub use programs::CHECKPOINTS;
pub(crate) use programs::note_of_step_reached;

/// The folder for a teacher's own exercises, which come without their solutions.
pub const TEACHERS: &str = "teacher";

/// A folder that `class new` wrote, opened.
pub struct Project {
    /// Its top folder. The path is empty if that is the current one.
    pub folder: PathBuf,
    /// What its `class.toml` says.
    pub marker: Marker,
    /// Every task that it could be given: ours, and its teacher's.
    pub catalogue: Catalogue,
}

impl Project {
    /// Opens the project in `folder`, or else the one that the current folder is in.
    pub fn find(folder: Option<PathBuf>) -> Result<Project, Error> {
        let is_project = |folder: &&Path| folder.join(MARKER).is_file();
        let above = || Some(env::current_dir().ok()?.ancestors().find(is_project)?.to_owned());
        let here = Some(Path::new(".")).filter(is_project).map(|_| PathBuf::new());
        match folder.or(here).or_else(above) {
            Some(folder) if is_project(&folder.as_path()) => Project::open(folder),
            other => Err(Error::failed(format!(
                "{} is not a project of exercises: it has no {MARKER}. Name one with --dir, or \
                 make one with `set-by-step class new DIR`.",
                other.map_or("this folder".to_owned(), |folder| folder.display().to_string())
            ))),
        }
    }

    /// Opens the project in `folder`. A change to it that was cut short is undone first.
    pub fn open(folder: PathBuf) -> Result<Project, Error> {
        files::settle(&folder)?;
        let project = Project::read(folder)?;
        // If this cannot be done now, as on a disk that is full, it is tried at the next opening.
        let _ = project.take_in_what_earlier_releases_kept();
        Ok(project)
    }

    /// Reads the project as it stands, from within a change to it.
    pub fn read(folder: PathBuf) -> Result<Project, Error> {
        let marker = Marker::parse(&io::read_file(&folder.join(MARKER))?.text())?;
        let mut catalogue = Catalogue::ours();
        if folder.join(TEACHERS).join("checks").is_dir() {
            catalogue = catalogue.with_folder(&folder.join(TEACHERS))?;
        }
        Ok(Project { folder, marker, catalogue })
    }

    /// Every version of its work.
    pub fn history(&self) -> History {
        History::of(&self.folder)
    }

    /// The tasks that it has been given: the exercises, and then the milestones.
    pub fn tasks(&self) -> impl Iterator<Item = Task> {
        self.catalogue.tasks().iter().copied().filter(|task| self.lists(task.id()))
    }

    fn lists(&self, id: &str) -> bool {
        self.marker.ids().any(|listed| listed == id)
    }

    /// Those of them that a list shows: all, unless part two is put off for now.
    pub fn tasks_in_view(&self) -> impl Iterator<Item = Task> {
        let is_put_off = self.puts_off_part_two();
        self.tasks().filter(move |&task| !(is_put_off && pixels::is_of_part_two(task)))
    }

    /// The exercises among those, in order.
    pub fn exercises(&self) -> impl Iterator<Item = Task> {
        self.tasks_in_view().filter(|task| task.exercise().is_some())
    }

    /// The milestones of `program` that it has been given, in order.
    pub fn milestones(&self, program: GrowingProgram) -> impl Iterator<Item = Milestone> {
        let all = self.catalogue.tasks().iter().filter_map(|task| task.milestone());
        all.filter(move |one| one.program() == program && self.lists(one.id()))
    }

    /// The IDs that it lists, and that neither this command nor its teacher's folder knows.
    pub fn unknown(&self) -> impl Iterator<Item = &str> {
        self.marker.ids().filter(|id| self.catalogue.find(id).is_none())
    }

    /// The tasks whose IDs start with one of those in `list`. The path of a task's file will do too.
    pub fn matching(&self, list: &str) -> Result<Vec<Task>, Error> {
        let (given, mut chosen) = (Catalogue::from(self.tasks().collect::<Vec<_>>()), Vec::new());
        for start in beginnings(list) {
            let before = chosen.len();
            match GrowingProgram::with_id(&start) {
                Some(program) => {
                    chosen.extend(self.current_milestone(program).map(Task::Milestone))
                }
                None => chosen.extend(given.choose(&start).unwrap_or_default()),
            }
            if chosen.len() == before {
                return Err(self.lacks(&start));
            }
        }
        Ok(self.tasks().filter(|task| chosen.contains(task)).collect())
    }

    /// The one task that `id` could mean.
    fn task(&self, id: &str) -> Result<Task, Error> {
        match self.matching(id)?.as_slice() {
            &[only] => Ok(only),
            several => {
                let ids = several.iter().map(|task| task.id()).collect::<Vec<_>>().join(" or ");
                Err(Error::usage(format!("{} could be {ids}. Name one.", quoted(id))))
            }
        }
    }

    /// Says why no task here has an ID that begins with `start`.
    fn lacks(&self, start: &str) -> Error {
        if let Some(id) = self.unknown().find(|id| id.starts_with(start)) {
            return Error::failed(why_unknown(id));
        }
        match self.catalogue.tasks().iter().find(|task| task.id().starts_with(start)) {
            Some(Task::Milestone(_)) if self.marker.format == Format::OnlyExercises => {
                Error::failed(programs::NO_GAME)
            }
            Some(_) => Error::usage(format!(
                "this project has not been given {start}. `set-by-step class update --only {start}` \
                 adds it."
            )),
            None => Error::usage(format!(
                "there is no exercise {}. `set-by-step class check` lists them, and the milestones \
                 are game1 to game9 and pixel1 to pixel7.",
                quoted(start)
            )),
        }
    }
}

/// The entries of a list of IDs, spelt as IDs are.
pub fn beginnings(list: &str) -> impl Iterator<Item = String> {
    list.trim_end_matches(',').split(',').map(str::trim).map(|entry| {
        let name = Path::new(entry).file_stem().unwrap_or(entry.as_ref()).to_string_lossy();
        if Path::new(entry).iter().any(|part| part == "pixels") && !entry.contains("exercises") {
            GrowingProgram::Pixels.id().to_owned()
        } else if entry == "src" || entry.ends_with("main.rs") {
            GrowingProgram::Game.id().to_owned()
        } else {
            name.to_lowercase().replace('-', "_")
        }
    })
}

/// What to say of one of [`Project::unknown`].
pub fn why_unknown(id: &str) -> String {
    format!(
        "{MARKER} lists {}, which this command does not know. Install the latest set-by-step or, if \
         it is your teacher's own, add their handout with `set-by-step class update --from DIR`.",
        quoted(id)
    )
}
