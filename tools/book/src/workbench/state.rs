//! What the server holds for everyone.

use std::path::{Path, PathBuf};
use std::sync::RwLock;

use anyhow::Result;

use super::queue::Queues;
use super::toolchain::Toolchain;
use crate::questions;

/// What all the learners share.
pub struct Workbench {
    pub toolchain: Toolchain,
    pub queues: Queues,
    pub questions: Vec<questions::Summary>,
    /// In a room, the IDs of this week's tasks.
    pub week: Option<RwLock<Vec<String>>>,
}

impl Workbench {
    pub fn new(
        course: &Path,
        toolchain: Toolchain,
        week: Option<Vec<String>>,
    ) -> Result<Workbench> {
        let questions = questions::summaries(&course.join("book"))?;
        Ok(Workbench { toolchain, queues: Queues::new(), questions, week: week.map(RwLock::new) })
    }

    pub fn week(&self) -> Vec<String> {
        self.week.as_ref().and_then(|week| Some(week.read().ok()?.clone())).unwrap_or_default()
    }
}

/// Where the libraries are kept, so that they are built once for all projects.
pub fn cache(course: &Path) -> PathBuf {
    course.join("target/workbench")
}
