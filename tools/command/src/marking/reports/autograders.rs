//! One student's results, as Gradescope and Classroom 50 want them. The student sees these.

use std::env;
use std::time::SystemTime;

use serde_json::{Value, json};
use set_by_step::stage::{Day, Error, Seed};

use super::json::number;
use super::notes;
use crate::marking::marks::{Row, TaskResult};
use crate::marking::scheme::Scheme;
use set_by_step_game::date::Date;

/// What Classroom 50's runner tells an autograder, and the key that each goes under.
const FROM_THE_RUNNER: [(&str, &str); 5] = [
    ("classroom", "CLASSROOM"),
    ("assignment", "ASSIGNMENT"),
    ("submission", "SUBMISSION_TAG"),
    ("commit", "COMMIT_URL"),
    ("release", "RELEASE_URL"),
];

/// Gradescope's `results.json`. It has no way to leave a mark empty.
pub fn gradescope(row: &Row) -> Value {
    let test = |result: &TaskResult| {
        json!({
            "name": name(result),
            "score": number(result.points().unwrap_or_default()),
            "max_score": number(result.item.worth),
            "status": if is_pass(result) { "passed" } else { "failed" },
            "output": output(result),
        })
    };
    let mut lines: Vec<_> =
        row.adjustment.iter().map(|it| notes::for_student(it, row.sum())).collect();
    lines.extend(notes::not_marked(row).into_iter().chain(row.notes.clone()));
    lines.extend(row.leftovers.not_read.iter().map(|file| format!("not read: {file}")));
    let mut results = json!({
        "output": lines.join("\n"),
        // Otherwise Gradescope may take a student's words for HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": row.results.iter().map(test).collect::<Value>(),
    });
    if let Some(total) = row.adjustment.as_ref().and_then(|teachers| teachers.points) {
        results["score"] = number(total);
    }
    results
}

/// Fails unless [`classroom50`] could give a result that Classroom 50 accepts.
pub fn check_for_classroom50(scheme: &Scheme) -> Result<(), Error> {
    if scheme.items.iter().any(|item| item.worth.number().fract() != 0.0) {
        return Err(Error::usage("Classroom 50 takes only whole points. Change --points."));
    }
    match FROM_THE_RUNNER.iter().find(|(_, variable)| setting(variable).is_none()) {
        Some((_, variable)) => Err(Error::failed(format!(
            "{variable} is not set. --classroom50 is for an autograder that Classroom 50 runs; to \
             mark its download, use --csv."
        ))),
        None => Ok(()),
    }
}

/// Classroom 50's `result.json`. Its scores are whole numbers, so a share is rounded down.
pub fn classroom50(row: &Row, scheme: &Scheme) -> Value {
    let score = |result: &TaskResult| result.points().unwrap_or_default().number() as u64;
    let test = |result: &TaskResult| {
        json!({
            "test-name": name(result),
            "passed": is_pass(result),
            "score": score(result),
            "max-score": result.item.worth.number() as u64,
            "output": output(result),
        })
    };
    let teachers = row.adjustment.as_ref().and_then(|teachers| teachers.points);
    let total = teachers.map_or(row.results.iter().map(score).sum(), |it| it.number() as u64);

    let mut result = json!({
        "schema": "classroom50/result/v1",
        "datetime": timestamp(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())),
        "score": total,
        "max-score": scheme.possible().number() as u64,
        "tests": row.results.iter().map(test).collect::<Value>(),
    });
    let owner = setting("OWNER").or(setting("USERNAME"));
    let review = setting("REVIEW_URL").or(setting("COMMIT_URL"));
    let more =
        [("assignment_type", setting("ASSIGNMENT_TYPE")), ("owner", owner), ("review", review)];
    let settings = FROM_THE_RUNNER.map(|(key, variable)| (key, setting(variable))).into_iter();
    for (key, value) in settings.chain(more) {
        if let Some(value) = value {
            result[key] = value.into();
        }
    }
    result
}

fn setting(variable: &str) -> Option<String> {
    env::var(variable).ok().filter(|value| !value.is_empty())
}

/// A time in seconds since 1970, as `2027-03-14T09:26:53Z`.
fn timestamp(seconds: u64) -> String {
    let Seed(date) = Date::from(Day((seconds / 86_400) as u32)).seed();
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let (hour, minute, second) = (seconds / 3_600 % 24, seconds / 60 % 60, seconds % 60);
    format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z")
}

fn name(result: &TaskResult) -> String {
    format!("{}: {}", result.item.task.id(), result.item.task.title())
}

fn is_pass(result: &TaskResult) -> bool {
    result.mark.as_ref().is_ok_and(|mark| mark.verdict.is_pass())
}

fn output(result: &TaskResult) -> String {
    let mut parts: Vec<_> =
        result.adjustment.iter().map(|it| notes::for_student(it, result.earned())).collect();
    parts.push(match &result.mark {
        Ok(mark) => format!("{}\n\n{}", mark.standing, mark.verdict.detail),
        Err(why) => format!("not marked: {why}"),
    });
    parts.join("\n\n").trim_end().to_owned()
}

#[test]
fn a_timestamp_is_in_utc() {
    assert_eq!(timestamp(1_709_210_096), "2024-02-29T12:34:56Z");
}
