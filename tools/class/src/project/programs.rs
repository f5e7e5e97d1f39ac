//! The learner's own programs: how far each has come, and `class catch-up`.
//!
//! A pass is remembered by keeping the program that passed, in `milestones/ID`. A later program
//! no longer draws step 1, and a teacher can judge a program again where a list has to be trusted.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use set_by_step::stage::Error;

use super::marker::Format;
use super::{Project, caught_up};
use crate::course::GrowingProgram;
use crate::files::{self, File};
use crate::tasks::Milestone;

impl Project {
    /// The folder, in a kept program, that has the files which it takes from outside its `src`.
    pub const INCLUDED: &str = "from-project";

    /// Where the program that passed `milestone` is kept, inside the project.
    pub fn copy_for(milestone: Milestone) -> PathBuf {
        Path::new("milestones").join(milestone.id())
    }

    /// Whether the project keeps a program that has passed `milestone`.
    pub fn has_passed(&self, milestone: Milestone) -> bool {
        let copy = self.folder.join(Project::copy_for(milestone));
        copy.join(milestone.program().root_name()).is_file()
    }

    /// Keeps the `answer` that has passed `milestone`. But the book's program, which `catch-up`
    /// gives, never takes the place of a student's own.
    pub fn remember(&self, milestone: Milestone, answer: &[File]) -> Result<(), Error> {
        let program = milestone.program();
        let kept = |(path, bytes): &File| match path.strip_prefix(program.src()) {
            Ok(inside) => (inside.to_owned(), bytes.clone()),
            Err(_) => (Path::new(Project::INCLUDED).join(path), bytes.clone()),
        };
        let code: Vec<File> = answer.iter().map(kept).collect();
        let is_the_books = |step: usize| {
            let ours = files::out_of("src".as_ref(), &program.at_step(step));
            ours.iter().all(|one| code.contains(one))
        };
        files::change(&self.folder, |change| {
            if !(self.has_passed(milestone)
                && (milestone.step()..=program.last_step()).any(is_the_books))
            {
                change.replace_folder(&Project::copy_for(milestone), &code)?;
            }
            let reached = self.step_reached(program).max(milestone.step());
            change.write(note_of_step_reached(program), format!("{reached}\n"));
            Ok(())
        })
    }

    /// The last step that `program` is known to have finished, or 0.
    pub fn step_reached(&self, program: GrowingProgram) -> usize {
        let noted = fs::read_to_string(self.folder.join(note_of_step_reached(program)));
        let last_passed = program.milestones().rfind(|&one| self.has_passed(one));
        noted.unwrap_or_default().trim().parse().unwrap_or(last_passed.map_or(0, Milestone::step))
    }

    /// The first of the project's milestones that lies ahead of `program`.
    pub fn next_milestone(&self, program: GrowingProgram) -> Option<Milestone> {
        let reached = self.step_reached(program);
        self.milestones(program).find(|milestone| milestone.step() > reached)
    }

    /// The next milestone or, when none is left, the last.
    pub fn current_milestone(&self, program: GrowingProgram) -> Option<Milestone> {
        self.next_milestone(program).or(self.milestones(program).last())
    }

    /// The program that the learner is at work on: part two's, once that is begun or all that is left.
    pub fn current_program(&self) -> GrowingProgram {
        let [game, pixels] = GrowingProgram::ALL;
        let is_its_turn = self.has_pixels() || self.next_milestone(game).is_none();
        if is_its_turn && self.milestones(pixels).next().is_some() { pixels } else { game }
    }

    /// Gives the learner the book's program at `checkpoint`, such as `3`, `6c` or `pixel2b`, and
    /// says what it did.
    pub fn catch_up(&self, checkpoint: impl Display) -> Result<String, Error> {
        let checkpoint = checkpoint.to_string();
        let program = GrowingProgram::of(&checkpoint);
        if self.marker.format == Format::OnlyExercises && program == GrowingProgram::Game {
            return Err(Error::failed(NO_GAME));
        }
        let found = program.at(&checkpoint).zip(caught_up::step_finished_at(&checkpoint));
        let (ours, step) =
            found.ok_or_else(|| Error::usage(format!("class catch-up needs {CHECKPOINTS}.")))?;
        // The game's tests are in its `src`, and a project's own `tests` are none of the book's.
        let (name, folders): (&str, &[&str]) =
            program.either(("src", &["src"]), ("pixels", &["src", "tests"]));
        let (package, path) = (Path::new(program.package()), self.folder.join(name));
        let (is_within_a_step, path) = (checkpoint.ends_with(char::is_alphabetic), path.display());
        let mut text = match step {
            _ if is_within_a_step => {
                format!("{path} holds the book's program at checkpoint {checkpoint}.\n")
            }
            0 => format!("{path} holds the blank program.\n"),
            _ => format!("{path} holds the book's program at the end of step {step}.\n"),
        };
        files::change(&self.folder, |change| {
            let mut theirs = Vec::new();
            for folder in folders.iter().map(Path::new) {
                let inside = files::read_all(&self.folder.join(package).join(folder))?;
                theirs.extend(files::within(folder, &inside));
            }
            if theirs != ours {
                let theirs = files::out_of(program.either("src", "").as_ref(), &theirs);
                if !theirs.is_empty() {
                    let backup = change.back_up(name, &theirs);
                    text += &format!("What was there is in {}.\n", backup.display());
                }
                for folder in folders.iter().map(Path::new) {
                    change.replace_folder(&package.join(folder), &files::out_of(folder, &ours))?;
                }
                if step > 0 || is_within_a_step {
                    let record = fs::read_to_string(self.folder.join(caught_up::PATH));
                    let passed: Vec<_> =
                        Milestone::all().filter(|&it| self.has_passed(it)).collect();
                    let record = caught_up::with(&record.unwrap_or_default(), &checkpoint, &passed);
                    change.write(caught_up::PATH, record);
                }
            }
            if program == GrowingProgram::Pixels {
                text += self.see_to_the_manifest(change);
            }
            change.write(note_of_step_reached(program), format!("{step}\n"));
            change.remove(Project::JUST_FAILED);
            Ok(())
        })?;
        if step < program.last_step() {
            let (place, next) = (program.either("", " in that folder"), step + 1);
            text += &format!("See it with `cargo run`{place}, and go on with step {next}.\n");
        }
        Ok(text)
    }
}

/// The file that has the last step that `program` is known to have finished.
fn note_of_step_reached(program: GrowingProgram) -> &'static str {
    program.either("milestones/reached.txt", "milestones/reached-in-pixels.txt")
}

/// What `class catch-up` can be given.
pub const CHECKPOINTS: &str = "a step from 1 to 9, a sitting such as 6.1, a checkpoint of the book such as 6c, \
    or 0 for the blank program. Those of part two are like pixel3, pixel3.1 and pixel3c";

/// What to say of a project of format 1.
pub const NO_GAME: &str = "this project is from before the course had a game of your own. \
    `set-by-step class update` adds one, and changes none of your work.";
