//! The marks as `--json` prints them. What is not known is `null`.

use tinyjson::JsonValue;

use super::notes;
use crate::json::Json;
use crate::judging::Check;
use crate::marking::adjustments::Adjustment;
use crate::marking::marks::{Mark, Marks, Row, TaskResult};
use crate::marking::scheme::Points;

const NULL: Json = Json::Plain(JsonValue::Null);

pub fn of_class(marks: &Marks) -> Json {
    Json::object([
        ("protection", marks.protection.as_ref().map_or(NULL, Json::text)),
        ("points_possible", number(marks.scheme.possible())),
        ("students", Json::Array(marks.rows.iter().map(of_student).collect())),
        ("notes", texts(&marks.notes)),
        ("layout", Json::text(&marks.summary)),
    ])
}

fn of_student(row: &Row) -> Json {
    let student = &row.student;
    Json::object([
        ("name", Json::text(&student.name)),
        ("id", if student.id.is_empty() { NULL } else { Json::text(&student.id) }),
        ("late", student.is_late.map_or(NULL, boolean)),
        ("passed", row.total().map_or(NULL, |total| Json::Whole(total.passed as u64))),
        ("points", row.total().map_or(NULL, |total| number(total.points))),
        ("notes", texts(&notes::for_teacher(row))),
        ("tasks", Json::Array(row.results.iter().map(of_task).collect())),
        ("not_read", texts(&row.leftovers.not_read)),
        ("set_aside", texts(&row.leftovers.set_aside)),
        ("adjustment", of_adjustment(row.adjustment.as_ref(), row.sum())),
    ])
}

fn of_task(result: &TaskResult) -> Json {
    let TaskResult { item, mark, adjustment } = result;
    let if_marked = |value: fn(&Mark) -> Json| mark.as_ref().map_or(NULL, value);
    let check = |check: &Check| {
        Json::object([("name", Json::text(&check.name)), ("passed", boolean(check.passed))])
    };
    Json::object([
        ("id", Json::text(item.task.id())),
        ("file", if_marked(|mark| mark.path.as_ref().map_or(NULL, Json::text))),
        ("status", if_marked(|mark| Json::text(mark.standing))),
        ("detail", Json::text(mark.as_ref().map_or_else(|why| why, |mark| &mark.verdict.detail))),
        (
            "checks",
            Json::Array(mark.iter().flat_map(|mark| &mark.verdict.checks).map(check).collect()),
        ),
        ("points", result.points().map_or(NULL, number)),
        ("points_possible", number(item.worth)),
        ("adjustment", of_adjustment(adjustment.as_ref(), result.earned())),
    ])
}

fn of_adjustment(adjustment: Option<&Adjustment>, earned: Option<Points>) -> Json {
    adjustment.map_or(NULL, |Adjustment { points, comment }| {
        Json::object([
            ("points", points.map_or(NULL, number)),
            ("in_place_of", earned.map_or(NULL, number)),
            ("comment", Json::text(comment)),
        ])
    })
}

pub fn number(points: Points) -> Json {
    Json::Plain(points.number().into())
}

pub fn boolean(value: bool) -> Json {
    Json::Plain(value.into())
}

fn texts<'a>(texts: impl IntoIterator<Item = &'a String>) -> Json {
    Json::Array(texts.into_iter().map(Json::text).collect())
}
