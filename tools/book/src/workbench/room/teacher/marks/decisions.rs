//! What the teacher decides about a week's marks. It is kept in the room, for `class grade` to read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use set_by_step::stage::{Error, io};
use set_by_step_class::files::{self, file};
use set_by_step_command::marking::Points;
use set_by_step_command::marking::room::decisions::{self, DECISIONS};

use crate::workbench::room::state::Room;

/// In characters.
const LONGEST_COMMENT: usize = 2000;
/// The most that a task may be worth, as with `--points`.
const MOST_WORTH: f64 = 1000.0;

#[derive(Default, Deserialize, Serialize)]
pub struct Decisions {
    /// As `--partial`.
    pub partial: bool,
    /// By the tasks' IDs.
    worth: BTreeMap<String, f64>,
    adjustments: Vec<Adjustment>,
}

#[derive(Deserialize, Serialize)]
struct Adjustment {
    student: String,
    /// `None` for the total.
    task: Option<String>,
    points: Option<f64>,
    comment: String,
}

/// Some of one student's marks. Those that it leaves out stay as they are.
#[derive(Deserialize)]
pub struct Adjusting {
    pub week: usize,
    student: String,
    changes: Vec<Typed>,
}

#[derive(Deserialize)]
struct Typed {
    task: Option<String>,
    points: String,
    comment: String,
}

/// What a week's tasks are worth, as it was typed.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Weighing {
    pub week: usize,
    worth: BTreeMap<String, String>,
    is_partial: bool,
}

impl Decisions {
    pub fn read(room: &Room, week: usize) -> Result<Decisions, Error> {
        let path = decisions::path(room.folder.path(), week, DECISIONS);
        if !path.exists() {
            return Ok(Decisions::default());
        }
        serde_json::from_str(&io::read_file(&path)?.text()).map_err(|_| decisions::damaged(&path))
    }

    /// Keeps all of a `change`, or none.
    pub fn change(
        room: &Room,
        week: usize,
        change: impl FnOnce(&mut Decisions) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut all = Decisions::read(room, week)?;
        change(&mut all)?;
        let (private, text) = (room.folder.private(), format!("{:#}\n", json!(all)));
        let written = file(decisions::path(room.folder.path(), week, DECISIONS), text);
        files::replace(&private, &files::out_of(&private, &[written]))
    }

    /// `marks` are the week's, as `class grade --json` gives them.
    pub fn adjust(&mut self, asked: &Adjusting, marks: &Value) -> Result<(), Error> {
        let own = find(&marks["students"], "room_id", &asked.student)?;
        for Typed { task, points, comment } in &asked.changes {
            let of = task.as_ref().map_or(Ok(marks), |id| find(&own["tasks"], "id", id))?;
            let (what, comment) = (of["title"].as_str().unwrap_or("the total"), comment.trim());
            let most = of["points_possible"].as_f64().unwrap_or_default();
            let points =
                (!points.trim().is_empty()).then(|| number(points, what, most)).transpose()?;
            if comment.chars().count() > LONGEST_COMMENT {
                let most = format!("a comment may have {LONGEST_COMMENT} characters");
                return Err(Error::usage(format!("{most}. Shorten that on {what}.")));
            }
            self.adjustments.retain(|old| old.student != asked.student || old.task != *task);
            if points.is_some() || !comment.is_empty() {
                let (student, task) = (asked.student.clone(), task.clone());
                self.adjustments.push(Adjustment {
                    student,
                    task,
                    points,
                    comment: comment.into(),
                });
            }
        }
        Ok(())
    }

    /// `tasks` are the IDs of the week's.
    pub fn weigh(&mut self, asked: &Weighing, tasks: &[String]) -> Result<(), Error> {
        for id in tasks {
            let typed = asked.worth.get(id).ok_or_else(has_changed)?;
            self.worth.insert(id.clone(), number(typed, id, MOST_WORTH)?);
        }
        self.partial = asked.is_partial;
        match tasks.iter().any(|id| self.worth[id] > 0.0) {
            true => Ok(()),
            false => Err(Error::usage("that leaves nothing to earn. Give some task a point.")),
        }
    }
}

/// The object in `list` that has `id` under `key`.
fn find<'a>(list: &'a Value, key: &str, id: &str) -> Result<&'a Value, Error> {
    list.as_array().into_iter().flatten().find(|one| one[key] == id).ok_or_else(has_changed)
}

fn has_changed() -> Error {
    Error::usage("the week's tasks or students have changed. Reload the page.")
}

fn number(typed: &str, what: &str, most: f64) -> Result<f64, Error> {
    let typed = typed.trim();
    Points::read(typed).map(Points::number).filter(|&points| points <= most).ok_or_else(|| {
        Error::usage(format!(
            "the points for {what} cannot be {typed:?}. Give a number from 0 to {most}."
        ))
    })
}
