//! The room as it works, for the teacher's page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::history::Standing;
use set_by_step_class::tasks::Task;

use super::state::Room;
use crate::questions::Summary;
use crate::workbench::learner::Learner;
use crate::workbench::progress::{MINUTE, Progress, Time};
use crate::workbench::project::chapter_of;
use crate::workbench::wall::Author;

/// `Routes.Overview`.
pub fn of(room: &Room, now: Time) -> Value {
    let class: Vec<_> = room.seats().into_iter().filter_map(|seat| seat.learner.ok()).collect();
    let (week, progress) = (room.workbench.week(), class.iter().map(|it| it.progress().clone()));
    let progress: Vec<Progress> = progress.collect();
    let students =
        class.iter().zip(&progress).map(|(one, own)| student(room, one, own, &week, now));
    let tasks = room.folder.tasks().iter().map(|task| {
        let is_this_week = week.iter().any(|id| id == task.id());
        json!({ "id": task.id(), "title": task.title(), "chapter": chapter_of(*task), "isThisWeek": is_this_week })
    });
    let questions = room.workbench.questions.iter().filter_map(|one| answers(one, &progress));
    json!({
        "students": students.collect::<Vec<_>>(),
        "mistakes": mistakes(&progress, now),
        "tasks": tasks.collect::<Vec<_>>(),
        "questions": questions.collect::<Vec<_>>(),
    })
}

fn student(
    room: &Room,
    student: &Learner,
    progress: &Progress,
    week: &[String],
    now: Time,
) -> Value {
    // One damaged project must not hide the rest of the class.
    let (tasks_so_far, fault) = match room.workbench.standings(student) {
        Ok(tasks_so_far) => (tasks_so_far, None),
        Err(fault) => (Vec::new(), Some(fault.to_string())),
    };
    let task = task_at_hand(student, progress, &tasks_so_far);
    let counts = |id: &str| week.is_empty() || week.iter().any(|other| other == id);
    let counted: Vec<_> = tasks_so_far.iter().filter(|(task, _)| counts(task.id())).collect();
    let stuck = progress.stuck(now).map(|(trouble, seconds)| {
        json!({ "minutes": seconds / MINUTE, "tries": trouble.tries, "summary": trouble.words })
    });
    let mistake = progress.mistake(now).map(|trouble| trouble.words.clone());
    let picture = progress.wall.author().map(|author| {
        let checkpoint = if let Author::Book(checkpoint) = author { Some(checkpoint) } else { None };
        json!({ "number": progress.wall.number(), "name": name_to_project(&student.name(), ""), "checkpoint": checkpoint })
    });
    json!({
        "id": student.id,
        "name": student.name(),
        "task": task,
        "file": progress.file,
        "minutesIdle": progress.active.map(|active| now.saturating_sub(active) / MINUTE),
        "isHere": progress.is_here(now),
        "passed": counted.iter().filter(|(_, standing)| standing.is_pass()).count(),
        "outOf": counted.len(),
        "mistake": fault.or(mistake),
        "stuck": stuck,
        "picture": picture,
    })
}

/// The task that their last file is for. The game is for the milestone that it fails, or the next.
fn task_at_hand(
    student: &Learner,
    progress: &Progress,
    tasks_so_far: &[(Task, Standing)],
) -> Option<&'static str> {
    let (file, mut tasks) = (progress.file.as_deref()?, tasks_so_far.iter().map(|(task, _)| task));
    let is_in = |program: &GrowingProgram| file.starts_with(program.either("src/", "pixels/"));
    let Some(program) = GrowingProgram::ALL.into_iter().find(is_in) else {
        return tasks.find(|task| task.file() == file).map(|task| task.id());
    };
    let failing = progress.failing_task();
    let failing = tasks.find(|task| task.file() == program.root() && Some(task.id()) == failing);
    failing.map(|task| task.id()).or(student.project.current_milestone(program).ok()?)
}

/// The words of `name` that may go on a projector. A roster with no names has an email address,
/// an ID or a login in their place, and a plain list may have one beside a name.
fn name_to_project(name: &str, id: &str) -> String {
    let is_a_name = |word: &&str| {
        let bare = word.trim_matches(|c: char| !c.is_alphanumeric());
        let has_a_dot = bare.contains('.') && !bare.contains(char::is_uppercase);
        let has_a_sign = word.contains(|c: char| c.is_numeric() || "@_(<[".contains(c));
        !bare.is_empty() && bare != id && !has_a_dot && !has_a_sign
    };
    let words: Vec<&str> = name.split_whitespace().filter(is_a_name).collect();
    if name == id { String::new() } else { words.join(" ") }
}

/// What the students who are here have wrong now, the commonest first.
fn mistakes(class: &[Progress], now: Time) -> Vec<Value> {
    let mut counts: BTreeMap<&str, (usize, &str)> = BTreeMap::new();
    for mistake in class.iter().filter_map(|progress| progress.mistake(now)) {
        counts.entry(mistake.kind()).or_insert((0, &mistake.words)).0 += 1;
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|&(count, _)| Reverse(count));
    counts.into_iter().map(|(count, words)| json!({ "count": count, "words": words })).collect()
}

/// How many chose each answer at first, if anybody has answered.
fn answers(question: &Summary, class: &[Progress]) -> Option<Value> {
    let mut counts = vec![0; question.choices.len()];
    for &choice in class.iter().filter_map(|one| one.answers.get(&question.id)) {
        // A later release may have fewer choices.
        if let Some(count) = counts.get_mut(choice) {
            *count += 1;
        }
    }
    let is_answered = counts.iter().any(|&count| count > 0);
    is_answered.then(|| json!({ "id": question.id, "sitting": question.sitting, "counts": counts }))
}

#[test]
fn only_a_name_is_projected() {
    for name in ["Ann Lee", "Lee, Ann", "J.R. O'Neil-Day Jr.", "李 安", "chloé dubois"] {
        assert_eq!(name_to_project(name, "s123"), name);
    }
    for name in
        ["Ann Lee <ann@school.example>", "Ann Lee (alee)", "20417 Ann Lee", "Ann Lee - alee"]
    {
        assert_eq!(name_to_project(name, "alee"), "Ann Lee");
    }
    for name in ["ann@school.example", "s123", "ann.lee", "ann_lee", "@ann", "alee"] {
        assert_eq!(name_to_project(name, "alee"), "");
    }
}
