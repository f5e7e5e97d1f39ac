//! Words the notes on a student's row.

use crate::marking::adjustments::Adjustment;
use crate::marking::marks::{EXCUSED, Mark, NOT_A_STUDENT, Row, TaskResult};
use crate::marking::scheme::Points;
use set_by_step_class::judging::Status;
use set_by_step_class::tasks::Task;

/// The most files that one note names. The student's page and the JSON have them all.
const MOST_FILES: usize = 20;

/// Everything, the most pressing first.
pub fn for_teacher(row: &Row) -> Vec<String> {
    let mut notes = Vec::from_iter(row.is_excused().then(|| "excused".to_owned()));
    notes.extend(row.student.doubt.clone());
    notes.extend(row.student.is_staff.then(|| NOT_A_STUDENT.to_owned()));
    notes.extend(row.student.has_a_draft.then(|| "a draft in Moodle, not submitted".to_owned()));
    notes.extend(adjustments(row).into_iter().chain(not_marked(row)));
    notes.extend(row.student.group.iter().map(|group| format!("the work of the group '{group}'")));
    notes.extend(row.notes.iter().cloned());
    for fault in [
        Status::Missing,
        Status::CompileError,
        Status::Timeout,
        Status::TooMuchOutput,
        Status::TooMuchMemory,
    ] {
        let (milestones, exercises): (Vec<Task>, Vec<Task>) = row
            .marks()
            .filter(|(_, mark)| mark.is_begun || mark.path.is_none())
            .filter(|(_, mark)| mark.verdict.status == fault)
            .map(|(item, _)| item.task)
            .partition(|task| task.milestone().is_some());
        let (fault, count) = (fault.name(), exercises.len());
        notes.extend((count > 0).then(|| format!("{fault}: {count} of the exercises")));
        notes.extend(milestones.iter().map(|task| format!("{fault}: {}", task.id())));
    }
    for (item, mark) in row.marks() {
        notes.extend(
            parts_passed(mark)
                .map(|parts| format!("{}: passes up to part {parts}", item.task.id())),
        );
    }
    notes.extend(row.matches.iter().cloned());

    let not_read = &row.leftovers.not_read;
    let mut files: Vec<String> = not_read.iter().take(MOST_FILES).cloned().collect();
    files.extend(
        (not_read.len() > MOST_FILES).then(|| format!("and {} more", not_read.len() - MOST_FILES)),
    );
    notes.extend((!files.is_empty()).then(|| format!("not read: {}", files.join(", "))));
    notes
}

/// What the teacher has said of each mark, as the teacher is shown it.
pub fn adjustments(row: &Row) -> Vec<String> {
    let note = |what: &str, teachers: &Adjustment, earned: Option<Points>| {
        let points = teachers.points.map(|points| format!(" {}", change(points, earned)));
        let points = points.or(teachers.is_excused.then(|| format!(" {EXCUSED}")));
        let comment = (!teachers.comment.is_empty()).then(|| format!(" \"{}\"", teachers.comment));
        format!("teacher, on {what}:{}{}", points.unwrap_or_default(), comment.unwrap_or_default())
    };
    let of_task = |result: &TaskResult| {
        Some(note(result.item.task.id(), result.adjustment.as_ref()?, result.earned()))
    };
    let total = row.adjustment.iter().map(|teachers| note("the total", teachers, row.sum()));
    total.chain(row.results.iter().filter_map(of_task)).collect()
}

/// What the teacher has said of one mark, as the student is shown it.
pub fn for_student(teachers: &Adjustment, earned: Option<Points>) -> String {
    let points = teachers.points.map(|it| format!("Your teacher gives {}.", change(it, earned)));
    let who = if points.is_some() { "" } else { "Your teacher says: " };
    let comment = (!teachers.comment.is_empty()).then(|| format!("{who}“{}”", teachers.comment));
    points.into_iter().chain(comment).collect::<Vec<_>>().join(" ")
}

fn change(points: Points, earned: Option<Points>) -> String {
    match earned.filter(|&earned| earned != points) {
        Some(earned) => format!("{points} in place of {earned}"),
        None => points.to_string(),
    }
}

/// What a student is told in place of a total.
pub fn no_total(row: &Row) -> [&'static str; 2] {
    match row.is_excused() {
        true => ["You are excused.", "This work is left out of your grade."],
        false => ["No mark yet.", "Please speak to your teacher."],
    }
}

/// What a student who has not started should do first, one step after another.
pub fn first_steps(row: &Row) -> Option<Vec<String>> {
    let task = row.results.first().filter(|_| row.has_not_started())?.item.task;
    let (id, title, file) = (task.id(), task.title(), task.file());
    let what = match task.milestone() {
        Some(milestone) => {
            let step = milestone.program().step_in_words(milestone.step());
            format!("The book's {step} leads you through it.")
        }
        None => "Its first lines say what to do.".to_owned(),
    };
    Some(vec![
        format!("Start with “{title}”: open {file} in your project. {what}"),
        format!(
            "Run `set-by-step class check {id}` to see how far you are, or press Check in the workbench."
        ),
        format!(
            "If you are stuck, run `set-by-step class hint {id}`. If you have no project, ask your teacher."
        ),
    ])
}

/// Why there is no total. Each reason is given once, with the tasks that it holds for.
pub fn not_marked(row: &Row) -> Vec<String> {
    let mut reasons: Vec<(&String, Vec<&str>)> = Vec::new();
    for TaskResult { item, mark, .. } in row.results.iter().filter(|_| !row.is_excused()) {
        let Err(why) = mark else { continue };
        match reasons.iter_mut().find(|(reason, _)| *reason == why) {
            Some((_, ids)) => ids.push(item.task.id()),
            None => reasons.push((why, vec![item.task.id()])),
        }
    }
    let note = |(why, ids): (&String, Vec<&str>)| match ids.len() == row.results.len() {
        true => format!("not marked: {why}"),
        false => format!("{} not marked: {why}", ids.join(", ")),
    };
    reasons.into_iter().map(note).collect()
}

/// How far an unfinished capstone gets, if it passes its first part.
fn parts_passed(mark: &Mark) -> Option<usize> {
    let checks = mark.verdict.checks.iter();
    let parts = checks.take_while(|check| check.passed && check.name.starts_with("part ")).count();
    (parts > 0 && mark.is_begun && !mark.verdict.is_pass()).then_some(parts)
}
