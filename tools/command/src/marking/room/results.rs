//! Makes each student's row from their history, which has the same answers for their own page.

use std::fs;

use set_by_step::stage::Error;

use super::RoomWeek;
use super::attempts::Attempts;
use super::writable::Writable;
use crate::marking::arguments::USUAL_TIME_LIMIT;
use crate::marking::examiner::Examination;
use crate::marking::marks::{NOTHING_SENT, Row, TaskResult};
use crate::marking::scheme::{Points, Scheme};
use crate::marking::scoring;
use crate::marking::student::Student;
use crate::marking::work::SentAnswer;
use crate::room;
use set_by_step_class::history::{self, History, Standing};
use set_by_step_class::judging::{Answer, Status, Verdict};
use set_by_step_class::project::{Project, caught_up};

impl RoomWeek {
    /// A row for each of `students`, whose `hand_in` is their own place. That is taken from whoever
    /// has done nothing.
    pub fn results(
        &self,
        students: &mut [Student],
        scheme: &Scheme,
        examination: &mut Examination,
    ) -> Result<Vec<Row>, Error> {
        let mut class = Vec::new();
        for student in students.iter() {
            // Whoever was given no project has no history, and has done nothing.
            let own = self.register.student(&student.room_id).filter(|own| own.has_a_project);
            class.push(own.map(|own| (own, self.attempts(own, scheme))));
        }
        let read = class.iter_mut().flatten().flat_map(|(_, read)| read);
        let mut all: Vec<&mut Attempts> = read.flat_map(|(_, attempts)| attempts).collect();
        if examination.time_limit > USUAL_TIME_LIMIT {
            all.iter_mut().for_each(|attempts| attempts.forget_timeouts());
        }
        loop {
            let next = all.iter().filter_map(|attempts| attempts.next(&examination.verdicts));
            match &next.collect::<Vec<&Answer>>()[..] {
                [] => break,
                answers => examination.judge(answers)?,
            }
        }

        let mut rows = Vec::new();
        for (student, found) in students.iter_mut().zip(class) {
            let row = found.map(|(own, read)| self.row(own, read?, scheme, examination));
            let mut row = row.unwrap_or(Ok(Row::default())).unwrap_or_else(|fault| {
                let why = format!("the project is damaged: {fault}");
                scoring::unmarked(why.trim_end_matches('.'), scheme)
            });
            if row.results.is_empty() {
                (student.hand_in, row) = (None, scoring::unmarked(NOTHING_SENT, scheme));
            }
            student.is_late = row.student.is_late;
            rows.push(row);
        }
        Ok(rows)
    }

    /// A student's record of `class catch-up`.
    pub fn caught_up(&self, student: &Student) -> String {
        let own = self.register.student(&student.room_id);
        let read = |own: &room::Student| {
            fs::read_to_string(self.folder.join(&own.folder).join(caught_up::PATH)).ok()
        };
        own.and_then(read).unwrap_or_default()
    }

    /// For each task on the list. An edit on disk counts from now, unless the room has seen it.
    fn attempts(
        &self,
        student: &room::Student,
        scheme: &Scheme,
    ) -> Result<(Writable, Vec<Attempts>), Error> {
        let project = Writable::project(self.folder.join(&student.folder))?;
        let history = Project::open(project.folder.clone())?.history();
        history.look(history::now())?;
        let archive = history.read()?;
        let of_task = |task| {
            let week = self.week_for(task);
            let before = self.register.week(week.number - 1).ok();
            let begun = before.and_then(|week| week.ended.as_ref()).map_or(0, |end| end.time);
            Attempts::read(&archive, task, week.rule(student), begun)
        };
        Ok((project, scheme.items.iter().map(|item| of_task(item.task)).collect()))
    }

    /// It has no results if they have done nothing for this week.
    fn row(
        &self,
        student: &room::Student,
        (project, attempts): (Writable, Vec<Attempts>),
        scheme: &Scheme,
        examination: &Examination,
    ) -> Result<Row, Error> {
        let history = History::of(&project.folder);
        let (mut row, mut has_worked) = (Row::default(), false);
        let (mut late, mut accepted) = (Vec::new(), Vec::new());
        for (&item, attempts) in scheme.items.iter().zip(attempts) {
            let (task, is_left_over) = (item.task, attempts.is_left_over);
            let standing = attempts.settle(&history, &examination.verdicts)?;
            let mut mark = match attempts.marked(standing, &history, &examination.verdicts)? {
                Some((_, Verdict { status: Status::Unreadable, detail, .. })) => {
                    let mark = Err(detail.trim_end_matches('.').to_owned());
                    row.results.push(TaskResult { item, mark, adjustment: None });
                    has_worked = true;
                    continue;
                }
                Some((answer, verdict)) if verdict.status != Status::Missing => {
                    scoring::mark(item, SentAnswer { path: task.file(), answer }, verdict, scheme)
                }
                _ => scoring::missing(task),
            };
            let deadline = self.week_for(task).deadline_for(student);
            match standing {
                Standing::Late { .. } => {
                    mark.standing = standing.name();
                    late.push(task.id());
                }
                Standing::Passed { time, .. } if deadline.is_some_and(|it| time > it.time) => {
                    accepted.push(task.id())
                }
                _ => {}
            }
            let has_earned = mark.verdict.is_pass() || mark.points > Points::default();
            has_worked |= has_earned || mark.is_begun && !is_left_over;
            row.results.push(TaskResult { item, mark: Ok(mark), adjustment: None });
        }
        if !has_worked && late.is_empty() {
            return Ok(Row::default());
        }
        row.student.is_late = Some(!late.is_empty() || !accepted.is_empty());
        for (ids, outcome) in [(late, "not accepted"), (accepted, "accepted")] {
            let note = format!("passed late, and {outcome}: {}", ids.join(", "));
            row.notes.extend((!ids.is_empty()).then_some(note));
        }
        Ok(row)
    }
}
