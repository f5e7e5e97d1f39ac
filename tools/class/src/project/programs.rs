//! The learner's own programs: how far each has come, and `class catch-up`.
//!
//! A pass is a version in the history. A later program no longer draws step 1, and a teacher can
//! judge a version again where a list has to be trusted.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use set_by_step::stage::Error;

use super::marker::Format;
use super::{Project, caught_up, looking_back};
use crate::course::GrowingProgram;
use crate::files;
use crate::history::{self, Event, Rule, Standing, VersionId};
use crate::judging::{Answer, Status};
use crate::tasks::{Milestone, Task};

impl Project {
    /// The folder, in a program that an earlier release kept, with the files from outside its `src`.
    pub const INCLUDED: &str = "from-project";

    /// The version that has passed `milestone`, if any has.
    pub fn version_that_passed(&self, milestone: Milestone) -> Option<VersionId> {
        match self.history().standing(Task::Milestone(milestone), Rule::Alone) {
            Ok(Standing::Passed { version, .. }) => Some(version),
            _ => None,
        }
    }

    /// Whether there is one.
    pub fn has_passed(&self, milestone: Milestone) -> bool {
        self.version_that_passed(milestone).is_some()
    }

    /// The same, or whether one has by earlier checks, and is yet to be judged again.
    fn may_have_passed(&self, milestone: Milestone) -> bool {
        let outdated =
            self.history().standings().map(|it| it.outdated_passes(Task::Milestone(milestone)));
        self.has_passed(milestone) || outdated.is_ok_and(|versions| !versions.is_empty())
    }

    /// Records these checks in the history, and how far a pass takes its program.
    pub fn remember(&self, checks: &[(&Answer, Status)]) -> Result<(), Error> {
        let mut news = checks.to_vec();
        news.retain(|&(answer, status)| {
            status != Status::Pass || !self.would_hide_own_pass(answer)
        });
        self.history().checked_all(&news, history::now())?;
        let passes = checks.iter().filter(|(_, status)| *status == Status::Pass);
        passes.filter_map(|(answer, _)| answer.task.milestone()).try_for_each(|it| self.reach(it))
    }

    /// The book's program, which `catch-up` gives, never takes the place of a student's own.
    fn would_hide_own_pass(&self, answer: &Answer) -> bool {
        let (Task::Milestone(milestone), Ok(code)) = (answer.task, &answer.files) else {
            return false;
        };
        let program = milestone.program();
        let is_the_books = |step: usize| {
            let ours = files::out_of("src".as_ref(), &program.at_step(step));
            files::within(program.src().as_ref(), &ours).iter().all(|one| code.contains(one))
        };
        self.has_passed(milestone) && (milestone.step()..=program.last_step()).any(is_the_books)
    }

    fn reach(&self, milestone: Milestone) -> Result<(), Error> {
        files::change(&self.folder, |change| {
            let reached = self.step_reached(milestone.program()).max(milestone.step());
            change.write(note_of_step_reached(milestone.program()), format!("{reached}\n"));
            Ok(())
        })
    }

    pub(super) fn take_in_what_earlier_releases_kept(&self) -> Result<(), Error> {
        let mut passed = self.history().take_in(history::now())?;
        passed.retain(|it| !self.folder.join(note_of_step_reached(it.program())).exists());
        passed.into_iter().try_for_each(|milestone| self.reach(milestone))
    }

    /// The last step that `program` is known to have finished, or 0.
    pub fn step_reached(&self, program: GrowingProgram) -> usize {
        let noted = fs::read_to_string(self.folder.join(note_of_step_reached(program)));
        noted.unwrap_or_default().trim().parse().unwrap_or(0)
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
        let event = Event::CaughtUp(checkpoint.clone());
        let (has_replaced_work, before) =
            self.history().change_from(event, history::now(), |change| {
                let mut theirs = Vec::new();
                for folder in folders.iter().map(Path::new) {
                    let inside = files::read_all(&self.folder.join(package).join(folder))?;
                    theirs.extend(files::within(folder, &inside));
                }
                if theirs != ours {
                    for folder in folders.iter().map(Path::new) {
                        change
                            .replace_folder(&package.join(folder), &files::out_of(folder, &ours))?;
                    }
                    if step > 0 || is_within_a_step {
                        let record = fs::read_to_string(self.folder.join(caught_up::PATH));
                        let passed: Vec<_> =
                            Milestone::all().filter(|&it| self.may_have_passed(it)).collect();
                        let record =
                            caught_up::with(&record.unwrap_or_default(), &checkpoint, &passed);
                        change.write(caught_up::PATH, record);
                    }
                }
                if program == GrowingProgram::Pixels {
                    text += self.see_to_the_manifest(change);
                }
                change.write(note_of_step_reached(program), format!("{step}\n"));
                change.remove(Project::JUST_FAILED);
                Ok(theirs != ours && !theirs.is_empty())
            })?;
        if has_replaced_work {
            text += &looking_back::way_back(before, name);
        }
        if step < program.last_step() {
            let (place, next) = (program.either("", " in that folder"), step + 1);
            text += &format!("See it with `cargo run`{place}, and go on with step {next}.\n");
        }
        Ok(text)
    }
}

/// The file that has the last step that `program` is known to have finished.
pub(crate) fn note_of_step_reached(program: GrowingProgram) -> &'static str {
    program.either("milestones/reached.txt", "milestones/reached-in-pixels.txt")
}

/// What `class catch-up` can be given.
pub const CHECKPOINTS: &str = "a step from 1 to 9, a sitting such as 6.1, a checkpoint of the book such as 6c, \
    or 0 for the blank program. Those of part two are like pixel3, pixel3.1 and pixel3c";

/// What to say of a project of format 1.
pub const NO_GAME: &str = "this project is from before the course had a game of your own. \
    `set-by-step class update` adds one, and changes none of your work.";
