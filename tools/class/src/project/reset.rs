//! `class reset`: puts an exercise back as it was handed out.

use std::fs;

use set_by_step::stage::{Error, io};

use super::Project;
use crate::files::{self, cannot_read};
use crate::tasks::{ExerciseForm, Task};

impl Project {
    /// Restores the exercise `id`, and says where the student's work went.
    pub fn reset(&self, id: &str) -> Result<String, Error> {
        let exercise = match self.task(id)? {
            Task::Exercise(exercise) => exercise,
            Task::Milestone(milestone) => {
                return Err(Error::usage(format!(
                    "{} is a milestone of your own program. To start its step again from the book's \
                     program, run `set-by-step class catch-up {}`.",
                    milestone.id(),
                    milestone.start()
                )));
            }
        };
        let (path, fresh) =
            (self.folder.join(exercise.file()), exercise.text(ExerciseForm::Unsolved));
        let name = path.display();
        files::change(&self.folder, |change| {
            if io::read_file(&path).is_ok_and(|file| file.text() == fresh) {
                return Ok(format!("{name} is already as it was handed out.\n"));
            }
            let mut text = format!("Restored {name}.\n");
            if path.exists() {
                let backup = change.free_name(|n| format!("backups/{}.{n}.rs", exercise.id));
                text += &format!("Your work is in {}.\n", self.folder.join(&backup).display());
                change.write(backup, fs::read(&path).map_err(cannot_read(&path))?);
            }
            change.write(exercise.file(), fresh);
            Ok(text)
        })
    }
}
