//! The weeks, and their tasks.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::{InRoom, in_lane};
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply};
use crate::workbench::room::state::Room;

#[derive(Deserialize)]
struct Week {
    tasks: Vec<String>,
}

/// Those of `weeks-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new().route("/week", post(set_the_week))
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
