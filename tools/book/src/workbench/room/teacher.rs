//! The teacher's page and its routes. The page reads the students' work, and never changes it.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::links::Holder;
use super::overview;
use super::state::Room;
use crate::workbench::api::programs;
use crate::workbench::learner::Learner;
use crate::workbench::project::paths::Program;
use crate::workbench::queue::{IsWanted, Lane};
use crate::workbench::reply::{Refusal, Reply};
use crate::workbench::{guards, progress};

/// Its scripts and its style are in the site, beside the player that they import.
const PAGE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/pages/teacher/index.html"));

/// If a student's text were ever taken for HTML, it could still run nothing and send nothing.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

type InRoom = State<Arc<Room>>;

#[derive(Deserialize)]
struct Whose {
    student: String,
}

#[derive(Deserialize)]
struct Root {
    student: String,
    file: String,
}

#[derive(Deserialize)]
struct Week {
    tasks: Vec<String>,
}

/// The page, its routes under `api/`, and the book under `book/`.
pub fn routes(room: Arc<Room>, site: Router) -> Router {
    let api = Router::new()
        .route("/overview", get(overview))
        .route("/links", get(links).post(replace_a_link))
        .route("/week", post(set_the_week))
        .route("/code", get(code))
        .route("/build", post(build))
        .route("/picture", get(picture))
        .with_state(room);
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Router::new()
        .route("/", get((headers, PAGE)))
        .nest("/api", guards::around_an_api(api))
        .nest_service("/book", site)
}

async fn overview(State(room): InRoom) -> Reply {
    in_lane(room, Lane::Files, |room, _| Ok(Json(overview::of(room, progress::now())))).await
}

async fn links(State(room): InRoom) -> Reply {
    let slips = room.folder.people().iter().map(|person| {
        let link = room.links.of(&Holder::Student(person.folder()));
        json!({ "id": link.id, "name": person.label(), "path": link.path() })
    });
    Ok(Json(json!({ "links": slips.collect::<Vec<_>>() })))
}

async fn replace_a_link(State(room): InRoom, Json(Whose { student }): Json<Whose>) -> Reply {
    let replacing = in_lane(room, Lane::Files, move |room, _| {
        let mut holders = room.folder.people().iter().map(|one| Holder::Student(one.folder()));
        let holder = match student.as_str() {
            "teacher" => Holder::Teacher,
            id => holders.find(|holder| room.links.of(holder).id == id).ok_or_else(nobody)?,
        };
        Ok(Json(json!({ "path": room.links.replace(&holder)?.path() })))
    });
    replacing.await
}

async fn set_the_week(State(room): InRoom, Json(Week { tasks }): Json<Week>) -> Reply {
    if tasks.is_empty() {
        return Err(Refusal::new(StatusCode::BAD_REQUEST, "Choose at least one task."));
    }
    let setting = in_lane(room, Lane::Checks, move |room, _| {
        let tasks = room.folder.choose(&tasks.join(","))?;
        room.folder.hand_out(Some(&tasks))?;
        if let Some(Ok(mut week)) = room.workbench.week.as_ref().map(|week| week.write()) {
            *week = tasks;
        }
        Ok(Json(json!({ "message": "Everyone has this week's tasks." })))
    });
    setting.await
}

async fn code(State(room): InRoom, Query(Whose { student }): Query<Whose>) -> Reply {
    let reading = in_lane(room, Lane::Files, move |room, _| {
        let files = find(room, &student)?.project.documents().into_iter();
        let files = files.map(|(path, there)| json!({ "path": path.as_str(), "text": there.text }));
        Ok(Json(json!({ "files": files.collect::<Vec<_>>() })))
    });
    reading.await
}

async fn build(State(room): InRoom, Json(Root { student, file }): Json<Root>) -> Reply<Vec<u8>> {
    let building = in_lane(room, Lane::Builds, move |room, is_wanted| {
        let (project, program) = (&find(room, &student)?.project, Program::new(&file)?);
        Ok(programs::packed(room.workbench.toolchain.build(project, &program, is_wanted)?))
    });
    building.await
}

async fn picture(State(room): InRoom, Query(Whose { student }): Query<Whose>) -> Reply<Response> {
    let student = Arc::clone(find(&room, &student)?);
    // The wall asks for the whole class at once, which is more than one person may queue.
    let png = tokio::task::spawn_blocking(move || student.picture()).await.ok().flatten();
    let png = png.ok_or(Refusal::new(StatusCode::NOT_FOUND, "They have run nothing yet."))?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png).into_response())
}

async fn in_lane<T: Send + 'static>(
    room: Arc<Room>,
    lane: Lane,
    work: impl FnOnce(&Room, IsWanted) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let shared = Arc::clone(&room);
    let work = move |is_wanted: IsWanted| work(&shared, is_wanted);
    room.workbench.queues.run(lane, &room.teachers_quotas, work).await
}

fn find<'a>(room: &'a Room, id: &str) -> Reply<&'a Arc<Learner>> {
    room.student(id).ok_or_else(nobody)
}

fn nobody() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, "There is no such student.")
}
