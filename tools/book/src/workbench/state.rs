//! What the server holds for everyone.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::queue::Queues;
use super::room::LiveRegister;
use super::toolchain::Toolchain;
use crate::questions;

/// What all the learners share.
pub struct Workbench {
    pub toolchain: Toolchain,
    pub queues: Queues,
    pub questions: Vec<questions::Summary>,
    /// In a room, its people and its weeks.
    pub register: Option<Arc<LiveRegister>>,
}

impl Workbench {
    pub fn new(
        course: &Path,
        toolchain: Toolchain,
        register: Option<Arc<LiveRegister>>,
    ) -> Result<Workbench> {
        let questions = questions::summaries(&course.join("book"))?;
        Ok(Workbench { toolchain, queues: Queues::new(), questions, register })
    }

    /// In a room, the IDs of this week's tasks.
    pub fn week(&self) -> Vec<String> {
        let tasks =
            |register: &Arc<LiveRegister>| Some(register.read().present_week()?.tasks.clone());
        self.register.as_ref().and_then(tasks).unwrap_or_default()
    }
}

/// Where the libraries are kept, so that they are built once for all projects.
pub fn cache(course: &Path) -> PathBuf {
    course.join("target/workbench")
}
