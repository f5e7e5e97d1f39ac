//! One person at the workbench.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use set_by_step::stage::Error;

use super::guards::Rate;
use super::progress::Progress;
use super::project::{LiveProject, TaskState};
use super::queue::Quotas;

const PROGRESS: &str = "progress.json";
const PICTURE: &str = "picture.png";

/// Their files stay on the disk, so that a room's memory hardly grows with its class.
pub struct Learner {
    /// Tells them from anyone else. It is no secret.
    pub id: String,
    name: Mutex<String>,
    pub project: LiveProject,
    pub quotas: Quotas,
    pub rate: Rate,
    progress: Mutex<Progress>,
    /// Held from reading the progress until it is stored, so that the newest is stored last.
    storing: Mutex<()>,
    /// How many pictures they have had on the wall.
    pictures: AtomicU64,
}

impl Learner {
    pub fn new(id: String, name: String, project: LiveProject) -> Learner {
        let progress = project.noted(PROGRESS).and_then(|json| serde_json::from_slice(&json).ok());
        Learner {
            id,
            name: Mutex::new(name),
            quotas: Quotas::new(),
            rate: Rate::new(),
            progress: Mutex::new(progress.unwrap_or_default()),
            storing: Mutex::default(),
            pictures: AtomicU64::new(project.noted(PICTURE).is_some().into()),
            project,
        }
    }

    pub fn name(&self) -> String {
        self.name.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn rename(&self, name: String) {
        *self.name.lock().unwrap_or_else(PoisonError::into_inner) = name;
    }

    /// A change to this lasts until the server stops, or is stored with the next that is kept.
    pub fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the progress, and stores it.
    pub fn keep(&self, change: impl FnOnce(&mut Progress)) -> Result<(), Error> {
        let _storing = self.storing.lock();
        change(&mut self.progress());
        let json = serde_json::to_vec(&*self.progress()).expect("its keys are strings");
        self.project.note(PROGRESS, &json)
    }

    /// Their tasks, each with the words for how it stands.
    pub fn tasks_with_status(&self) -> Result<Vec<(TaskState, String)>, Error> {
        let statuses = self.progress().statuses.clone();
        let with_its_status = |task: TaskState| {
            let status = match statuses.get(task.id) {
                // The program that passed is what counts, and what will be marked.
                _ if task.is_kept => "pass",
                _ if task.is_reached => "caught up",
                Some(status) if !(task.is_a_milestone && status == "pass") => status,
                _ => "not checked",
            };
            (task, status.to_owned())
        };
        Ok(self.project.tasks()?.into_iter().map(with_its_status).collect())
    }

    pub fn picture(&self) -> Option<Vec<u8>> {
        self.project.noted(PICTURE)
    }

    /// A number that changes with their picture. It is 0 if they have none.
    pub fn picture_number(&self) -> u64 {
        self.pictures.load(Ordering::Relaxed)
    }

    pub fn show(&self, png: &[u8]) -> Result<(), Error> {
        self.project.note(PICTURE, png)?;
        self.pictures.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }
}
