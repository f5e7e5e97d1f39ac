//! The routes that check a learner's work, and help them on.

use axum::Json;
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::history;

use super::visit::Visit;
use crate::workbench::progress::Progress;
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply, done};

#[derive(Deserialize)]
pub struct Asked {
    task: String,
}

#[derive(Deserialize)]
pub struct Hint {
    task: String,
    more: bool,
}

#[derive(Deserialize)]
pub struct CatchUp {
    /// A step's number, or a checkpoint's name.
    step: Value,
}

#[derive(Deserialize)]
pub struct Answer {
    question: String,
    choice: usize,
}

pub async fn check(visit: Visit, Json(Asked { task }): Json<Asked>) -> Reply {
    let checking = visit.in_lane(Lane::Checks, move |Visit { workbench, learner }, _| {
        let verdict = workbench.toolchain.check(&learner.project, &task)?;
        let given = learner.project.task(&task)?;
        workbench.look_for_an_earlier_pass(learner, given)?;
        learner.keep(|progress| {
            progress.checked(&task, &given.file(), &verdict, history::now());
        })?;
        let checks =
            verdict.checks.iter().map(|one| json!({ "name": one.name, "passed": one.passed }));
        Ok(Json(json!({
            "status": verdict.status.name(),
            "isPass": verdict.is_pass(),
            "detail": verdict.detail,
            "checks": checks.collect::<Vec<_>>(),
            "picture": verdict.picture.as_ref().map(|png| BASE64_STANDARD.encode(png)),
            "script": verdict.script,
        })))
    });
    checking.await
}

pub async fn hint(visit: Visit, Json(Hint { task, more }): Json<Hint>) -> Reply {
    let hinting = visit.with_files(move |learner| {
        if more {
            learner.project.take_a_hint(&task)?;
        }
        let count = learner.project.current()?.hints(learner.project.task(&task)?).len();
        Ok(Json(json!({ "hints": learner.project.hints_so_far(&task)?, "count": count })))
    });
    hinting.await
}

pub async fn reset(visit: Visit, Json(Asked { task }): Json<Asked>) -> Reply {
    let resetting = visit.with_files(move |learner| {
        learner.project.reset(&task)?;
        learner.keep(Progress::started_afresh)?;
        Ok(done(&format!("{task} is as it was handed out. Your attempt is in History.")))
    });
    resetting.await
}

pub async fn catch_up(visit: Visit, Json(CatchUp { step }): Json<CatchUp>) -> Reply {
    let checkpoint = step.as_str().map_or_else(|| step.to_string(), str::to_owned);
    visit.workbench.may_take(&checkpoint)?;
    let is_in_a_room = visit.workbench.register.is_some();
    let catching_up = visit.with_files(move |learner| {
        learner.project.catch_up(&checkpoint)?;
        if GrowingProgram::of(&checkpoint) == GrowingProgram::Pixels {
            learner.project.begin_part_two(is_in_a_room)?;
        }
        learner.keep(Progress::started_afresh)?;
        Ok(done("You have the book's program. What you had is in History."))
    });
    catching_up.await
}

pub async fn answer(visit: Visit, Json(Answer { question, choice }): Json<Answer>) -> Reply {
    let mut questions = visit.workbench.questions.iter();
    if !questions.any(|known| known.id == question && choice < known.choices.len()) {
        return Err(Refusal::new(StatusCode::BAD_REQUEST, "The book has no such answer."));
    }
    let keeping = visit.with_files(move |learner| {
        learner.keep(|progress| _ = progress.answers.entry(question).or_insert(choice))?;
        Ok(done("Your first answer is kept."))
    });
    keeping.await
}
