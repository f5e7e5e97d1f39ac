//! The routes by which the teacher comments on a student's code.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;
use set_by_step_class::history;

use super::{InRoom, Whose, find, in_lane};
use crate::workbench::queue::Lane;
use crate::workbench::reply::Reply;
use crate::workbench::room::comments::{CommentId, Comments, Remark};
use crate::workbench::room::state::Room;

#[derive(Deserialize)]
struct New {
    student: String,
    #[serde(flatten)]
    remark: Remark,
}

#[derive(Deserialize)]
struct Old {
    student: String,
    comment: CommentId,
}

/// Each gives the student's comments as they then are.
pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/comments", get(list).post(add))
        .route("/comments/take-back", post(take_back))
}

async fn list(State(room): InRoom, Query(Whose { student }): Query<Whose>) -> Reply {
    after(room, student, |_| Ok(())).await
}

async fn add(State(room): InRoom, Json(New { student, remark }): Json<New>) -> Reply {
    after(room, student, |comments| comments.add(remark, history::now())).await
}

async fn take_back(State(room): InRoom, Json(Old { student, comment }): Json<Old>) -> Reply {
    after(room, student, move |comments| comments.take_back(comment)).await
}

async fn after(
    room: Arc<Room>,
    student: String,
    change: impl FnOnce(&Comments) -> Reply<()> + Send + 'static,
) -> Reply {
    let changing = in_lane(room, Lane::Files, move |room, _| {
        let comments = Comments::of(room, &*find(room, &student)?);
        change(&comments)?;
        Ok(Json(json!({ "comments": comments.all()? })))
    });
    changing.await
}
