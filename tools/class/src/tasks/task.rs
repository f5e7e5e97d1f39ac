//! One thing to do, and to be marked for.

use super::exercise::{Exercise, ExerciseForm};
use super::release::Release;
use crate::course::steps;
use set_by_step_referee::Milestone;

/// An exercise, or a milestone of the learner's own game.
#[derive(Clone, Copy)]
pub enum Task {
    /// A file in `exercises`.
    Exercise(&'static Exercise),
    /// A step of the learner's own game.
    Milestone(Milestone),
}

impl Task {
    /// What commands and sheets call it, as in `step1a_grid` or `game3`.
    pub fn id(self) -> &'static str {
        match self {
            Task::Exercise(exercise) => exercise.id,
            Task::Milestone(milestone) => milestone.id(),
        }
    }

    /// What it is about, in a few words.
    pub fn title(self) -> &'static str {
        match self {
            Task::Exercise(exercise) => exercise.title(),
            Task::Milestone(milestone) => milestone.title(),
        }
    }

    /// The release that brought it. A teacher's own exercise counts as the first release's, and a
    /// teacher's version of ours as ours does.
    pub fn since(self) -> Release {
        match self {
            Task::Exercise(exercise) => {
                let ours = Exercise::all().iter().find(|ours| ours.id == exercise.id);
                ours.map_or(Release::FIRST, Exercise::since)
            }
            Task::Milestone(_) => Release::WITH_MILESTONES,
        }
    }

    /// Nudges, from the gentlest to the plainest.
    pub fn hints(self) -> Vec<String> {
        match self {
            Task::Exercise(exercise) => exercise.notes("HINT"),
            Task::Milestone(milestone) => milestone.hints().iter().map(|&h| h.to_owned()).collect(),
        }
    }

    /// The file that an answer starts from, in a student's project.
    pub fn file(self) -> String {
        self.exercise().map_or(String::from("src/main.rs"), Exercise::file)
    }

    /// Whether `file` has the code that a student starts with. Spacing and lines of comment do not
    /// count, so a file from an earlier release is known too.
    pub fn is_as_handed_out(self, file: &[u8]) -> bool {
        let start = match self {
            Task::Exercise(exercise) => exercise.text(ExerciseForm::Unsolved).into_bytes(),
            Task::Milestone(_) => steps::program(0).remove(0).1,
        };
        let words = |file: &[u8]| -> Vec<String> {
            let text = String::from_utf8_lossy(file);
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            code.flat_map(str::split_whitespace).map(str::to_owned).collect()
        };
        words(file) == words(&start)
    }

    /// The exercise, if it is one.
    pub fn exercise(self) -> Option<&'static Exercise> {
        match self {
            Task::Exercise(exercise) => Some(exercise),
            Task::Milestone(_) => None,
        }
    }

    /// The milestone, if it is one.
    pub fn milestone(self) -> Option<Milestone> {
        match self {
            Task::Exercise(_) => None,
            Task::Milestone(milestone) => Some(milestone),
        }
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Task) -> bool {
        self.id() == other.id()
    }
}
