//! The routes of a learner's history. `pages/history.d.ts` says what each one takes and gives.

use axum::Json;
use axum::extract::Query;
use serde::Deserialize;
use serde_json::json;
use set_by_step_class::history::VersionId;

use super::visit::Visit;
use crate::workbench::progress::Progress;
use crate::workbench::project::paths::SourcePath;
use crate::workbench::project::timeline::{Timeline, TimelineQuery};
use crate::workbench::project::versions::{Changes, ChangesQuery};
use crate::workbench::reply::{Reply, done};

#[derive(Deserialize)]
pub struct Restore {
    version: u64,
    path: Option<String>,
}

#[derive(Deserialize)]
pub struct Draft {
    path: String,
    text: String,
}

pub async fn timeline(visit: Visit, Query(query): Query<TimelineQuery>) -> Reply<Json<Timeline>> {
    visit.with_files(move |learner| Ok(Json(learner.project.timeline(&query)?))).await
}

pub async fn changes(visit: Visit, Query(query): Query<ChangesQuery>) -> Reply<Json<Changes>> {
    visit.with_files(move |learner| Ok(Json(learner.project.changes(&query)?))).await
}

pub async fn restore(visit: Visit, Json(Restore { version, path }): Json<Restore>) -> Reply {
    let restoring = visit.with_files(move |learner| {
        let undo = learner.project.restore(VersionId(version), path.as_deref())?;
        learner.keep(Progress::started_afresh)?;
        let what = path.as_deref().unwrap_or("the whole project");
        let message = match undo {
            Some(_) => format!("Brought back {what}."),
            None => format!("Nothing had to change: {what} is like that already."),
        };
        Ok(Json(json!({ "message": message, "undo": undo.map(|id| id.0) })))
    });
    restoring.await
}

pub async fn set_aside(visit: Visit, Json(Draft { path, text }): Json<Draft>) -> Reply {
    let path = SourcePath::new(&path)?;
    visit.with_files(move |learner| Ok(learner.project.set_aside(&path, &text)?)).await?;
    Ok(done("It is in the history."))
}
