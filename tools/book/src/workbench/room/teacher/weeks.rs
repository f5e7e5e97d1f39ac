//! The weeks: their tasks and deadlines, and the exceptions for single students.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step_class::history;
use set_by_step_command::room::{Deadline, Exception, Register, Student, Week};

use super::{InRoom, in_lane, nobody};
use crate::workbench::content_hash::ContentHash;
use crate::workbench::project::chapter_of;
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply, done};
use crate::workbench::room::state::Room;
use crate::workbench::room::{clock, people, weeks};

const OUT_OF_DATE: &str = "The weeks have changed since this page showed them, so nothing was set. \
    Cancel, and look at them again.";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Setting {
    /// That of a week, or of the next.
    number: usize,
    tasks: Vec<String>,
    due: Option<String>,
    #[serde(default)]
    is_catching_up_open: bool,
    /// That of the weeks as the page showed them.
    revision: ContentHash,
}

/// What is left out stays as it is.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Allowance {
    week: usize,
    student: String,
    /// Empty for the week's own deadline.
    due: Option<String>,
    is_excused: Option<bool>,
    is_accepted: Option<bool>,
}

/// Those of `weeks-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/weeks", get(list).post(set_a_week))
        .route("/exception", post(make_an_exception))
}

async fn list(State(room): InRoom) -> Reply {
    let register = room.register();
    let tasks = room.folder.tasks().iter();
    let tasks =
        tasks.map(|it| json!({ "id": it.id(), "title": it.title(), "chapter": chapter_of(*it) }));
    Ok(Json(json!({
        "weeks": Value::from_iter(register.weeks.iter().map(|week| week_json(&register, week))),
        "tasks": Value::from_iter(tasks),
        "now": clock::at(history::now()).words,
        "revision": revision(&register),
    })))
}

async fn set_a_week(State(room): InRoom, Json(setting): Json<Setting>) -> Reply {
    if setting.tasks.is_empty() {
        return Err(Refusal::new(StatusCode::BAD_REQUEST, "Choose at least one task."));
    }
    let work = in_lane(room, Lane::Files, move |room, _| {
        let tasks = room.folder.choose(&setting.tasks.join(","))?;
        let due = read_deadline(setting.due.as_deref().unwrap_or_default())?;
        room.change(|register, now| {
            if setting.revision != revision(register) {
                return Err(Refusal::new(StatusCode::CONFLICT, OUT_OF_DATE));
            }
            let week = match setting.number == register.weeks.len() + 1 {
                true => weeks::begin(register, now),
                false => weeks::numbered(register, setting.number)?,
            };
            (week.tasks, week.due) = (tasks, due);
            week.is_catching_up_open = setting.is_catching_up_open;
            Ok(done(&weeks::in_words(week, now)))
        })
    });
    work.await
}

async fn make_an_exception(State(room): InRoom, Json(allowance): Json<Allowance>) -> Reply {
    in_lane(room, Lane::Files, |room, _| {
        room.change(|register, now| allow(register, allowance, now))
    })
    .await
}

fn allow(register: &mut Register, allowance: Allowance, now: history::Time) -> Reply {
    let Allowance { week: number, student: id, due, is_excused, is_accepted } = allowance;
    let place = register.students.iter().position(|one| one.id == id).ok_or_else(nobody)?;
    let week = weeks::numbered(register, number)?;
    let usual = week.deadline().cloned();
    let exception = week.exceptions.entry(id).or_default();
    if let Some(typed) = due {
        exception.due = read_deadline(&typed)?;
        if let (Some(own), Some(usual)) = (&exception.due, &usual)
            && own.time <= usual.time
        {
            let sentence = format!("That is no more time: everyone has until {}.", usual.words);
            return Err(Refusal(StatusCode::BAD_REQUEST, sentence));
        }
    }
    if let Some(is_accepted) = is_accepted {
        if is_accepted && usual.is_none_or(|usual| now < usual.time) {
            let sentence =
                "Nothing is late yet. To accept work that is still to come, give more time.";
            return Err(Refusal::new(StatusCode::BAD_REQUEST, sentence));
        }
        exception.accepted = is_accepted.then(|| clock::at(now));
    }
    if let Some(is_excused) = is_excused {
        people::excuse(register, place, number, is_excused);
    }

    let (student, week) = (&register.students[place], register.week(number)?);
    let name = register.name_of(student);
    Ok(done(&match week.counts_until(student).map(clock::at) {
        _ if week.excuses(student) => format!("{name} is excused from week {number}."),
        Some(until) => {
            format!("In week {number}, the work of {name} counts until {}.", until.words)
        }
        None => format!("Week {number} counts for {name}, and has no deadline yet."),
    }))
}

fn read_deadline(typed: &str) -> Reply<Option<Deadline>> {
    Ok((!typed.trim().is_empty()).then(|| clock::read(typed)).transpose()?)
}

/// It changes with anything that [`set_a_week`] could write over.
fn revision(register: &Register) -> ContentHash {
    let setting = |week: &Week| {
        (week.tasks.clone(), week.due.as_ref().map(|it| it.time), week.is_catching_up_open)
    };
    ContentHash::of(register.weeks.iter().map(setting).collect::<Vec<_>>())
}

fn week_json(register: &Register, week: &Week) -> Value {
    let student = |student: &Student| {
        let Exception { due, accepted, .. } =
            week.exceptions.get(&student.id).cloned().unwrap_or_default();
        json!({
            "id": student.id,
            "name": register.name_of(student),
            "due": deadline_json(&due),
            "accepted": deadline_json(&accepted),
            "isExcused": week.excuses(student),
        })
    };
    json!({
        "number": week.number,
        "tasks": week.tasks,
        "due": deadline_json(&week.due),
        "ended": deadline_json(&week.ended),
        "isCatchingUpOpen": week.is_catching_up_open,
        "students": Value::from_iter(register.students_in(week).map(student)),
    })
}

fn deadline_json(deadline: &Option<Deadline>) -> Value {
    let json = |it: &Deadline| json!({ "words": it.words, "typed": clock::typed(it.time) });
    deadline.as_ref().map_or(Value::Null, json)
}
