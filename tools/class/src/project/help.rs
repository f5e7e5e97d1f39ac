//! For a student who is stuck: `class hint`.

use std::fs;

use set_by_step::stage::{Error, decode};

use super::{Project, beginnings};
use crate::files::{self, file};
use crate::tasks::{Milestone, Task};
use set_by_step_referee::wrapping::wrapped;

/// A line for each hint that has been given: the ID of its task, and any part that it was for.
const HINTS_GIVEN: &str = "hints.txt";

impl Project {
    /// Holds the ID of the milestone that was checked last, if it failed.
    pub const JUST_FAILED: &str = "target/failing-game.txt";

    /// Remembers which `part` of a milestone has just failed, so that hints can be for it. A
    /// verdict that is about no part, such as a compiler's error, leaves the last one standing.
    pub fn note_failure(&self, milestone: Milestone, part: Option<&str>) -> Result<(), Error> {
        let is_news = |&part: &&str| self.failing_part(milestone).as_deref() != Some(part);
        let Some(part) = part.filter(is_news) else { return Ok(()) };
        files::update(&self.folder, &[file(note_of(milestone), part)])
    }

    fn failing_part(&self, milestone: Milestone) -> Option<String> {
        let part = fs::read_to_string(self.folder.join(note_of(milestone))).ok()?;
        milestone.hints_for(&part).map(|_| part)
    }

    fn just_failed(&self) -> Option<Milestone> {
        let id = fs::read_to_string(self.folder.join(Project::JUST_FAILED)).ok()?;
        self.catalogue.find(&id).filter(|task| self.tasks().any(|it| it == *task))?.milestone()
    }

    /// The hints that fit `task` as it stands, from the gentlest to the plainest.
    pub fn hints(&self, task: Task) -> Vec<String> {
        let for_its_part = |it: Milestone| it.hints_for(&self.failing_part(it)?);
        task.milestone().and_then(for_its_part).unwrap_or_else(|| task.hints())
    }

    /// How many of those have been given.
    pub fn hints_given(&self, task: Task) -> Result<usize, Error> {
        let entry = self.entry_for(task);
        Ok(self.log()?.lines().filter(|&line| line == entry).count())
    }

    fn log(&self) -> Result<String, Error> {
        Ok(decode(&files::read_if_there(&self.folder.join(HINTS_GIVEN))?.unwrap_or_default()))
    }

    /// The line of the log that stands for one of those hints.
    fn entry_for(&self, task: Task) -> String {
        let is_past_the_first = |milestone: Milestone| {
            self.failing_part(milestone).filter(|part| *part != milestone.first_part())
        };
        match task.milestone().and_then(is_past_the_first) {
            Some(part) => format!("{}: {part}", task.id()),
            None => task.id().to_owned(),
        }
    }

    /// Gives the hints so far and one more, and remembers that it has. Those for `game` or `pixel`
    /// are for its milestone that has just failed, or else the next.
    pub fn hint(&self, id: &str) -> Result<String, Error> {
        let task = match self.just_failed() {
            Some(milestone) if beginnings(id).eq([milestone.program().id()]) => {
                Task::Milestone(milestone)
            }
            _ => self.task(id)?,
        };
        let hints = self.hints(task);
        if hints.is_empty() {
            return Ok(format!("{} has no hints.\n", task.id()));
        }
        let given = files::change(&self.folder, |change| {
            let given = self.hints_given(task)?;
            if given < hints.len() {
                let lines = self.log()?.lines().map(|line| format!("{line}\n")).collect::<String>();
                change.write(HINTS_GIVEN, lines + &self.entry_for(task) + "\n");
            }
            Ok(given)
        })?;

        let mut text = String::new();
        for (number, hint) in (1..=given + 1).zip(&hints) {
            text += &format!("Hint {number} of {}:\n{}\n", hints.len(), wrapped(hint));
        }
        let is_last = given + 1 >= hints.len();
        Ok(text
            + if is_last { "That is the last hint.\n" } else { "Ask again for the next one.\n" })
    }
}

/// Where a milestone's failing part is noted. Losing the note costs only the fit of a hint.
fn note_of(milestone: Milestone) -> String {
    format!("target/failing-{}.txt", milestone.id())
}

#[test]
fn the_hint_for_the_game_is_for_the_milestone_that_has_just_failed() {
    use super::marker::{MARKER, Marker};
    use crate::checking::checker::record;
    use crate::judging::{Answer, Status, Verdict};

    let folder = tempfile::tempdir().unwrap();
    let milestones = Milestone::all().map(|milestone| milestone.id().into()).collect();
    fs::write(folder.path().join(MARKER), Marker { milestones, ..Marker::empty() }.text()).unwrap();
    let project = Project::open(folder.path().to_owned()).unwrap();
    let check_game7 = |status: Status| {
        let answer =
            Answer::read(folder.path(), Task::Milestone(Milestone::named("game7").unwrap()))
                .unwrap();
        record(&project, &answer, Verdict::new(status, String::new())).unwrap();
    };
    let is_for_game7 = || project.hint("game").unwrap().contains("With seed 1");

    project.catch_up(9).unwrap();
    check_game7(Status::Wrong);
    assert!(is_for_game7());
    check_game7(Status::Pass);
    assert!(!is_for_game7());
    check_game7(Status::Wrong);
    project.catch_up(3).unwrap();
    assert!(!is_for_game7());
}

#[test]
#[cfg(unix)]
fn a_record_of_hints_that_cannot_be_read_is_not_taken_for_none() {
    use super::marker::{MARKER, Marker};

    let folder = tempfile::tempdir().unwrap();
    let marker = Marker { milestones: vec!["game1".into()], ..Marker::empty() };
    fs::write(folder.path().join(MARKER), marker.text()).unwrap();
    std::os::unix::fs::symlink(HINTS_GIVEN, folder.path().join(HINTS_GIVEN)).unwrap();
    let error = Project::open(folder.path().to_owned()).unwrap().hint("game1").unwrap_err();
    assert!(error.to_string().contains("cannot read"), "{error}");
}
