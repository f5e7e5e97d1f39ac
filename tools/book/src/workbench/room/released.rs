//! The marks that the teacher has released, as they were at that moment.
//!
//! These types name all that a student may see. Whatever else `class grade --json` says, such as
//! whose answers match, is dropped when it is read into them.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use set_by_step::stage::Error;
use set_by_step_class::files::{self, cannot_write, file};
use set_by_step_command::marking::NOTHING_SENT;
use set_by_step_command::marking::room::decisions;

use super::state::Room;

/// One week's, by the students' IDs.
pub type Release = BTreeMap<String, ReleasedMarks>;

/// One student's marks for one week.
#[derive(Deserialize, Serialize, PartialEq)]
pub struct ReleasedMarks {
    week: usize,
    excused: bool,
    /// Whether they have no points because they handed nothing in.
    absent: bool,
    #[serde(flatten)]
    total: Points,
    tasks: Vec<TaskMark>,
}

#[derive(Deserialize, Serialize, PartialEq)]
struct TaskMark {
    id: String,
    title: String,
    status: Option<String>,
    #[serde(flatten)]
    points: Points,
}

#[derive(Deserialize, Serialize, PartialEq)]
struct Points {
    points: Option<f64>,
    points_possible: f64,
    adjustment: Option<Adjustment>,
}

#[derive(Deserialize, Serialize, PartialEq)]
struct Adjustment {
    points: Option<f64>,
    in_place_of: Option<f64>,
    comment: String,
}

/// All that has been released to the student with this `id`, from the first week on.
pub fn of(room: &Room, id: &str) -> Result<Vec<ReleasedMarks>, Error> {
    let mut all = Vec::new();
    for week in &room.register().weeks {
        all.extend(read(room, week.number)?.and_then(|mut release| release.remove(id)));
    }
    Ok(all)
}

/// What the students may see of `marks`, which `class grade --json` has given.
pub fn from_marks(marks: &Value) -> Release {
    let own = |student: &Value| {
        let mut own = student.clone();
        for key in ["week", "points_possible"] {
            own[key] = marks[key].clone();
        }
        let has_sent_nothing =
            student["tasks"].as_array()?.iter().all(|it| it["detail"] == NOTHING_SENT);
        own["absent"] = json!(has_sent_nothing && student["points"].is_null());
        Some((student["room_id"].as_str()?.to_owned(), serde_json::from_value(own).ok()?))
    };
    marks["students"].as_array().into_iter().flatten().filter_map(own).collect()
}

/// A file that is damaged counts as no release, which the teacher's page then says.
pub fn read(room: &Room, week: usize) -> Result<Option<Release>, Error> {
    Ok(files::read_if_there(&path(room, week))?.and_then(|it| serde_json::from_slice(&it).ok()))
}

pub fn write(room: &Room, week: usize, release: &Release) -> Result<(), Error> {
    let (private, written) =
        (room.folder.private(), file(path(room, week), json!(release).to_string()));
    files::replace(&private, &files::out_of(&private, &[written]))
}

pub fn take_back(room: &Room, week: usize) -> Result<(), Error> {
    let path = path(room, week);
    match fs::remove_file(&path) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(cannot_write(&path)(cause)),
        _ => Ok(()),
    }
}

fn path(room: &Room, week: usize) -> PathBuf {
    decisions::path(room.folder.path(), week, "released.json")
}
