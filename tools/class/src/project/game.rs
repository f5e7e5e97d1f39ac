//! The learner's own game: how far it has come, and `class catch-up`.
//!
//! A pass is remembered by keeping the program that passed, in `milestones/gameN`. A later program
//! no longer draws step 1, and a teacher can judge a program again where a list has to be trusted.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use set_by_step::stage::Error;

use super::marker::Format;
use super::{Project, caught_up};
use crate::course::steps;
use crate::files::{self, File};
use crate::tasks::Milestone;

/// The last step that the program in `src` is known to have finished.
const REACHED: &str = "milestones/reached.txt";

impl Project {
    /// Where the program that passed `milestone` is kept, inside the project.
    pub fn copy_for(milestone: Milestone) -> PathBuf {
        Path::new("milestones").join(milestone.id())
    }

    /// Whether the project keeps a program that has passed `milestone`.
    pub fn has_passed(&self, milestone: Milestone) -> bool {
        self.folder.join(Project::copy_for(milestone)).join("main.rs").is_file()
    }

    /// Keeps what `program` has in `src`, as the one that passed `milestone`. But the book's
    /// program, which `catch-up` gives, never takes the place of a student's own.
    pub fn remember(&self, milestone: Milestone, program: &[File]) -> Result<(), Error> {
        let is_the_books =
            |step: usize| steps::program(step).iter().all(|one| program.contains(one));
        files::change(&self.folder, |change| {
            if !(self.has_passed(milestone)
                && (milestone.step()..=Milestone::ALL.len()).any(is_the_books))
            {
                let program = files::out_of(Path::new("src"), program);
                change.replace_folder(&Project::copy_for(milestone), &program)?;
            }
            change.write(REACHED, format!("{}\n", self.step_reached().max(milestone.step())));
            Ok(())
        })
    }

    /// The last step that the game is known to have finished, or 0.
    pub fn step_reached(&self) -> usize {
        let noted = fs::read_to_string(self.folder.join(REACHED)).unwrap_or_default();
        let last_passed = Milestone::ALL.into_iter().rfind(|&one| self.has_passed(one));
        noted.trim().parse().unwrap_or(last_passed.map_or(0, Milestone::step))
    }

    /// The first of the project's milestones that lies ahead of the program in `src`.
    pub fn next_milestone(&self) -> Option<Milestone> {
        let reached = self.step_reached();
        self.milestones().find(|milestone| milestone.step() > reached)
    }

    /// The next milestone or, when none is left, the last.
    pub fn current_milestone(&self) -> Option<Milestone> {
        self.next_milestone().or(self.milestones().last())
    }

    /// Makes `src` the book's program at `checkpoint`, such as `3` or `6c`, and says what it did.
    pub fn catch_up(&self, checkpoint: impl Display) -> Result<String, Error> {
        if self.marker.format == Format::OnlyExercises {
            return Err(Error::failed(NO_GAME));
        }
        let (src, checkpoint) = (Path::new("src"), checkpoint.to_string());
        let found = steps::at(&checkpoint).zip(caught_up::step_finished_at(&checkpoint));
        let (ours, step) =
            found.ok_or_else(|| Error::usage(format!("class catch-up needs {CHECKPOINTS}.")))?;
        let name = self.folder.join(src).display().to_string();
        let mut text = match checkpoint.parse::<usize>() {
            Ok(0) => format!("{name} holds the blank program.\n"),
            Ok(_) => format!("{name} holds the book's program at the end of step {step}.\n"),
            Err(_) => format!("{name} holds the book's program at checkpoint {checkpoint}.\n"),
        };
        files::change(&self.folder, |change| {
            let theirs = files::read_all(&self.folder.join(src))?;
            if files::within(src, &theirs) != ours {
                if !theirs.is_empty() {
                    let backup = change.back_up("src", &theirs);
                    text += &format!("What was there is in {}.\n", backup.display());
                }
                change.replace_folder(src, &files::out_of(src, &ours))?;
                if checkpoint != "0" {
                    let record = fs::read_to_string(self.folder.join(caught_up::PATH));
                    let mut passed = Milestone::ALL.to_vec();
                    passed.retain(|&milestone| self.has_passed(milestone));
                    let record = caught_up::with(&record.unwrap_or_default(), &checkpoint, &passed);
                    change.write(caught_up::PATH, record);
                }
            }
            change.write(REACHED, format!("{step}\n"));
            change.remove(Project::JUST_FAILED);
            Ok(())
        })?;
        if step < Milestone::ALL.len() {
            text += &format!("See it with `cargo run`, and go on with step {}.\n", step + 1);
        }
        Ok(text)
    }
}

/// What `class catch-up` can be given.
pub const CHECKPOINTS: &str = "a step from 1 to 9, a sitting such as 6.1, a checkpoint of the book such as 6c, \
    or 0 for the blank program";

/// What to say of a project of format 1.
pub const NO_GAME: &str = "this project is from before the course had a game of your own. \
    `set-by-step class update` adds one, and changes none of your work.";
