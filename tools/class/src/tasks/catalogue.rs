//! The tasks that there are to choose from: ours, and perhaps a teacher's own.

use std::fs;
use std::path::Path;

use set_by_step::stage::Error;

use super::exercise::Exercise;
use super::milestone::Milestone;
use super::task::Task;

/// Tasks with different IDs, in the order to do them in.
#[derive(Clone)]
pub struct Catalogue(Vec<Task>);

impl Catalogue {
    /// Our exercises in the book's order, and then the milestones.
    pub fn ours() -> Catalogue {
        let exercises = Exercise::all().iter().map(Task::Exercise);
        Catalogue(exercises.chain(Milestone::all().map(Task::Milestone)).collect())
    }

    /// Adds the exercises in a teacher's `folder`, after the others. One that has the ID of
    /// another takes its place.
    pub fn with_folder(self, folder: &Path) -> Result<Catalogue, Error> {
        let mut tasks: Vec<Task> = Vec::new();
        for id in ids_in(folder)? {
            // It is wanted until the command ends, and this lets a task be `Copy`.
            tasks.push(Task::Exercise(Box::leak(Box::new(Exercise::from_folder(folder, &id)?))));
        }
        Ok(self.with(&tasks))
    }

    /// Adds `tasks` in the same way.
    pub fn with(mut self, tasks: &[Task]) -> Catalogue {
        for &task in tasks {
            match self.0.iter().position(|&other| other == task) {
                Some(place) => self.0[place] = task,
                None => self.0.push(task),
            }
        }
        self
    }

    /// All of them, in order.
    pub fn tasks(&self) -> &[Task] {
        &self.0
    }

    /// Those that are not milestones.
    pub fn exercises(&self) -> Vec<&'static Exercise> {
        self.0.iter().filter_map(|task| task.exercise()).collect()
    }

    /// The task with exactly this ID.
    pub fn find(&self, id: &str) -> Option<Task> {
        self.0.iter().copied().find(|task| task.id() == id)
    }

    /// The tasks that `list` names by their IDs, or the beginnings of those, with commas between.
    /// A whole ID names only its own task, and so does the path of an exercise's file.
    pub fn choose(&self, list: &str) -> Result<Vec<Task>, Error> {
        let mut chosen: Vec<Task> = Vec::new();
        for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let named = self.named_by(entry);
            if named.is_empty() {
                return Err(Error::usage(format!(
                    "there is no exercise {entry:?}. Give IDs or their beginnings, as in \
                     step4,game4. A teacher's own exercises need --exercises, or in `class update`, --from."
                )));
            }
            chosen.extend(named);
        }
        if chosen.is_empty() {
            return Err(Error::usage("the list is empty. Give IDs, as in step4,game4."));
        }
        Ok(self.0.iter().copied().filter(|task| chosen.contains(task)).collect())
    }

    fn named_by(&self, entry: &str) -> Vec<Task> {
        let start = Path::new(entry).file_stem().unwrap_or(entry.as_ref()).to_string_lossy();
        let start = start.to_lowercase().replace('-', "_");
        // Before there was a part two, `p` was short for `pyramid`.
        let is_meant = |task: &Task| {
            let prefix = task.milestone().map_or("", |milestone| milestone.program().prefix());
            task.id().starts_with(&start) && start.starts_with(prefix)
        };
        match self.find(&start) {
            Some(task) => vec![task],
            None => self.0.iter().copied().filter(is_meant).collect(),
        }
    }
}

impl From<Vec<Task>> for Catalogue {
    fn from(tasks: Vec<Task>) -> Catalogue {
        Catalogue(tasks)
    }
}

/// The names of the Rust files in `folder`, in order, without the hidden ones that editors make.
fn ids_in(folder: &Path) -> Result<Vec<String>, Error> {
    let name = folder.display();
    let entries = fs::read_dir(folder)
        .map_err(|cause| Error::failed(format!("cannot read {name}: {cause}. Check the path.")))?;
    let id = |entry: fs::DirEntry| {
        Some(entry.file_name().to_string_lossy().strip_suffix(".rs")?.to_owned())
    };
    let mut ids: Vec<String> = entries.flatten().filter_map(id).collect();
    ids.retain(|id| !id.starts_with('.'));
    ids.sort();
    Ok(ids)
}
