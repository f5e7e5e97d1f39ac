//! What each student has earned. Every report is made from this.

use super::adjustments::Adjustment;
use super::scheme::{Item, Points, Scheme};
use super::student::Student;
use super::work::Leftovers;
use set_by_step_class::files::File;
use set_by_step_class::judging::Verdict;

/// Why a student who is on the roster has no marks.
pub const NOTHING_SENT: &str = "nothing was handed in";

/// The note on a teacher or the like. The term knows them by it.
pub const NOT_A_STUDENT: &str = "not a student";

/// Why they have none if Canvas may have put their work under another member's number.
pub const GROUP_UNKNOWN: &str = "some work may be a group's, of which Canvas names only one \
    member. Give --roster a sheet with the headings name and group";

/// What a sheet has in place of the points of a student who is excused.
pub const EXCUSED: &str = "EX";

/// How every comment of ours on a grade begins.
pub const TOTAL: &str = "Total:";

/// The marks of a whole class.
pub struct Marks {
    pub scheme: Scheme,
    pub rows: Vec<Row>,
    /// The lines that say how the download was read.
    pub summary: String,
    /// The line that says how the teacher's computer was protected, if any answer was run.
    pub protection: Option<String>,
    /// What concerns no one row.
    pub notes: Vec<String>,
}

/// The marks of one student.
#[derive(Clone, Default)]
pub struct Row {
    pub student: Student,
    /// For each task on the list.
    pub results: Vec<TaskResult>,
    /// What the teacher says of the total.
    pub adjustment: Option<Adjustment>,
    /// How the work was handed in and read, where that is out of the ordinary.
    pub notes: Vec<String>,
    /// Where their answers may have come from. Only the teacher is shown this.
    pub matches: Vec<String>,
    pub leftovers: Leftovers,
}

/// What one student has for one task.
#[derive(Clone)]
pub struct TaskResult {
    pub item: Item,
    /// Or why there is none.
    pub mark: Result<Mark, String>,
    pub adjustment: Option<Adjustment>,
}

/// How one answer fared.
#[derive(Clone)]
pub struct Mark {
    /// The file that was read, if there was one.
    pub path: Option<String>,
    /// All that was compiled.
    pub files: Vec<File>,
    pub verdict: Verdict,
    /// The verdict's status, or "not started".
    pub standing: &'static str,
    pub is_begun: bool,
    pub points: Points,
    /// Clippy's, if it was asked.
    pub remarks: Vec<String>,
}

/// What a student's marks come to.
#[derive(Clone, Copy)]
pub struct Total {
    pub passed: usize,
    pub points: Points,
}

impl Row {
    /// Whether the week is left out of their grade.
    pub fn is_excused(&self) -> bool {
        self.student.is_excused || self.adjustment.as_ref().is_some_and(|it| it.is_excused)
    }

    /// It is `None` if any task has no points, since a gradebook would take the rest for the whole,
    /// and for a student who is excused.
    pub fn total(&self) -> Option<Total> {
        if self.is_excused() {
            return None;
        }
        let points = self.adjustment.as_ref().and_then(|teachers| teachers.points).or(self.sum())?;
        Some(Total {
            passed: self.marks().filter(|(_, mark)| mark.verdict.is_pass()).count(),
            points,
        })
    }

    /// The points of all the tasks, whatever the teacher says of the total.
    pub fn sum(&self) -> Option<Points> {
        self.results.iter().map(TaskResult::points).sum()
    }

    /// Whether the teacher has given points for the total, or for any task.
    pub fn has_teachers_points(&self) -> bool {
        let of_tasks = self.results.iter().map(|result| &result.adjustment);
        of_tasks.chain([&self.adjustment]).flatten().any(|teachers| teachers.points.is_some())
    }

    /// Takes the mark from whatever the teacher has given more points than it is now worth.
    pub fn withdraw_excess(&mut self, possible: Points) {
        let excess = |teachers: &mut Option<Adjustment>, most: Points| {
            let points = teachers.as_mut()?.points.take_if(|points| *points > most)?;
            Some(format!("the teacher gave {points} points, and the most is now {most}"))
        };
        let of_total = excess(&mut self.adjustment, possible);
        for result in &mut self.results {
            if let Some(why) =
                excess(&mut result.adjustment, result.item.worth).or(of_total.clone())
            {
                result.mark = Err(why);
            }
        }
    }

    /// The row as it was before the teacher said anything.
    pub fn unadjusted(&self) -> Row {
        let mut row = Row { adjustment: None, ..self.clone() };
        row.results.iter_mut().for_each(|result| result.adjustment = None);
        row
    }

    /// The tasks that have a mark.
    pub fn marks(&self) -> impl Iterator<Item = (Item, &Mark)> {
        self.results.iter().filter_map(|result| Some((result.item, result.mark.as_ref().ok()?)))
    }

    /// Whether they have handed in nothing, or only what they were given, and have no points.
    pub fn has_not_started(&self) -> bool {
        let is_untouched = |result: &TaskResult| result.mark.as_ref().is_ok_and(|m| !m.is_begun);
        let has_points = self.total().is_some_and(|total| total.points > Points::default());
        let has_points = has_points || self.is_excused();
        !has_points && (self.student.is_absent() || self.results.iter().all(is_untouched))
    }
}

impl TaskResult {
    /// What the answer earned.
    pub fn earned(&self) -> Option<Points> {
        self.mark.as_ref().ok().map(|mark| mark.points)
    }

    /// What counts: the teacher's points, or else those that were earned.
    pub fn points(&self) -> Option<Points> {
        self.adjustment.as_ref().and_then(|teachers| teachers.points).or(self.earned())
    }
}

impl Mark {
    /// Whether it was tried, and does not pass.
    pub fn has_faults(&self) -> bool {
        self.is_begun && !self.verdict.is_pass()
    }
}
