//! The route that a page asks every few seconds: which files there are, and how each task stands.

use axum::Json;
use serde_json::{Value, json};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::history::{Rule, Standing, Standings};
use set_by_step_class::judging::NOT_STARTED;
use set_by_step_class::tasks::Task;

use super::visit::Visit;
use crate::workbench::content_hash::ContentHash;
use crate::workbench::project::chapter_of;
use crate::workbench::project::editing::Document;
use crate::workbench::project::paths::SourcePath;
use crate::workbench::queue::Lane;
use crate::workbench::reply::Reply;

pub async fn state(visit: Visit) -> Reply {
    visit.in_lane(Lane::Files, |visit, _| state_of(visit)).await
}

fn state_of(Visit { workbench, learner }: &Visit) -> Reply {
    let documents = learner.project.documents()?;
    let files: Value =
        documents.iter().map(|(path, it)| json!({ "path": path, "version": it.version })).collect();
    let newest = learner.project.look(ContentHash::of(&files))?;

    let (project, week) = (learner.project.current()?, workbench.week());
    let standings = learner.project.history().standings()?;
    let in_view: Vec<&str> = project.tasks_in_view().map(Task::id).collect();
    let tasks = project.tasks().map(|task| {
        let standing = standings.of(task, workbench.rule(learner, task));
        Ok(json!({
            "id": task.id(),
            "title": task.title(),
            "kind": if task.milestone().is_some() { "milestone" } else { "exercise" },
            "chapter": chapter_of(task),
            "isPutOff": !in_view.contains(&task.id()),
            "file": task.file(),
            "isPassed": standing.is_pass(),
            "standing": in_words(task, standing, &documents),
            "pass": pass_of(task, standing, &standings),
            "isThisWeek": week.iter().any(|id| id == task.id()),
            "hintsGiven": project.hints_given(task)?,
        }))
    });
    let tasks: Value = tasks.collect::<Reply<_>>()?;
    let [game, pixels] = GrowingProgram::ALL;
    let programs = project.current_program().either([game, pixels], [pixels, game]);
    let next = programs.into_iter().filter_map(|program| project.current_milestone(program));
    let closed = workbench.closed_milestones().into_iter().map(Task::Milestone);
    Ok(Json(json!({
        "owner": learner.id,
        "name": learner.name(),
        "isRoom": workbench.register.is_some(),
        "files": files,
        "tasks": tasks,
        "next": Value::from_iter(next.map(|milestone| milestone.id())),
        "newest": newest.map(|id| id.0),
        "closed": Value::from_iter(closed.filter_map(chapter_of)),
    })))
}

/// A deadline has even an untouched task judged. As in the marks, that is no failure of theirs.
fn in_words(task: Task, standing: Standing, documents: &[(SourcePath, Document)]) -> &'static str {
    let text = || {
        let found = documents.iter().find(|(path, _)| path.as_str() == task.file());
        found.map_or("", |(_, document)| &document.text)
    };
    match standing {
        Standing::Failed(_) if task.is_as_handed_out(text().as_bytes()) => NOT_STARTED,
        _ => standing.name(),
    }
}

fn pass_of(task: Task, standing: Standing, standings: &Standings) -> Option<Value> {
    let (Standing::Passed { time, .. } | Standing::Late { time, .. }) = standing else {
        return None;
    };
    let is_earlier = !standings.of(task, Rule::Alone).is_pass();
    Some(json!({ "time": time, "isLate": !standing.is_pass(), "isEarlier": is_earlier }))
}
