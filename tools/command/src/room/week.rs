//! A week's tasks, and until when each student's work on them counts.

use std::collections::BTreeMap;

use set_by_step_class::history::{Rule, Time};

use super::Student;

/// Some tasks that are marked together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Week {
    /// From 1.
    pub number: usize,
    /// Their whole IDs.
    pub tasks: Vec<String>,
    /// The deadline that the teacher has set.
    pub due: Option<Deadline>,
    /// When the next week was begun. That ends a week with no deadline, so that its marks stand.
    pub ended: Option<Deadline>,
    /// Whether students may take the book's program for this week's steps too.
    pub is_catching_up_open: bool,
    /// By the student's ID.
    pub exceptions: BTreeMap<String, Exception>,
    /// The tasks and the deadline that the command line last gave it, so that the same command
    /// neither makes another week nor undoes what has been changed since.
    pub command: Option<(Vec<String>, Option<Time>)>,
}

/// The last moment at which work is in time.
#[derive(Clone, Debug, PartialEq)]
pub struct Deadline {
    /// The moment.
    pub time: Time,
    /// As the room's clock showed it, with its zone. So nothing else needs to know of zones.
    pub words: String,
}

/// How a week differs for one student.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exception {
    /// Their own deadline. It counts if it is later than the week's.
    pub due: Option<Deadline>,
    /// Whether the week is left out of their grade.
    pub is_excused: bool,
    /// When the teacher accepted their late work. What they save after that is late again.
    pub accepted: Option<Deadline>,
}

impl Week {
    /// The deadline of whoever has not been given more time.
    pub fn deadline(&self) -> Option<&Deadline> {
        self.due.as_ref().or(self.ended.as_ref())
    }

    /// The deadline to show to `student`.
    pub fn deadline_for(&self, student: &Student) -> Option<&Deadline> {
        let own = self.exceptions.get(&student.id).and_then(|exception| exception.due.as_ref());
        own.into_iter().chain([self.deadline()?]).max_by_key(|deadline| deadline.time)
    }

    /// The last moment whose work earns `student` anything, if there is one yet.
    pub fn counts_until(&self, student: &Student) -> Option<Time> {
        let accepted = self.exceptions.get(&student.id).and_then(|it| it.accepted.as_ref());
        Some(self.deadline_for(student)?.time.max(accepted.map_or(0, |accepted| accepted.time)))
    }

    /// What decides whether `student` has earned one of its tasks.
    pub fn rule(&self, student: &Student) -> Rule {
        Rule::Room { deadline: self.counts_until(student) }
    }

    /// Whether it is left out of their grade: the teacher says so, or they had not yet joined.
    pub fn excuses(&self, student: &Student) -> bool {
        self.number < student.first_week
            || self.exceptions.get(&student.id).is_some_and(|exception| exception.is_excused)
    }
}
