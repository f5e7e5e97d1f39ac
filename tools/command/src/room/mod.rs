//! What a room remembers of its term: who is in the class, and what each week asks of them.
//!
//! The book's server keeps it in `.room/room.json`, and `class grade` reads it there.

mod format1;
mod stored;
mod week;

use std::path::Path;

use set_by_step::stage::Error;
use set_by_step_class::history::Rule;
use set_by_step_class::tasks::{Catalogue, Milestone};

use crate::marking::roster::Person;
pub use week::{Deadline, Exception, Week};

/// The folder that is the teacher's alone.
pub const PRIVATE: &str = ".room";
/// A copy of the teacher's own exercises.
pub const EXERCISES: &str = ".room/exercises";

/// The people and the weeks of a room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Register {
    /// In the roster's order. Nobody is ever taken out, so no ID and no folder is given twice.
    pub students: Vec<Student>,
    /// In order. The last is the present week.
    pub weeks: Vec<Week>,
    /// The IDs of all the tasks that have been handed out, which a late joiner is given too.
    pub given: Vec<String>,
    /// The rows of the last roster, so that the same roster does not undo what was done since.
    pub last_roster: Vec<String>,
}

/// Somebody who is in the class, or has been.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    /// The room's own name for them. It never changes, and is no secret.
    pub id: String,
    /// Where their project is in the room. It stays as it is when their name changes.
    pub folder: String,
    /// Their name, their email address and a system's number for them, as last given.
    pub person: Person,
    /// How the last roster had them, if it did. The teacher may have corrected that since.
    pub listed: Option<Person>,
    /// The number of the first week that counts for them.
    pub first_week: usize,
    /// If they have left, the number of the last week that counts for them, or 0.
    pub last_week: Option<usize>,
    /// Whether their project has been made. If so, a folder that is not there has been lost.
    pub has_a_project: bool,
}

impl Student {
    /// Whether they have been removed from the class. Their work stays.
    pub fn has_left(&self) -> bool {
        self.last_week.is_some()
    }
}

impl Register {
    /// Whether `folder` is a room, of this release or an earlier one.
    pub fn is_in(folder: &Path) -> bool {
        [stored::FILE, format1::ROSTER].iter().any(|name| folder.join(name).is_file())
    }

    /// Reads the register of the room in `folder`, and writes nothing.
    pub fn read(folder: &Path) -> Result<Register, Error> {
        match folder.join(stored::FILE).exists() {
            true => stored::read(folder),
            false => format1::read(folder),
        }
    }

    /// Stores it in the room in `folder`, and then removes what an earlier release kept instead.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        stored::write(self, folder)?;
        format1::remove(folder);
        Ok(())
    }

    /// The student with this ID, even if they have left.
    pub fn student(&self, id: &str) -> Option<&Student> {
        self.students.iter().find(|student| student.id == id)
    }

    /// Their name, with an ID or an address only if that is needed to tell them from a namesake.
    pub fn name_of(&self, student: &Student) -> String {
        let is_a_namesake =
            |it: &Student| it.id != student.id && it.person.name == student.person.name;
        match self.present_students().any(is_a_namesake) {
            true => student.person.label(),
            false => student.person.name.clone(),
        }
    }

    /// Those who are in the class now.
    pub fn present_students(&self) -> impl Iterator<Item = &Student> {
        self.students.iter().filter(|student| !student.has_left())
    }

    /// Those who are in the marks of `week`: all but those who had left by then.
    pub fn students_in(&self, week: &Week) -> impl Iterator<Item = &Student> {
        let number = week.number;
        self.students.iter().filter(move |one| one.last_week.is_none_or(|last| number <= last))
    }

    /// The week with this `number`.
    pub fn week(&self, number: usize) -> Result<&Week, Error> {
        self.weeks.iter().find(|week| week.number == number).ok_or_else(|| {
            Error::usage(match self.weeks.len() {
                0 => format!("there is no week {number}: this room has set none yet."),
                last => format!("there is no week {number}: this room has come to week {last}."),
            })
        })
    }

    /// The last week that was begun.
    pub fn present_week(&self) -> Option<&Week> {
        self.weeks.last()
    }

    /// The latest week that sets this task.
    pub fn week_of(&self, task: &str) -> Option<&Week> {
        self.weeks.iter().rev().find(|week| week.tasks.iter().any(|id| id == task))
    }

    /// What decides whether `student` has earned this task. One that no week sets has no deadline.
    pub fn rule(&self, student: &Student, task: &str) -> Rule {
        self.week_of(task).map_or(Rule::Room { deadline: None }, |week| week.rule(student))
    }

    /// Whether a student may take the book's program as it is once `reached` is passed. Unless the
    /// teacher has opened catching up, that has to be a step before this week's.
    pub fn may_catch_up(&self, reached: Milestone) -> bool {
        let Some(present) = self.present_week().filter(|week| !week.is_catching_up_open) else {
            return true;
        };
        let steps_in = |week: &Week| -> Vec<usize> {
            let milestones = week.tasks.iter().filter_map(|id| Milestone::named(id));
            milestones.filter(|it| it.program() == reached.program()).map(Milestone::step).collect()
        };
        if let Some(first) = steps_in(present).into_iter().min() {
            return reached.step() < first;
        }
        // The week has no milestone of that program, so the chapters of its tasks say how far it is.
        let ours = Catalogue::ours();
        let chapters: Vec<_> =
            present.tasks.iter().filter_map(|id| ours.find(id)?.chapter()).collect();
        let mut earlier = Milestone::all().take_while(|it| !chapters.contains(it));
        self.weeks.iter().flat_map(steps_in).any(|step| reached.step() <= step)
            || !chapters.is_empty() && earlier.any(|it| it == reached)
    }
}
