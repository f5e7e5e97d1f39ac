//! A student's pages as their teacher gets them: to read and to play, and never as the student.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::routing::post;
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::state::Room;
use super::teacher::{build_for, in_lane};
use crate::workbench::guards;
use crate::workbench::learner::Learner;
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply};

#[derive(Deserialize)]
struct Root {
    file: String,
}

#[derive(Deserialize)]
struct Hint {
    task: String,
    more: bool,
}

/// Lets through only what reads a student's `pages`. Two routes that leave a trace are replaced.
pub fn routes(room: Arc<Room>, pages: Router) -> Router {
    let own = Router::new().route("/api/build", post(build)).route("/api/hint", post(hint));
    guards::around(own.with_state(room)).fallback_service(pages.layer(from_fn(only_reading)))
}

async fn only_reading(request: Request, next: Next) -> Reply<Response> {
    match request.method().is_safe() || request.uri().path() == "/api/compare" {
        true => Ok(next.run(request).await),
        false => Err(not_as_the_student()),
    }
}

async fn build(
    State(room): State<Arc<Room>>,
    Extension(learner): Extension<Arc<Learner>>,
    Json(Root { file }): Json<Root>,
) -> Reply<Vec<u8>> {
    build_for(room, learner.id.clone(), file).await
}

async fn hint(
    State(room): State<Arc<Room>>,
    Extension(learner): Extension<Arc<Learner>>,
    Json(Hint { task, more }): Json<Hint>,
) -> Reply {
    if more {
        return Err(not_as_the_student());
    }
    let hints = in_lane(room, Lane::Files, move |_, _| Ok(learner.project.hints_so_far(&task)?));
    Ok(Json(json!({ "hints": hints.await? })))
}

fn not_as_the_student() -> Refusal {
    let sentence = "You are looking in as the teacher. Only the student can do that.";
    Refusal::new(StatusCode::FORBIDDEN, sentence)
}
