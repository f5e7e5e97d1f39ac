//! The room as it works, for the teacher's page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use set_by_step_class::course::GrowingProgram;

use super::state::Room;
use crate::questions::Summary;
use crate::workbench::learner::Learner;
use crate::workbench::progress::{Progress, Time};
use crate::workbench::project::TaskState;

const MINUTE: Time = 60;
/// Whoever has failed the same check for this long needs a visit.
const STUCK: Time = 10 * MINUTE;
/// Whoever has done nothing for this long is not at work now.
const AWAY: Time = 20 * MINUTE;

/// `Routes.Overview`.
pub fn of(room: &Room, now: Time) -> Value {
    let class: Vec<_> = room.seats().into_iter().filter_map(|seat| seat.learner.ok()).collect();
    let (week, progress) = (room.workbench.week(), class.iter().map(|it| it.progress().clone()));
    let progress: Vec<Progress> = progress.collect();
    let students = class.iter().zip(&progress).map(|(one, own)| student(one, own, &week, now));
    let tasks = room.folder.tasks().into_iter().map(|task| {
        let is_this_week = week.iter().any(|id| id == task.id);
        json!({ "id": task.id, "title": task.title, "chapter": task.chapter, "isThisWeek": is_this_week })
    });
    let questions = room.workbench.questions.iter().filter_map(|one| answers(one, &progress));
    json!({
        "students": students.collect::<Vec<_>>(),
        "mistakes": mistakes(&progress, now),
        "tasks": tasks.collect::<Vec<_>>(),
        "questions": questions.collect::<Vec<_>>(),
    })
}

fn student(student: &Learner, progress: &Progress, week: &[String], now: Time) -> Value {
    // One damaged project must not hide the rest of the class.
    let (tasks_so_far, fault) = match student.tasks_with_status() {
        Ok(tasks_so_far) => (tasks_so_far, None),
        Err(fault) => (Vec::new(), Some(fault.to_string())),
    };
    let task = task_at_hand(student, progress, &tasks_so_far);
    let counts = |id: &str| week.is_empty() || week.iter().any(|other| other == id);
    let counted: Vec<_> = tasks_so_far.iter().filter(|(task, _)| counts(task.id)).collect();
    let is_here = is_here(progress, now);
    let stuck = progress
        .failing
        .as_ref()
        .filter(|failing| is_here && now >= failing.since + STUCK && task == Some(&failing.task));
    let stuck = stuck.map(|failing| {
        let minutes = (now - failing.since) / MINUTE;
        json!({ "minutes": minutes, "tries": failing.tries, "summary": failing.summary })
    });
    let mistake = progress.mistake.as_ref().filter(|_| is_here).map(|it| it.words.clone());
    json!({
        "id": student.id,
        "name": student.name(),
        "task": task,
        "file": progress.file,
        "minutesIdle": progress.active.map(|active| now.saturating_sub(active) / MINUTE),
        "isHere": is_here,
        "passed": counted.iter().filter(|(_, status)| status == "pass").count(),
        "outOf": counted.len(),
        "mistake": fault.or(mistake),
        "stuck": stuck,
        "picture": student.picture_number(),
    })
}

/// The task that their last file is for. The game is for the milestone that it fails, or the next.
fn task_at_hand(
    student: &Learner,
    progress: &Progress,
    tasks_so_far: &[(TaskState, String)],
) -> Option<&'static str> {
    let (file, mut tasks) = (progress.file.as_deref()?, tasks_so_far.iter().map(|(task, _)| task));
    let is_in = |program: &GrowingProgram| file.starts_with(program.either("src/", "pixels/"));
    let Some(program) = GrowingProgram::ALL.into_iter().find(is_in) else {
        return tasks.find(|task| task.file == file).map(|task| task.id);
    };
    let failing = progress.failing.as_ref().map(|failing| &*failing.task);
    let failing = tasks.find(|task| task.file == program.root() && Some(task.id) == failing);
    failing.map(|task| task.id).or(student.project.current_milestone(program).ok()?)
}

fn is_here(progress: &Progress, now: Time) -> bool {
    progress.active.is_some_and(|active| now < active + AWAY)
}

/// What the students who are here have wrong now, the commonest first.
fn mistakes(class: &[Progress], now: Time) -> Vec<Value> {
    let mut counts: BTreeMap<&str, (usize, &str)> = BTreeMap::new();
    let here = class.iter().filter(|progress| is_here(progress, now));
    for mistake in here.filter_map(|progress| progress.mistake.as_ref()) {
        counts.entry(&mistake.kind).or_insert((0, &mistake.words)).0 += 1;
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|&(count, _)| Reverse(count));
    counts.into_iter().map(|(count, words)| json!({ "count": count, "words": words })).collect()
}

/// How many chose each answer at first, if anybody has answered.
fn answers(question: &Summary, class: &[Progress]) -> Option<Value> {
    let chosen: Vec<_> = class.iter().filter_map(|one| one.answers.get(&question.id)).collect();
    let choices = question.choices.iter().enumerate().map(|(number, words)| {
        json!({ "words": words, "count": chosen.iter().filter(|&&&one| one == number).count() })
    });
    let choices: Vec<_> = choices.collect();
    let row = json!({ "sitting": question.sitting, "title": question.title, "choices": choices });
    (!chosen.is_empty()).then_some(row)
}
