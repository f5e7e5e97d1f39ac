//! One student's work, for the teacher to read and play.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::{InRoom, Whose, find, in_lane};
use crate::workbench::api::programs;
use crate::workbench::project::paths::Program;
use crate::workbench::queue::Lane;
use crate::workbench::reply::Reply;
use crate::workbench::room::state::Room;

#[derive(Deserialize)]
struct Root {
    student: String,
    file: String,
}

/// Those of `student-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new().route("/code", get(code)).route("/build", post(build))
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
