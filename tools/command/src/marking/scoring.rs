//! Makes one mark for each task from the verdicts on all the versions of its answer.

use super::marks::{Mark, Row, TaskResult};
use super::scheme::{Item, Points, Scheme};
use super::work::{Found, SentAnswer, Work};
use set_by_step_class::judging::{Status, Verdict, Verdicts};
use set_by_step_class::tasks::Task;

/// The marks for `work`, in a row that is nobody's yet.
pub fn row(work: Work, scheme: &Scheme, verdicts: &Verdicts) -> Row {
    let Work { found, unopened, unread_history, mut notes, leftovers, .. } = work;
    let mut results = Vec::new();
    for (&item, found) in scheme.items.iter().zip(found) {
        let mark = mark_task(item, found, scheme, verdicts, &mut notes).and_then(|mark| {
            let history = item.task.milestone().and(unread_history.as_ref());
            match unopened.as_ref().or(history).filter(|_| !mark.verdict.is_pass()) {
                Some(archive) => Err(format!("the work may be in '{archive}'")),
                None => Ok(mark),
            }
        });
        results.push(TaskResult { item, mark, adjustment: None });
    }
    Row { results, notes, leftovers, ..Row::default() }
}

/// A row with no mark for any task, and why.
pub fn unmarked(why: &str, scheme: &Scheme) -> Row {
    row(Work::unmarkable(why, scheme), scheme, &Verdicts::new())
}

/// What one answer earns with this `verdict`.
pub fn mark(item: Item, sent: SentAnswer, verdict: Verdict, scheme: &Scheme) -> Mark {
    let SentAnswer { path, answer } = sent;
    let is_begun = verdict.is_pass() || !answer.is_untouched();
    Mark {
        path: Some(path),
        standing: answer.standing(&verdict),
        // An exercise may pass some of its checks as it is handed out.
        points: if is_begun { scheme.earned(item, &verdict) } else { Points::default() },
        remarks: Vec::new(),
        files: answer.files.unwrap_or_default(),
        is_begun,
        verdict,
    }
}

/// Any program may show that a milestone was reached, but the versions of an exercise have to fare
/// alike, for we cannot tell which was meant.
fn mark_task(
    item: Item,
    found: Found,
    scheme: &Scheme,
    verdicts: &Verdicts,
    notes: &mut Vec<String>,
) -> Result<Mark, String> {
    let (task, id) = (item.task, item.task.id());
    let judged = |sent: SentAnswer| {
        let verdict = verdicts.get(&sent.answer.fingerprint())?.clone();
        Some(mark(item, sent, verdict, scheme))
    };
    let mut marks: Vec<Mark> = found?.into_iter().filter_map(judged).collect();
    let outcome = |mark: &Mark| (mark.verdict.is_pass(), mark.points, mark.is_begun);
    let paths: Vec<&str> = marks.iter().filter_map(|mark| mark.path.as_deref()).collect();
    let is_single = paths.len() == 1 || task.milestone().is_some();
    if paths.len() > 1 && !is_single {
        if marks.iter().any(|mark| outcome(mark) != outcome(&marks[0])) {
            return Err(format!("{} disagree, so keep one of them", places(&paths, task)));
        }
        let note = format!("read {}", places(&paths, task));
        notes.extend((!notes.contains(&note)).then_some(note));
    }

    // Of programs that fare alike, the first is the one that was kept for the milestone.
    let best = marks.drain(..).rev().max_by_key(outcome).unwrap_or_else(|| missing(task));
    let (own, name) = (task.file(), |path: &str| path.rsplit('/').next().map(str::to_owned));
    if let Some(path) = best.path.as_ref().filter(|path| is_single && name(path) != name(&own)) {
        notes.push(format!("{id}: read '{path}'"));
    }
    Ok(best)
}

/// Names the versions of an answer: each by its project if it lies where it should in one, so
/// that the same words do for all the tasks.
fn places(paths: &[&str], task: Task) -> String {
    let usual = format!("/{}", task.file());
    let place = |path: &&str| format!("'{}'", path.strip_suffix(&usual).unwrap_or(path));
    paths.iter().map(place).collect::<Vec<_>>().join(" and ")
}

/// The mark for a task that has no answer.
pub fn missing(task: Task) -> Mark {
    let verdict = Verdict::new(Status::Missing, format!("{} was not handed in.", task.file()));
    Mark {
        path: None,
        files: Vec::new(),
        standing: verdict.status.name(),
        verdict,
        is_begun: false,
        points: Points::default(),
        remarks: Vec::new(),
    }
}
