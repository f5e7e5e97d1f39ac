//! `class reset`: puts an exercise back as it was handed out.

use set_by_step::stage::{Error, io};

use super::{Project, looking_back};
use crate::history::{self, Event};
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
        let event = Event::Reset(exercise.id.to_owned());
        let ((is_fresh, was_there), before) =
            self.history().change_from(event, history::now(), |change| {
                let is_fresh = io::read_file(&path).is_ok_and(|file| file.text() == fresh);
                if !is_fresh {
                    change.write(exercise.file(), fresh);
                }
                Ok((is_fresh, path.exists()))
            })?;
        let name = path.display();
        Ok(match (is_fresh, was_there) {
            (true, _) => format!("{name} is already as it was handed out.\n"),
            (false, false) => format!("Restored {name}.\n"),
            (false, true) => {
                format!("Restored {name}.\n{}", looking_back::way_back(before, &exercise.file()))
            }
        })
    }
}
