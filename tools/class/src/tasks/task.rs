//! One thing to do, and to be marked for.

use super::exercise::{Exercise, ExerciseForm};
use super::milestone::Milestone;
use super::release::Release;
use crate::course::GrowingProgram;

/// Code as an earlier release handed it out, and as it is now.
const REWORDED: [(&str, &str); 3] = [
    ("String::from_iter(letters)", "letters.iter().collect::<String>()"),
    ("Vec::from_iter((0..12).map(code))", "(0..12).map(code).collect::<Vec<_>>()"),
    (
        "Vec::from_iter(self.selected.iter().copied().map(code))",
        "self.selected.iter().copied().map(code).collect::<Vec<_>>()",
    ),
];

/// An exercise, or a milestone of one of the learner's own programs.
#[derive(Clone, Copy)]
pub enum Task {
    /// A file in `exercises`.
    Exercise(&'static Exercise),
    /// A step of one of the learner's own programs.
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
            Task::Milestone(milestone) => {
                milestone.program().either(Release::WITH_MILESTONES, Release::WITH_PART_TWO)
            }
        }
    }

    /// Nudges, from the gentlest to the plainest.
    pub fn hints(self) -> Vec<String> {
        match self {
            Task::Exercise(exercise) => exercise.notes("HINT"),
            Task::Milestone(milestone) => {
                milestone.hints_for(&milestone.first_part()).unwrap_or_default()
            }
        }
    }

    /// The file that an answer starts from, in a student's project.
    pub fn file(self) -> String {
        match self {
            Task::Exercise(exercise) => exercise.file(),
            Task::Milestone(milestone) => milestone.program().root(),
        }
    }

    /// The milestone that ends its chapter. An exercise of a side project has none.
    pub fn chapter(self) -> Option<Milestone> {
        let is_its_chapter = |milestone: &Milestone| {
            let start = milestone.program().either("step", "raster");
            self.id().starts_with(&format!("{start}{}", milestone.step()))
        };
        self.milestone().or_else(|| Milestone::all().find(is_its_chapter))
    }

    /// Whether `file` has the code that a student starts with, in this release or an earlier one.
    /// Spacing and lines of comment do not count.
    pub fn is_as_handed_out(self, file: &[u8]) -> bool {
        let start = match self {
            Task::Exercise(exercise) => exercise.text(ExerciseForm::Unsolved).into_bytes(),
            Task::Milestone(milestone) => match milestone.program() {
                GrowingProgram::Game => GrowingProgram::Game.at_step(0).remove(0).1,
                GrowingProgram::Pixels => Vec::new(),
            },
        };
        let words = |file: &[u8]| -> Vec<String> {
            let text = String::from_utf8_lossy(file).into_owned();
            let text = REWORDED.iter().fold(text, |text, (old, new)| text.replace(old, new));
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

#[test]
fn a_handouts_code_changes_only_on_purpose() {
    let mut digest: u32 = 0;
    for exercise in Exercise::all() {
        let text = exercise.text(ExerciseForm::Unsolved);
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let bytes = code.flat_map(str::split_whitespace).flat_map(str::bytes);
        digest = bytes.fold(digest, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    }
    assert_eq!(
        digest, 2_722_733_521,
        "if a released exercise has changed, add its old code to REWORDED"
    );
}
