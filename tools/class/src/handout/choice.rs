//! Which tasks are to be handed out.

use std::path::PathBuf;

use set_by_step::stage::Error;

use crate::project::marker::MARKER;
use crate::project::{self, Project, TEACHERS};
use crate::tasks::{Catalogue, Task};

/// The flags that choose tasks. With none, every task is chosen.
#[derive(Default)]
pub struct Choice {
    /// `--only`: IDs or their beginnings, with commas.
    pub only: Option<String>,
    /// `--exercises`: a teacher's own folder.
    pub own_exercises: Option<PathBuf>,
    /// `--from`: a project that a teacher has handed out.
    pub handout: Option<PathBuf>,
}

impl Choice {
    /// Adds the teacher's exercises to `catalogue`. Gives it back, with the tasks chosen from it.
    pub fn among(&self, mut catalogue: Catalogue) -> Result<(Catalogue, Vec<Task>), Error> {
        let handout = self.open_handout()?;
        let in_handout = handout.as_ref().map(|handout| handout.folder.join(TEACHERS));
        for folder in in_handout.iter().filter(|folder| folder.is_dir()).chain(&self.own_exercises)
        {
            catalogue = catalogue.with_folder(folder)?;
        }
        let tasks = match (&self.only, handout) {
            (Some(list), _) => catalogue.choose(list)?,
            (None, Some(handout)) => {
                handout.marker.ids().filter_map(|id| catalogue.find(id)).collect()
            }
            (None, None) => catalogue.tasks().to_vec(),
        };
        Ok((catalogue, tasks))
    }

    fn open_handout(&self) -> Result<Option<Project>, Error> {
        let Some(folder) = &self.handout else { return Ok(None) };
        if !folder.join(MARKER).is_file() {
            return Err(Error::failed(format!(
                "{} is not a handout: it has no {MARKER}. Unpack what your teacher sent, and name \
                 the folder that has that file.",
                folder.display()
            )));
        }
        let handout = Project::open(folder.clone())?;
        if let Some(id) = handout.unknown().next() {
            return Err(Error::failed(project::why_unknown(id)).at(folder.display()));
        }
        Ok(Some(handout))
    }
}
