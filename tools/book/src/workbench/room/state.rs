//! A room that is open.

use std::fs::File;
use std::sync::Arc;

use super::folder::RoomFolder;
use super::links::Links;
use crate::workbench::learner::Learner;
use crate::workbench::queue::Quotas;
use crate::workbench::state::Workbench;

pub struct Room {
    pub folder: RoomFolder,
    pub workbench: Arc<Workbench>,
    pub links: Links,
    /// In the roster's order.
    pub students: Vec<Arc<Learner>>,
    pub teachers_quotas: Quotas,
    /// Keeps other servers out.
    pub _lock: File,
}

impl Room {
    pub fn student(&self, id: &str) -> Option<&Arc<Learner>> {
        self.students.iter().find(|student| student.id == id)
    }
}
