//! The students, and their links.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step_command::marking::csv_cell;
use set_by_step_command::room::{Register, Student};

use super::{InRoom, Whose, in_lane, nobody};
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply, done};
use crate::workbench::room::links::Holder;
use crate::workbench::room::people::{self, Details};
use crate::workbench::room::state::{Room, Seat};

#[derive(Deserialize)]
struct Entry {
    /// Nobody, for a new student.
    student: Option<String>,
    #[serde(flatten)]
    details: Details,
}

#[derive(Deserialize)]
struct Sheet {
    /// What the students' machines know the room by.
    address: String,
}

/// Those of `people-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/links", get(links).post(replace_a_link))
        .route("/links.csv", get(sheet_of_links))
        .route("/students", post(add_or_edit))
        .route("/students/remove", post(remove))
        .route("/students/put-back", post(put_back))
        .route("/students/mend", post(mend))
}

async fn links(State(room): InRoom) -> Reply {
    let listing = in_lane(room, Lane::Files, |room, _| {
        let register = room.register();
        let slip = |Seat { student, learner }: Seat| {
            let fault =
                learner.err().map(|it| json!({ "words": it.to_string(), "cure": it.cure() }));
            json!({
                "id": student.id,
                "name": register.name_of(&student),
                "details": Details::of(&student.person),
                "folder": student.folder,
                "path": path_of(room, &student),
                "fault": fault,
            })
        };
        let left = register.students.iter().filter(|student| student.has_left());
        let left =
            left.map(|it| json!({ "id": it.id, "name": it.person.name, "folder": it.folder }));
        let links = Value::from_iter(room.seats().into_iter().map(slip));
        Ok(Json(json!({ "links": links, "left": Value::from_iter(left) })))
    });
    listing.await
}

async fn sheet_of_links(
    State(room): InRoom,
    Query(Sheet { address }): Query<Sheet>,
) -> impl IntoResponse {
    let row = |student: &Student| {
        let link =
            path_of(&room, student).map(|path| format!("{address}{path}")).unwrap_or_default();
        let cells = [&student.person.name, student.person.email().unwrap_or_default(), &link];
        cells.map(csv_cell).join(",") + "\r\n"
    };
    let rows: String = room.register().present_students().map(row).collect();
    let headers = [(header::CONTENT_TYPE, "text/csv; charset=utf-8")];
    // Without the mark at its start, Excel garbles every accent.
    (headers, format!("\u{feff}name,email,link\r\n{rows}"))
}

async fn replace_a_link(State(room): InRoom, Json(Whose { student }): Json<Whose>) -> Reply {
    let replacing = in_lane(room, Lane::Files, move |room, _| {
        let holder = match student.as_str() {
            "teacher" => Holder::Teacher,
            id => place_of(&room.register(), id).map(|_| Holder::Student(id.to_owned()))?,
        };
        Ok(Json(json!({ "path": room.links.replace(&holder)?.path() })))
    });
    replacing.await
}

async fn add_or_edit(State(room): InRoom, Json(Entry { student, details }): Json<Entry>) -> Reply {
    let entering = in_lane(room, Lane::Files, move |room, _| {
        room.change(|register, now| {
            let place = student.map(|id| place_of(register, &id)).transpose()?;
            let person = details.of_somebody_in(register, place)?;
            let name = person.name.clone();
            let Some(place) = place else {
                let place = people::add(register, person, &|name| room.folder.has(name), now)?;
                return Ok(done(&people::has_joined(&register.students[place])));
            };
            register.students[place].person = person;
            Ok(done(&format!("{name} keeps their link and their work.")))
        })
    });
    entering.await
}

async fn remove(State(room): InRoom, Json(Whose { student }): Json<Whose>) -> Reply {
    let removing = in_lane(room, Lane::Files, move |room, _| {
        room.change(|register, now| {
            let place = place_of(register, &student)?;
            people::remove(register, place, now);
            Ok(done(&format!(
                "{} has left. Their work stays.",
                register.students[place].person.name
            )))
        })
    });
    removing.await
}

async fn put_back(State(room): InRoom, Json(Whose { student }): Json<Whose>) -> Reply {
    let putting = in_lane(room, Lane::Files, move |room, _| {
        room.change(|register, now| {
            let place = place_of(register, &student)?;
            let person = Details::of(&register.students[place].person)
                .of_somebody_in(register, Some(place))?;
            people::put_back(register, place, now);
            Ok(done(&format!("{} is back, with their work and their link.", person.name)))
        })
    });
    putting.await
}

async fn mend(State(room): InRoom, Json(Whose { student }): Json<Whose>) -> Reply {
    let mending = in_lane(room, Lane::Files, move |room, _| {
        let register = room.register();
        let student = register.present_students().find(|it| it.id == student).ok_or_else(nobody)?;
        room.mend(student)?;
        match room.learner(&student.id) {
            Ok(_) => Ok(done(&format!("{} can come in again.", student.person.name))),
            Err(_) => {
                Err(Refusal::new(StatusCode::CONFLICT, "There is more to mend: see their slip."))
            }
        }
    });
    mending.await
}

fn place_of(register: &Register, id: &str) -> Reply<usize> {
    register.students.iter().position(|student| student.id == id).ok_or_else(nobody)
}

fn path_of(room: &Room, student: &Student) -> Option<String> {
    room.links.of(&Holder::Student(student.id.clone())).map(|link| link.path())
}
