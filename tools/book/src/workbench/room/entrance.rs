//! Lets people in by their links.
//!
//! A link leaves its key in a cookie, and leads on to an address that is no secret. So no key is on
//! the projector, and no script can read one. A cookie is for its holder's address alone, so a tab
//! that one student has left open never writes to the project of the next.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use horrorshow::helper::doctype;
use horrorshow::html;

use super::links::Holder;
use super::state::Room;
use super::teacher;
use crate::workbench::api;
use crate::workbench::guards::text_of;
use crate::workbench::reply::Refusal;

const NO_LINK: &str = "This room needs your own link. Open it again, or ask your teacher for it.";
const NO_LINK_STYLE: &str =
    "max-width: 32rem; margin: 4rem auto; padding: 1rem; font: 1.2rem/1.5 system-ui, sans-serif";

pub fn routes(room: Arc<Room>, site: Router) -> Router {
    let students = Router::new()
        .nest_service("/students/{id}", api::beside(site.clone(), Arc::clone(&room.workbench)))
        .route_layer(from_fn_with_state(Arc::clone(&room), admit_a_student));
    let teacher = Router::new()
        .nest_service("/teacher/{id}", teacher::routes(Arc::clone(&room), site))
        .route_layer(from_fn_with_state(Arc::clone(&room), admit_the_teacher));
    let joining = Router::new().route("/join/{key}", get(join)).with_state(room);
    joining.merge(students).merge(teacher).fallback(async |headers: HeaderMap| turn_away(&headers))
}

async fn join(
    State(room): State<Arc<Room>>,
    Path(key): Path<String>,
    headers: HeaderMap,
) -> Response {
    let (home, link) = match room.links.find(&key) {
        Some((Holder::Teacher, link)) => (format!("/teacher/{}/", link.id), link),
        Some((_, link)) if room.register().present_students().any(|it| it.id == link.id) => {
            (format!("/students/{}/", link.id), link)
        }
        _ => return turn_away(&headers),
    };
    let is_https = text_of(&headers, "x-forwarded-proto") == Some("https");
    let secure = if is_https { "; Secure" } else { "" };
    // With `Strict`, a link that is clicked in Moodle would arrive without its cookie.
    let cookie = format!("key={}; Path={home}; HttpOnly; SameSite=Lax{secure}", link.key);
    let headers = [(header::SET_COOKIE, &*cookie), (header::CACHE_CONTROL, "no-store")];
    (headers, Redirect::to(&home)).into_response()
}

async fn admit_a_student(
    State(room): State<Arc<Room>>,
    Path(id): Path<String>,
    mut request: Request,
    next: Next,
) -> Response {
    let has_the_key = holder(&room, &id, request.headers()).is_some();
    let student = match has_the_key.then(|| room.learner(&id)) {
        Some(Ok(student)) => student,
        Some(Err(fault)) if fault.0 != StatusCode::NOT_FOUND => return fault.into_response(),
        _ => return turn_away(request.headers()),
    };
    if let Err(refusal) = student.rate.admit(Instant::now()) {
        return refusal.into_response();
    }
    request.extensions_mut().insert(student);
    next.run(request).await
}

async fn admit_the_teacher(
    State(room): State<Arc<Room>>,
    Path(id): Path<String>,
    request: Request,
    next: Next,
) -> Response {
    match holder(&room, &id, request.headers()) {
        Some(Holder::Teacher) => next.run(request).await,
        _ => turn_away(request.headers()),
    }
}

/// Who has the link with this `id`, if a cookie has its key.
fn holder(room: &Room, id: &str, headers: &HeaderMap) -> Option<Holder> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let cookies = lines.flat_map(|line| line.split(';'));
    // Another program on this machine may have a cookie of the same name, but ours comes first.
    let key = cookies.filter_map(|cookie| cookie.trim().strip_prefix("key=")).next()?;
    room.links.find(key).filter(|(_, link)| link.id == id).map(|(holder, _)| holder)
}

/// A page for a person, or else JSON.
fn turn_away(headers: &HeaderMap) -> Response {
    if !text_of(headers, header::ACCEPT).is_some_and(|kinds| kinds.starts_with("text/html")) {
        return Refusal::new(StatusCode::FORBIDDEN, NO_LINK).into_response();
    }
    let page = html! {
        : doctype::HTML;
        html(lang = "en") {
            meta(charset = "utf-8");
            meta(name = "viewport", content = "width=device-width");
            meta(name = "color-scheme", content = "light dark");
            title : "Set by Step";
            main(style = NO_LINK_STYLE) {
                h1 : "Set by Step";
                p : NO_LINK;
            }
        }
    };
    (StatusCode::FORBIDDEN, Html(page.to_string())).into_response()
}
