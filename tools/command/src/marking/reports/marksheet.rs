//! The marks as CSV that a spreadsheet opens as it should.

use super::notes;
use crate::marking::adjustments::Adjustment;
use crate::marking::earlier_run::{self, TYPED};
use crate::marking::marks::{Marks, Row, TaskResult};
use crate::marking::scheme::Points;

/// The whole sheet. Teachers' own sheets count on its columns' places, so new ones go at the end.
pub fn text(marks: &Marks) -> String {
    let ids = || marks.scheme.items.iter().map(|item| item.task.id());
    let first = ["name", "passed", "out of", "note"].into_iter().chain(ids());
    let headings = first.chain(["id", "late", "points", "points possible"]).map(str::to_owned);
    let headings = headings.chain(ids().map(|id| format!("{id} points")));
    let headings = headings.chain(["adjusted", "account"].map(str::to_owned)).collect();
    csv([headings].into_iter().chain(marks.rows.iter().map(|row| cells(row, marks))))
}

/// The points in the sheet, with a sign after each that the teacher typed, for the next run.
pub fn record(marks: &Marks) -> String {
    let headings = ["name", "id", "points possible"].map(str::to_owned).into_iter();
    let columns = earlier_run::columns(&marks.scheme).into_iter().map(|(heading, _)| heading);
    let shown = |points: Option<Points>, teachers: &Option<Adjustment>| {
        let sign = if teachers.as_ref().is_some_and(|it| it.is_typed) { TYPED } else { "" };
        points.map(|points| format!("{points}{sign}")).unwrap_or_default()
    };
    let cells = |row: &Row| {
        let (student, possible) = (&row.student, marks.scheme.possible().to_string());
        let mut cells = vec![student.name.clone(), student.id.clone(), possible];
        cells.extend(row.results.iter().map(|it| shown(it.points(), &it.adjustment)));
        cells.push(shown(row.total().map(|total| total.points), &row.adjustment));
        cells
    };
    csv([headings.chain(columns).collect()].into_iter().chain(marks.rows.iter().map(cells)))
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
    let shown = |points: Option<Points>| points.map(|it| it.to_string()).unwrap_or_default();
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
        row.student.is_late.map_or("", |is_late| if is_late { "yes" } else { "no" }).to_owned(),
        shown(row.total().map(|total| total.points)),
        marks.scheme.possible().to_string(),
    ]);
    cells.extend(row.results.iter().map(|result| shown(result.points())));
    cells.extend([notes::adjustments(row).join("; "), row.student.account.clone()]);
    cells
}

fn cell(text: &str) -> String {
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
