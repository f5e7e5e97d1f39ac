//! The marks as `--json` prints them. What is not known is `null`.

use serde_json::{Value, json};

use super::notes;
use crate::marking::adjustments::Adjustment;
use crate::marking::marks::{Marks, Row, TaskResult};
use crate::marking::scheme::Points;
use set_by_step_class::judging::Check;

pub fn of_class(marks: &Marks) -> Value {
    json!({
        "protection": marks.protection,
        "points_possible": number(marks.scheme.possible()),
        "students": marks.rows.iter().map(of_student).collect::<Value>(),
        "notes": marks.notes,
        "layout": marks.summary,
        "week": marks.scheme.week,
        "tasks": marks.scheme.ids(),
    })
}

fn of_student(row: &Row) -> Value {
    let student = &row.student;
    json!({
        "name": student.name,
        "id": (!student.id.is_empty()).then_some(&student.id),
        "room_id": (!student.room_id.is_empty()).then_some(&student.room_id),
        "late": student.is_late,
        "excused": row.is_excused(),
        "passed": row.total().map(|total| total.passed),
        "points": row.total().map(|total| number(total.points)),
        "notes": notes::for_teacher(row),
        "tasks": row.results.iter().map(of_task).collect::<Value>(),
        "not_read": row.leftovers.not_read,
        "set_aside": row.leftovers.set_aside,
        "adjustment": row.adjustment.as_ref().map(|it| of_adjustment(it, row.sum())),
    })
}

fn of_task(result: &TaskResult) -> Value {
    let TaskResult { item, mark, adjustment } = result;
    let checks = mark.iter().flat_map(|mark| &mark.verdict.checks);
    let of_check = |check: &Check| json!({ "name": check.name, "passed": check.passed });
    json!({
        "id": item.task.id(),
        "title": item.task.title(),
        "file": mark.as_ref().ok().and_then(|mark| mark.path.as_ref()),
        "status": mark.as_ref().ok().map(|mark| mark.standing),
        "detail": mark.as_ref().map_or_else(|why| why, |mark| &mark.verdict.detail),
        "checks": checks.map(of_check).collect::<Value>(),
        "points": result.points().map(number),
        "points_possible": number(item.worth),
        "adjustment": adjustment.as_ref().map(|it| of_adjustment(it, result.earned())),
    })
}

fn of_adjustment(adjustment: &Adjustment, earned: Option<Points>) -> Value {
    json!({
        "points": adjustment.points.map(number),
        "in_place_of": earned.map(number),
        "comment": adjustment.comment,
    })
}

/// Whole points are written `3`, since a program that expects an integer may refuse `3.0`.
pub fn number(points: Points) -> Value {
    let number = points.number();
    if number.fract() == 0.0 { json!(number as u64) } else { json!(number) }
}
