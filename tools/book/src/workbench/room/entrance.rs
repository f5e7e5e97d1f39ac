//! Lets people in by their links, and out again.
//!
//! A link begins a [`Session`], and leads on to an address that is no secret. So no key is on the
//! projector. The address says whose a page is, so a tab that one student has left open never
//! writes to the project of the next.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{Form, Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use super::links::Holder;
use super::session::Session;
use super::state::Room;
use super::{looking_in, notice, student, teacher};
use crate::workbench::key::Place;
use crate::workbench::notice::{asks_for_a_page, let_in};
use crate::workbench::reply::Refusal;
use crate::workbench::{api, guards};

const NO_SUCH_LINK: &str = "This room needs your own link, and that is not one of its links. Look at it again, or ask \
     your teacher for a new one.";

type InRoom = State<Arc<Room>>;

#[derive(Deserialize)]
struct Typed {
    code: String,
}

/// Whose project an address is of.
#[derive(Deserialize)]
struct Whose {
    student: String,
}

pub fn routes(room: Arc<Room>, site: Router) -> Router {
    let pages = api::beside(site.clone(), Arc::clone(&room.workbench))
        .merge(student::routes(Arc::clone(&room)));
    let with_the_project = from_fn_with_state(Arc::clone(&room), find_the_project);
    let students = Router::new()
        .nest_service("/students/{student}", pages.clone())
        .route_layer(with_the_project.clone())
        .route_layer(from_fn_with_state(Arc::clone(&room), admit_a_student));
    let looking_in = Router::new()
        .nest_service("/students/{student}", looking_in::routes(Arc::clone(&room), pages))
        .route_layer(with_the_project);
    let teachers_pages = teacher::routes(Arc::clone(&room), api::with_the_opener(site));
    let teacher = Router::new()
        .nest_service("/teacher/{id}", teachers_pages.merge(looking_in))
        .route_layer(from_fn_with_state(Arc::clone(&room), admit_the_teacher));
    let doors = Router::new()
        .route("/join", post(join_by_a_code).get(Redirect::to("/")))
        .route("/leave", post(leave))
        .route_layer(from_fn(guards::only_our_pages))
        .route("/join/{key}", get(join_by_a_link))
        .fallback(async |State(room): InRoom, headers: HeaderMap| notice::no_link(&room, &headers))
        .with_state(room);
    doors.merge(students).merge(teacher).layer(from_fn(keep_pages_from_the_cache))
}

async fn join_by_a_link(
    State(room): InRoom,
    Path(key): Path<String>,
    headers: HeaderMap,
) -> Response {
    // A browser may fetch a link from its history while another is being typed.
    if ["sec-purpose", "purpose"].iter().any(|name| headers.contains_key(*name)) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    join(&room, &key, &headers)
}

/// What is typed into a form stays out of the browser's history. It may be the whole link.
async fn join_by_a_code(
    State(room): InRoom,
    headers: HeaderMap,
    Form(typed): Form<Typed>,
) -> Response {
    let code = typed.code.trim().trim_end_matches('/');
    join(&room, code.rsplit('/').next().unwrap_or(code), &headers)
}

fn join(room: &Room, key: &str, headers: &HeaderMap) -> Response {
    let session = Session::of(room, headers);
    let found = room.links.find(key);
    let found =
        found.filter(|(who, link)| *who == Holder::Teacher || name_of(room, &link.id).is_some());
    let Some((holder, link)) = found else {
        return notice::turn_away(room, headers, NO_SUCH_LINK);
    };
    match session.claimed().filter(|_| session.is_the_teachers() && holder != Holder::Teacher) {
        Some(teacher) => {
            let looking_in = format!("{}students/{}/", session.home(teacher), link.id);
            ([(header::CACHE_CONTROL, "no-store")], Redirect::to(&looking_in)).into_response()
        }
        None => {
            let page = let_in(headers, &session.home(&link.id), &link.key.token(Place::Storage));
            (session.begin(&link), page).into_response()
        }
    }
}

async fn leave(State(room): InRoom, headers: HeaderMap) -> Response {
    (Session::of(&room, &headers).end(), Redirect::to("/")).into_response()
}

async fn admit_a_student(
    State(room): InRoom,
    Path(Whose { student }): Path<Whose>,
    request: Request,
    next: Next,
) -> Response {
    admit(&room, &student, request, next).await
}

async fn admit_the_teacher(
    State(room): InRoom,
    Path(id): Path<String>,
    request: Request,
    next: Next,
) -> Response {
    match room.links.of(&Holder::Teacher).is_some_and(|link| link.id == id) {
        true => admit(&room, &id, request, next).await,
        false => notice::no_link(&room, request.headers()),
    }
}

async fn admit(room: &Room, id: &str, mut request: Request, next: Next) -> Response {
    let headers = request.headers().clone();
    let session = Session::of(room, &headers);
    match session.admit(id) {
        Ok(access) => request.extensions_mut().insert(access),
        Err(cookies) => return (cookies, notice::no_link(room, &headers)).into_response(),
    };
    let response = next.run(request).await;
    // The book's own page for this takes the site to be at the top, so it would have no Leave.
    if response.status() == StatusCode::NOT_FOUND && asks_for_a_page(&headers) {
        let name = name_of(room, id).unwrap_or_else(|| "The teacher".to_owned());
        let refusal = Refusal::new(StatusCode::NOT_FOUND, "There is no such page.");
        return notice::trouble(&headers, &name, &session.home(id), refusal);
    }
    response
}

async fn find_the_project(
    State(room): InRoom,
    Path(Whose { student }): Path<Whose>,
    mut request: Request,
    next: Next,
) -> Response {
    let learner = match room.learner(&student) {
        Ok(learner) => learner,
        Err(refusal) => {
            let headers = request.headers();
            return match name_of(&room, &student) {
                Some(name) => notice::trouble(headers, &name, "./", refusal),
                None => notice::no_link(&room, headers),
            };
        }
    };
    if let Err(refusal) = learner.rate.admit(Instant::now()) {
        return refusal.into_response();
    }
    request.extensions_mut().insert(learner);
    next.run(request).await
}

/// Back would show a page that has been stored, and never ask whether its session has ended.
async fn keep_pages_from_the_cache(request: Request, next: Next) -> Response {
    let is_a_page = asks_for_a_page(request.headers());
    let mut response = next.run(request).await;
    if is_a_page {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    response
}

/// The name of a student who has not left the room.
fn name_of(room: &Room, id: &str) -> Option<String> {
    let register = room.register();
    register.student(id).filter(|student| !student.has_left()).map(|it| register.name_of(it))
}
