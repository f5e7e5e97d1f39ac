//! The routes that read and write a learner's files.

use axum::Json;
use axum::extract::Query;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;
use set_by_step_class::history;

use super::visit::Visit;
use crate::workbench::content_hash::ContentHash;
use crate::workbench::project::difference;
use crate::workbench::project::editing::{Overwrite, Saving};
use crate::workbench::project::paths::SourcePath;
use crate::workbench::project::scratch::books_file;
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply, done};

#[derive(Deserialize)]
pub struct Named {
    path: String,
}

#[derive(Deserialize)]
pub struct Save {
    path: String,
    text: String,
    base: Option<ContentHash>,
    #[serde(default)]
    keep: bool,
}

#[derive(Deserialize)]
pub struct Scratch {
    checkpoint: String,
    #[serde(default)]
    fresh: bool,
}

#[derive(Deserialize)]
pub struct Compare {
    checkpoint: Option<String>,
    path: String,
    text: String,
}

pub async fn read(visit: Visit, Query(Named { path }): Query<Named>) -> Reply {
    let path = SourcePath::new(&path)?;
    let missing = Refusal(StatusCode::NOT_FOUND, format!("There is no {path}."));
    let found =
        visit.with_files(move |learner| learner.project.read(&path)?.ok_or(missing)).await?;
    Ok(Json(json!(found)))
}

pub async fn save(visit: Visit, Json(save): Json<Save>) -> Reply<Response> {
    let path = SourcePath::new(&save.path)?;
    let may = match save.base {
        _ if save.keep => Overwrite::Anything,
        Some(base) => Overwrite::Only(base),
        None => Overwrite::Nothing,
    };
    let is_in_a_room = visit.workbench.register.is_some();
    let saving = visit.with_files(move |learner| {
        learner.notice(|progress| progress.worked_on(path.as_str(), history::now()));
        if path.as_ref().starts_with("pixels") && matches!(may, Overwrite::Nothing) {
            learner.project.begin_part_two(is_in_a_room)?;
        }
        Ok(learner.project.save(&path, &save.text, &may)?)
    });
    Ok(match saving.await? {
        Saving::Saved(version) => Json(json!({ "version": version })).into_response(),
        Saving::Conflict(there) => {
            let (text, version) = there.map(|there| (there.text, there.version)).unzip();
            let error = format!("{} has been changed somewhere else.", save.path);
            let conflict = json!({ "error": error, "text": text, "version": version });
            (StatusCode::CONFLICT, Json(conflict)).into_response()
        }
    })
}

pub async fn delete(visit: Visit, Query(Named { path }): Query<Named>) -> Reply {
    let path = SourcePath::new(&path)?;
    visit.with_files(move |learner| Ok(done(&learner.project.delete(&path)?))).await
}

pub async fn scratch(visit: Visit, Json(Scratch { checkpoint, fresh }): Json<Scratch>) -> Reply {
    visit.workbench.may_take(&checkpoint)?;
    let copying = visit.with_files(move |learner| {
        match fresh {
            true => learner.project.renew_scratch(&checkpoint)?,
            false => learner.project.open_scratch(&checkpoint)?,
        }
        Ok(done(&format!("The copy is in scratch/{checkpoint}. Your own game is as it was.")))
    });
    copying.await
}

pub async fn compare(visit: Visit, Json(asked): Json<Compare>) -> Reply {
    asked.checkpoint.iter().try_for_each(|checkpoint| visit.workbench.may_take(checkpoint))?;
    let comparing = visit.with_files(move |learner| {
        let path = SourcePath::new(&asked.path)?;
        let ours = match &asked.checkpoint {
            Some(checkpoint) => books_file(checkpoint, &path)?,
            None => learner.project.read(&path)?.map(|there| there.text).unwrap_or_default(),
        };
        Ok(Json(json!({ "lines": difference::between(&asked.text, &ours, str::trim) })))
    });
    comparing.await
}

pub async fn download(visit: Visit) -> Reply<Response> {
    let packing = visit.in_lane(Lane::Checks, |visit, _| Ok(visit.learner.project.download()?));
    let headers = [
        (header::CONTENT_TYPE, "application/zip"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"my-set.zip\""),
    ];
    Ok((headers, packing.await?).into_response())
}
