//! A week's marks: to see, to adjust, to release and to download.
//!
//! Every route here runs in the teacher's one place in the lane of checks, so no two overlap.

mod decisions;
mod downloads;
mod grader;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Query, State};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde_json::json;
use set_by_step_class::history;

use super::{InRoom, in_lane};
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Reply, done};
use crate::workbench::room::released;
use crate::workbench::room::state::Room;
use decisions::{Adjusting, Decisions, Weighing};
use downloads::Download;
use grader::Grader;

/// A gradebook may have 1 MB, and comes in base 64.
const LARGEST_UPLOAD: usize = 1_500_000;

type WithGrader = Extension<Grader>;

#[derive(Deserialize)]
struct Which {
    week: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Releasing {
    week: usize,
    is_released: bool,
}

/// Those of `marks-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/marks", get(marks))
        .route("/marks/adjust", post(adjust))
        .route("/marks/weigh", post(weigh))
        .route("/marks/release", post(release))
        .route("/marks/download", post(download).layer(DefaultBodyLimit::max(LARGEST_UPLOAD)))
        .layer(Extension(Grader::default()))
}

async fn marks(State(room): InRoom, grader: WithGrader, Query(which): Query<Which>) -> Reply {
    let marking = in_lane(room, Lane::Checks, move |room, _| {
        let register = room.register();
        let week = match (which.week, register.present_week()) {
            (Some(number), _) => register.week(number)?,
            (None, Some(present)) => present,
            (None, None) => return Ok(Json(json!(null))),
        };
        let marks = grader.marks(room, week.number, &[])?;
        let release = match released::read(room, week.number)? {
            None => "none",
            Some(release) if release == released::from_marks(&marks) => "current",
            Some(_) => "outdated",
        };
        let may_work =
            |student| week.deadline_for(student).is_none_or(|it| history::now() <= it.time);
        Ok(Json(json!({
            "weeks": register.weeks.len(),
            "stillAtWork": register.students_in(week).filter(|&one| may_work(one)).count(),
            "isPartial": Decisions::read(room, week.number)?.partial,
            "release": release,
            "marks": marks,
        })))
    });
    marking.await
}

async fn adjust(State(room): InRoom, grader: WithGrader, Json(asked): Json<Adjusting>) -> Reply {
    let adjusting = in_lane(room, Lane::Checks, move |room, _| {
        let marks = grader.marks(room, asked.week, &[])?;
        Decisions::change(room, asked.week, |decisions| decisions.adjust(&asked, &marks))?;
        Ok(done("The marks have been adjusted."))
    });
    adjusting.await
}

async fn weigh(State(room): InRoom, Json(asked): Json<Weighing>) -> Reply {
    let weighing = in_lane(room, Lane::Checks, move |room, _| {
        let tasks = room.register().week(asked.week)?.tasks.clone();
        Decisions::change(room, asked.week, |decisions| decisions.weigh(&asked, &tasks))?;
        Ok(done("The tasks have their new worth."))
    });
    weighing.await
}

async fn release(State(room): InRoom, grader: WithGrader, Json(asked): Json<Releasing>) -> Reply {
    let Releasing { week, is_released } = asked;
    let releasing = in_lane(room, Lane::Checks, move |room, _| {
        if is_released {
            released::write(room, week, &released::from_marks(&grader.marks(room, week, &[])?))?;
            Ok(done(&format!("Each student can now see their own marks for week {week}.")))
        } else {
            released::take_back(room, week)?;
            Ok(done(&format!("The students no longer see their marks for week {week}.")))
        }
    });
    releasing.await
}

async fn download(State(room): InRoom, grader: WithGrader, Json(asked): Json<Download>) -> Reply {
    in_lane(room, Lane::Checks, move |room, _| asked.make(room, &grader)).await
}
