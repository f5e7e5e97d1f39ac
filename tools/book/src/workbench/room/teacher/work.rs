//! One student's work, for the teacher to read and play: as it is, and as it has been.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step::stage::decode;
use set_by_step_class::history::{self, VersionId};

use super::{InRoom, Whose, find, in_lane};
use crate::workbench::api::programs;
use crate::workbench::learner::Learner;
use crate::workbench::project::paths::{Program, SourcePath};
use crate::workbench::project::timeline::TimelineQuery;
use crate::workbench::project::versions::ChangesQuery;
use crate::workbench::queue::Lane;
use crate::workbench::reply::Reply;
use crate::workbench::room::state::Room;

#[derive(Deserialize)]
struct When {
    student: String,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct Root {
    student: String,
    file: String,
}

/// Those of `student-routes.d.ts`, but for the comments'.
pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/code", get(code))
        .route("/history", get(timeline))
        .route("/changes", get(changes))
        .route("/build", post(build))
}

/// Even the present code is read from the history, so that a comment is on just what was shown.
async fn code(State(room): InRoom, Query(When { student, version }): Query<When>) -> Reply {
    let reading = in_lane(room, Lane::Files, move |room, _| {
        let learner = find(room, &student)?;
        let history = learner.project.history();
        let version = match version {
            Some(version) => Some(VersionId(version)),
            None => history.look(history::now())?,
        };
        let files = version.map(|id| history.read()?.files(id)).transpose()?.unwrap_or_default();
        let files = files.iter().filter_map(|(path, bytes)| {
            let path = SourcePath::new(path.to_str()?).ok()?;
            Some(json!({ "path": path.as_str(), "text": decode(bytes) }))
        });
        Ok(Json(json!({
            "version": version.map(|id| id.0),
            "files": files.collect::<Vec<_>>(),
            "tasks": tasks_of(room, &learner),
        })))
    });
    reading.await
}

/// Each week's tasks, with this student's own deadline.
fn tasks_of(room: &Room, learner: &Learner) -> Vec<Value> {
    let register = room.register();
    let mut tasks = Vec::new();
    for week in &register.weeks {
        let deadline = register.student(&learner.id).and_then(|it| week.deadline_for(it));
        for task in week.tasks.iter().filter_map(|id| learner.project.task(id).ok()) {
            tasks.push(json!({
                "id": task.id(),
                "file": task.file(),
                "week": week.number,
                "deadline": deadline.map(|deadline| deadline.time),
            }));
        }
    }
    tasks
}

async fn timeline(
    State(room): InRoom,
    Query(Whose { student }): Query<Whose>,
    Query(query): Query<TimelineQuery>,
) -> Reply {
    let reading = in_lane(room, Lane::Files, move |room, _| {
        Ok(Json(json!(find(room, &student)?.project.timeline(&query)?)))
    });
    reading.await
}

async fn changes(
    State(room): InRoom,
    Query(Whose { student }): Query<Whose>,
    Query(query): Query<ChangesQuery>,
) -> Reply {
    let reading = in_lane(room, Lane::Files, move |room, _| {
        Ok(Json(json!(find(room, &student)?.project.changes(&query)?)))
    });
    reading.await
}

async fn build(State(room): InRoom, Json(Root { student, file }): Json<Root>) -> Reply<Vec<u8>> {
    build_for(room, student, file).await
}

/// Builds a student's program in the teacher's turn. It is no activity of the student's.
pub async fn build_for(room: Arc<Room>, student: String, file: String) -> Reply<Vec<u8>> {
    let building = in_lane(room, Lane::Builds, move |room, is_wanted| {
        let (project, program) = (&find(room, &student)?.project, Program::new(&file)?);
        Ok(programs::packed(room.workbench.toolchain.build(project, &program, is_wanted)?))
    });
    building.await
}
