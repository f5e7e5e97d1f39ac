//! The routes that say how a learner stands, check their work, and help them on.

use axum::Json;
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step_class::course::GrowingProgram;

use super::visit::Visit;
use crate::workbench::progress::{self, Progress};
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

pub async fn state(visit: Visit) -> Reply {
    let (week, is_a_room) = (visit.workbench.week(), visit.workbench.register.is_some());
    let reading = visit.with_files(move |learner| {
        let files = learner.project.documents().into_iter();
        let files = files.map(|(path, there)| json!({ "path": path, "version": there.version }));
        let tasks = learner.tasks_with_status()?.into_iter().map(|(task, standing)| {
            json!({
                "id": task.id,
                "title": task.title,
                "kind": if task.is_a_milestone { "milestone" } else { "exercise" },
                "chapter": task.chapter,
            "isPutOff": task.is_put_off,
            "file": task.file,
                "isPassed": standing == "pass",
                "standing": standing,
                "isThisWeek": week.iter().any(|id| id == task.id),
                "hintsGiven": task.hints_given,
                "hintCount": task.hint_count,
            })
        });
        let project = learner.project.current()?;
        let [game, pixels] = GrowingProgram::ALL;
        let programs = project.current_program().either([game, pixels], [pixels, game]);
        let next = programs.into_iter().filter_map(|program| project.current_milestone(program));
        let next: Vec<&str> = next.map(|milestone| milestone.id()).collect();
        Ok(Json(json!({
            "owner": learner.id,
            "name": learner.name(),
            "isRoom": is_a_room,
            "files": files.collect::<Vec<_>>(),
            "tasks": tasks.collect::<Vec<_>>(),
            "next": next,
        })))
    });
    reading.await
}

pub async fn check(visit: Visit, Json(Asked { task }): Json<Asked>) -> Reply {
    let checking = visit.in_lane(Lane::Checks, move |Visit { workbench, learner }, _| {
        let verdict = workbench.toolchain.check(&learner.project, &task)?;
        let file =
            learner.project.tasks()?.into_iter().find(|one| one.id == task).map(|one| one.file);
        learner.keep(|progress| {
            progress.checked(&task, &file.unwrap_or_default(), &verdict, progress::now());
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
        Ok(Json(json!({ "hints": learner.project.hints_so_far(&task)? })))
    });
    hinting.await
}

pub async fn reset(visit: Visit, Json(Asked { task }): Json<Asked>) -> Reply {
    let resetting = visit.with_files(move |learner| {
        let message = learner.project.reset(&task)?;
        learner.keep(|progress| {
            progress.statuses.remove(&task);
            progress.started_afresh();
        })?;
        Ok(done(&message))
    });
    resetting.await
}

pub async fn catch_up(visit: Visit, Json(CatchUp { step }): Json<CatchUp>) -> Reply {
    let checkpoint = step.as_str().map_or_else(|| step.to_string(), str::to_owned);
    let is_in_a_room = visit.workbench.register.is_some();
    let catching_up = visit.with_files(move |learner| {
        let message = learner.project.catch_up(&checkpoint)?;
        if GrowingProgram::of(&checkpoint) == GrowingProgram::Pixels {
            learner.project.begin_part_two(is_in_a_room)?;
        }
        learner.keep(Progress::started_afresh)?;
        Ok(done(&message))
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
