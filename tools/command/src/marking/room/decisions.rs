//! What the teacher has decided about a week's marks on their page, which writes the file.

use std::path::{Path, PathBuf};

use serde_json::Value;
use set_by_step::stage::{Error, io};

use super::RoomWeek;
use crate::marking::adjustments::Adjustments;
use crate::marking::marks::EXCUSED;
use crate::marking::scheme::{Points, Scheme};
use crate::marking::student::Student;
use crate::room::PRIVATE;
use set_by_step_class::tasks::Task;

/// The file in which `room` keeps something about a week's marks. Its name has this `ending`.
pub fn path(room: &Path, week: usize, ending: &str) -> PathBuf {
    room.join(PRIVATE).join("marks").join(format!("week{week}-{ending}"))
}

/// How the name of this file ends.
pub const DECISIONS: &str = "decisions.json";

/// What to say of such a file that cannot be read.
pub fn damaged(path: &Path) -> Error {
    let cure = "Bring it back from a backup, or delete it and adjust the week's marks again";
    Error::failed(format!("{} is damaged. {cure}.", path.display()))
}

#[derive(Default)]
pub(super) struct Decisions {
    pub is_partial: bool,
    /// What tasks are worth, by their IDs.
    worth: Value,
    /// Each has a `student`, a `task` unless it is about the total, `points` and a `comment`.
    adjustments: Vec<Value>,
}

impl Decisions {
    pub fn read(room: &Path, week: usize) -> Result<Decisions, Error> {
        let path = path(room, week, DECISIONS);
        if !path.exists() {
            return Ok(Decisions::default());
        }
        let all: Value = serde_json::from_str(&io::read_file(&path)?.text()).unwrap_or_default();
        match (all["partial"].as_bool(), all["adjustments"].as_array().cloned()) {
            (Some(is_partial), Some(adjustments)) => {
                Ok(Decisions { is_partial, worth: all["worth"].clone(), adjustments })
            }
            _ => Err(damaged(&path)),
        }
    }

    pub fn worth(&self, task: Task) -> Option<Points> {
        self.worth[task.id()].as_f64().map(Points::near)
    }
}

impl RoomWeek {
    /// Adds the page's adjustments to those of `--adjust`. It fails if the two disagree.
    pub fn add_adjustments(
        &self,
        students: &[Student],
        scheme: &Scheme,
        adjustments: &mut Adjustments,
    ) -> Result<(), Error> {
        let ids = scheme.ids();
        let is_the_week = ids.len() == self.week.tasks.len() && ids.iter().all(|id| self.has(id));
        for kept in &self.decisions.adjustments {
            let place = students.iter().position(|one| kept["student"] == one.room_id);
            let task = ids.iter().copied().find(|&id| kept["task"] == id);
            // What is said of the week's total does not hold for some other list's.
            let is_on_the_list = task.is_some() || kept["task"].is_null() && is_the_week;
            let Some(place) = place.filter(|_| is_on_the_list) else { continue };

            let points = kept["points"].as_f64().map(Points::near);
            let known = adjustments.entry((place, task)).or_default();
            let other = known.points.filter(|&it| Some(it) != points).map(|it| it.to_string());
            if let Some((sheets, pages)) =
                other.or(known.is_excused.then(|| EXCUSED.into())).zip(points)
            {
                return Err(Error::failed(format!(
                    "--adjust gives {} {sheets} for {}, and the room's page gives {pages}. Empty \
                     one of the two.",
                    students[place].label(),
                    task.unwrap_or("the total")
                )));
            }
            known.points = known.points.or(points);
            let comment = kept["comment"].as_str().unwrap_or_default();
            if known.comment != comment {
                known.comment = format!("{comment} {}", known.comment).trim().to_owned();
            }
        }
        Ok(())
    }
}
