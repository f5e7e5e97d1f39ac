//! The room as it works, for the teacher's page. That asks every few seconds, so nothing here
//! reads a student's work or the log of their history.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};
use set_by_step::stage::Error;
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::history::{Standing, Time};
use set_by_step_class::project::Project;
use set_by_step_class::tasks::Task;
use set_by_step_command::room::{Register, Student};

use super::state::{Room, Seat};
use crate::questions::Summary;
use crate::workbench::learner::Learner;
use crate::workbench::progress::{MINUTE, Progress, program_of};
use crate::workbench::wall::Author;

/// `Routes.Student`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    id: String,
    name: String,
    #[serde(flatten)]
    work: Work,
    fault: Option<String>,
    is_excused: bool,
    file: Option<String>,
    minutes_idle: Option<Time>,
    is_here: bool,
    mistake: Option<String>,
    stuck: Option<Value>,
    picture: Option<Value>,
}

/// How a student stands with this week's tasks, and which task they are at.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Work {
    task: Option<&'static str>,
    title: Option<&'static str>,
    passed: usize,
    late: usize,
    out_of: usize,
}

/// `Routes.Overview`.
pub fn of(room: &Room, now: Time) -> Value {
    let (register, seats) = (room.register(), room.seats());
    let progress_of = |seat: &Seat| {
        seat.learner.as_ref().map(|learner| learner.progress().clone()).unwrap_or_default()
    };
    let class: Vec<Progress> = seats.iter().map(progress_of).collect();
    let students = seats.iter().zip(&class).map(|(seat, own)| student(&register, seat, own, now));
    let questions = room.workbench.questions.iter().filter_map(|one| answers(one, &class));
    json!({
        "week": register.present_week().map(|week| week.number),
        "students": students.collect::<Vec<_>>(),
        "mistakes": mistakes(&class, now),
        "questions": questions.collect::<Vec<_>>(),
    })
}

fn student(register: &Register, seat: &Seat, progress: &Progress, now: Time) -> Row {
    let Seat { student, learner } = seat;
    // One damaged project must not hide the rest of the class.
    let work = learner.as_ref().map_err(ToString::to_string).and_then(|learner| {
        work(register, student, learner, progress)
            .map_err(|error| format!("Their work cannot be read: {error}"))
    });
    let stuck = progress.stuck(now).map(|(trouble, seconds)| {
        json!({ "minutes": seconds / MINUTE, "tries": trouble.tries, "summary": trouble.words })
    });
    let picture = progress.wall.author().map(|author| {
        let name = name_to_project(&student.person.name, &student.person.id);
        let checkpoint = if let Author::Book(name) = author { Some(name) } else { None };
        json!({ "number": progress.wall.number(), "name": name, "checkpoint": checkpoint })
    });
    Row {
        id: student.id.clone(),
        name: register.name_of(student),
        fault: work.as_ref().err().cloned(),
        work: work.unwrap_or_default(),
        is_excused: register.present_week().is_some_and(|week| week.excuses(student)),
        file: progress.file.clone(),
        minutes_idle: progress.active.map(|active| now.saturating_sub(active) / MINUTE),
        is_here: progress.is_here(now),
        mistake: progress.mistake(now).map(|trouble| trouble.words.clone()),
        stuck,
        picture,
    }
}

fn work(
    register: &Register,
    student: &Student,
    learner: &Learner,
    progress: &Progress,
) -> Result<Work, Error> {
    let (project, standings) = (learner.project.current()?, learner.project.history().standings()?);
    let week = register.present_week();
    let is_set = |task: &Task| week.is_none_or(|week| week.tasks.iter().any(|id| id == task.id()));
    let standing = |task: Task| standings.of(task, register.rule(student, task.id()));
    let standings: Vec<Standing> = project.tasks().filter(is_set).map(standing).collect();
    let task = task_at_hand(&project, progress);
    Ok(Work {
        task: task.map(Task::id),
        title: task.map(Task::title),
        passed: standings.iter().filter(|it| it.is_pass()).count(),
        late: standings.iter().filter(|it| matches!(it, Standing::Late { .. })).count(),
        out_of: standings.len(),
    })
}

/// The task that their last file is for. The game is for the milestone that it fails, or the next.
fn task_at_hand(project: &Project, progress: &Progress) -> Option<Task> {
    let file = progress.file.as_deref()?;
    let is_in = |program: &GrowingProgram| program_of(&program.root()) == program_of(file);
    let Some(program) = GrowingProgram::ALL.into_iter().find(is_in) else {
        return project.tasks().find(|task| task.file() == file);
    };
    let id = progress.failing_task().or_else(|| Some(project.current_milestone(program)?.id()))?;
    project.tasks().find(|task| task.id() == id)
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
