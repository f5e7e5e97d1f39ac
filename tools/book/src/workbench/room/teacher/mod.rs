//! The teacher's page and its routes. The page reads the students' work, and never changes it.

mod comments;
mod live;
mod marks;
mod people;
mod weeks;
mod work;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::routing::get;
use serde::Deserialize;

use super::state::Room;
use crate::workbench::guards;
use crate::workbench::learner::Learner;
use crate::workbench::queue::{IsWanted, Lane};
use crate::workbench::reply::{Refusal, Reply};
pub(super) use work::build_for;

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

/// The page, its routes under `api/`, and the book under `book/`.
pub fn routes(room: Arc<Room>, site: Router) -> Router {
    let api = Router::new()
        .merge(live::routes())
        .merge(weeks::routes())
        .merge(marks::routes())
        .merge(people::routes())
        .merge(work::routes())
        .merge(comments::routes())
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

/// Does `work` on a thread, in the teacher's turn.
pub(super) async fn in_lane<T: Send + 'static>(
    room: Arc<Room>,
    lane: Lane,
    work: impl FnOnce(&Room, IsWanted) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let shared = Arc::clone(&room);
    let work = move |is_wanted: IsWanted| work(&shared, is_wanted);
    room.workbench.queues.run(lane, &room.teachers_quotas, work).await
}

/// A refusal is in words for the teacher.
fn find(room: &Room, id: &str) -> Reply<Arc<Learner>> {
    let register = room.register();
    let student = register.present_students().find(|it| it.id == id).ok_or_else(nobody)?;
    room.seat(student).map_err(|fault| Refusal(StatusCode::CONFLICT, fault.to_string()))
}

fn nobody() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, "There is no such student.")
}
