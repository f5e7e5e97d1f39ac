//! The term as lines for the terminal, and as a sheet.

use super::overview::Term;
use super::percent;
use super::records::Record;
use super::sheet::Outcome;
use crate::marking::marks::EXCUSED;
use crate::marking::reports::marksheet;
use crate::marking::reports::text::plain;

/// A line for each student.
pub fn text(term: &Term) -> String {
    // Those who are excused have fewer points possible.
    let widths = term.records.iter().map(|it| term.possible(it).to_string().len());
    let width = widths.max().unwrap_or_default();
    let line = |record: &Record| {
        let grade = term.share(record).map_or("-".to_owned(), |it| format!("{}%", percent(it)));
        let grade = term.weights.as_ref().map(|_| format!("{grade:>7}")).unwrap_or_default();
        let cells = record.outcomes.iter().map(|it| cell(it).unwrap_or("-".to_owned()));
        let cells: String = cells.map(|cell| format!("{cell:>6}")).collect();
        let (total, possible) = (record.total().to_string(), term.possible(record).to_string());
        let (name, worry) = (record.label(), term.worry(record).unwrap_or_default());
        let line = format!("{grade}{total:>6} of {possible:<width$}  {name:<28}{cells}  {worry}");
        plain(line.trim_end()) + "\n"
    };
    term.records.iter().map(line).collect()
}

/// Teachers' own sheets count on its columns' places, so new ones go at the end.
pub fn csv(term: &Term) -> String {
    let sheets = term.sheets.iter().map(|sheet| sheet.name.as_str());
    let totals = ["points", "points possible", "weeks with no mark", "falling behind"];
    let headings = ["name", "id"].into_iter().chain(sheets).chain(totals);
    let headings = headings.chain(term.weights.iter().flat_map(|_| ["percent", "note"]));
    let row = |record: &Record| {
        let marks = record.outcomes.iter().map(cell);
        let mut cells = vec![record.name.clone(), record.lasting_id().to_owned()];
        cells.extend(marks.clone().map(Option::unwrap_or_default));
        cells.extend([record.total(), term.possible(record)].map(|points| points.to_string()));
        cells.push(marks.filter(Option::is_none).count().to_string());
        cells.push(term.worry(record).unwrap_or_default());
        if term.weights.is_some() {
            cells.extend([term.share(record).map(percent).unwrap_or_default(), term.note(record)]);
        }
        cells
    };
    let headings = headings.map(str::to_owned).collect();
    marksheet::csv([headings].into_iter().chain(term.records.iter().map(row)))
}

fn cell(outcome: &Outcome) -> Option<String> {
    let excused = (*outcome == Outcome::Excused).then(|| EXCUSED.to_owned());
    outcome.points().map(|points| points.to_string()).or(excused)
}
