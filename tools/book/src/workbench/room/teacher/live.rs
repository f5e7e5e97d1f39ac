//! The class as it works: the overview, the wall's pictures, and the questions.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;
use set_by_step_class::history;

use super::{InRoom, Whose, find, in_lane};
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply};
use crate::workbench::room::overview;
use crate::workbench::room::state::Room;
use crate::workbench::wall;

#[derive(Deserialize)]
struct Which {
    sitting: String,
}

/// Those of `live-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/overview", get(overview))
        .route("/picture", get(picture))
        .route("/questions", get(questions))
}

async fn overview(State(room): InRoom) -> Reply {
    in_lane(room, Lane::Files, |room, _| Ok(Json(overview::of(room, history::now())))).await
}

async fn picture(State(room): InRoom, Query(Whose { student }): Query<Whose>) -> Reply<Response> {
    let student = find(&room, &student)?;
    // The wall asks for the whole class at once, which is more than one person may queue.
    let png =
        tokio::task::spawn_blocking(move || wall::picture(&student)).await.unwrap_or(Ok(None))?;
    let png = png.ok_or(Refusal::new(StatusCode::NOT_FOUND, "They have run nothing yet."))?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png).into_response())
}

async fn questions(State(room): InRoom, Query(Which { sitting }): Query<Which>) -> Reply {
    let drawing = in_lane(room, Lane::Files, move |room, _| {
        let asked = room.workbench.questions.iter().filter(|one| one.sitting == sitting);
        Ok(Json(json!({ "questions": asked.collect::<Vec<_>>() })))
    });
    drawing.await
}
