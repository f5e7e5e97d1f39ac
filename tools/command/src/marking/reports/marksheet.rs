//! The marks as CSV that a spreadsheet opens as it should.

use super::notes;
use crate::marking::adjustments::Adjustment;
use crate::marking::earlier_run::{self, TYPED};
use crate::marking::marks::{EXCUSED, Marks, Row, TaskResult};
use crate::marking::scheme::Points;

/// The whole sheet. Teachers' own sheets count on its columns' places, so new ones go at the end.
pub fn text(marks: &Marks) -> String {
    let ids = || marks.scheme.items.iter().map(|item| item.task.id());
    let first = ["name", "passed", "out of", "note"].into_iter().chain(ids());
    let last = ["adjusted", "account", "on roster", "room id", "week"];
    let headings = first.chain(["id", "late", "points", "points possible"]).map(str::to_owned);
    let headings = headings.chain(ids().map(|id| format!("{id} points")));
    let headings = headings.chain(last.map(str::to_owned)).collect();
    csv([headings].into_iter().chain(marks.rows.iter().map(|row| cells(row, marks))))
}

/// The points in the sheet, with a sign after each that the teacher typed, for the next run.
pub fn record(marks: &Marks) -> String {
    let headings = ["name", "id", "points possible"].map(str::to_owned).into_iter();
    let columns = earlier_run::columns(&marks.scheme).into_iter().map(|(heading, _)| heading);
    let in_a_room = |text: &str| marks.scheme.week.map(|_| text.to_owned());
    let shown = |points: String, teachers: &Option<Adjustment>| {
        let sign = if teachers.as_ref().is_some_and(|it| it.is_typed) { TYPED } else { "" };
        if points.is_empty() { points } else { points + sign }
    };
    let cells = |row: &Row| {
        let (student, possible) = (&row.student, marks.scheme.possible().to_string());
        let mut cells = vec![student.name.clone(), student.id.clone(), possible];
        cells.extend(row.results.iter().map(|it| shown(number(it.points()), &it.adjustment)));
        cells.push(shown(total(row), &row.adjustment));
        cells.extend(in_a_room(&student.room_id));
        cells
    };
    let headings = headings.chain(columns).chain(in_a_room("room id")).collect();
    csv([headings].into_iter().chain(marks.rows.iter().map(cells)))
}

/// Any rows as CSV. The byte order mark tells Excel that the text is UTF-8.
pub fn csv(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut text = String::from('\u{FEFF}');
    for cells in rows {
        text += &cells.iter().map(|text| cell(text)).collect::<Vec<String>>().join(",");
        text += "\r\n";
    }
    text
}

/// What is not known is left empty.
fn cells(row: &Row, marks: &Marks) -> Vec<String> {
    let yes_or_no = |fact: Option<bool>| fact.map_or("", |it| if it { "yes" } else { "no" }).into();
    let standing =
        |result: &TaskResult| result.mark.as_ref().map_or("", |it| it.standing).to_owned();
    let mut cells = vec![
        row.student.name.clone(),
        row.total().map(|total| total.passed.to_string()).unwrap_or_default(),
        row.results.len().to_string(),
        notes::for_teacher(row).join("; "),
    ];
    cells.extend(row.results.iter().map(standing));
    cells.extend([
        row.student.id.clone(),
        yes_or_no(row.student.is_late),
        total(row),
        marks.scheme.possible().to_string(),
    ]);
    cells.extend(row.results.iter().map(|result| number(result.points())));
    cells.extend([
        notes::adjustments(row).join("; "),
        row.student.account.clone(),
        yes_or_no(row.student.is_on_roster),
        row.student.room_id.clone(),
        marks.scheme.week.map(|number| number.to_string()).unwrap_or_default(),
    ]);
    cells
}

fn number(points: Option<Points>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

fn total(row: &Row) -> String {
    if row.is_excused() { EXCUSED.to_owned() } else { number(row.total().map(|it| it.points)) }
}

/// `text` as one cell of a CSV file, where it stays text.
pub fn cell(text: &str) -> String {
    // After an apostrophe, a spreadsheet takes what looks like a formula for text.
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if is_formula || text.starts_with(['\t', '\r', '\n']) { "'" } else { "" };
    // Some countries' spreadsheets split at semicolons, which must not start a cell of their own.
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
