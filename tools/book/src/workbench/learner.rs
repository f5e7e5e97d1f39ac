//! One person at the workbench.

use std::sync::{Mutex, MutexGuard, PoisonError};

use set_by_step::stage::Error;

use super::guards::Rate;
use super::progress::Progress;
use super::project::LiveProject;
use super::queue::Quotas;

const PROGRESS: &str = "progress.json";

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
}

impl Learner {
    pub fn new(id: String, name: String, project: LiveProject) -> Result<Learner, Error> {
        let progress = project.noted(PROGRESS)?.and_then(|json| serde_json::from_slice(&json).ok());
        Ok(Learner {
            id,
            name: Mutex::new(name),
            quotas: Quotas::new(),
            rate: Rate::new(),
            progress: Mutex::new(progress.unwrap_or_default()),
            storing: Mutex::default(),
            project,
        })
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

    /// The same for what comes with every key: it is stored only when its outline changes, and
    /// the work that it tells of does not fail with it.
    pub fn notice(&self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.progress();
        let before = progress.outline();
        change(&mut progress);
        if progress.outline() != before {
            drop(progress);
            let _ = self.keep(|_| ());
        }
    }
}
