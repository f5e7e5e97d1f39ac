//! A student's feedback as plain text, for where a page cannot go.

use super::notes;
use crate::marking::marks::{Row, TOTAL, TaskResult};
use crate::marking::scheme::Scheme;

/// The total, and then a line for each task.
pub fn summary(row: &Row, scheme: &Scheme) -> Vec<String> {
    let mut lines = vec![match row.total() {
        Some(total) => format!("{TOTAL} {} of {} points.", total.points, scheme.possible()),
        None => notes::no_total(row).join(" "),
    }];
    lines.extend(scheme.week.map(|number| format!("This is week {number}.")));
    lines.extend(row.adjustment.iter().map(|it| notes::for_student(it, row.sum())));
    for result in &row.results {
        let TaskResult { item, mark, adjustment } = result;
        let standing = mark.as_ref().map_or("not marked", |mark| mark.standing);
        let points = result.points().map(|points| format!(", {points} of {}", item.worth));
        let (title, id, points) = (item.task.title(), item.task.id(), points.unwrap_or_default());
        lines.push(format!("{title} ({id}): {standing}{points}."));
        lines.extend(adjustment.iter().map(|it| notes::for_student(it, result.earned())));
    }
    lines
}

/// The same, and then all that the checks and clippy said.
pub fn in_full(row: &Row, scheme: &Scheme) -> String {
    let mut parts =
        vec![format!("Feedback for {}{}", plain(&row.student.label()), scheme.in_week())];
    parts.push(summary(row, scheme).join("\n"));
    parts.extend(notes::not_marked(row));
    parts.extend(notes::first_steps(row).map(|steps| steps.join("\n")));
    for (item, mark) in
        row.marks().filter(|(_, mark)| mark.has_faults() || !mark.remarks.is_empty())
    {
        parts.push(format!("== {} ==", item.task.title()));
        parts.extend(mark.has_faults().then(|| mark.verdict.detail.clone()));
        parts.extend(mark.remarks.iter().cloned());
    }
    parts.join("\n\n") + "\n"
}

/// `text` with nothing that a terminal would obey, or that would turn what follows it round.
pub fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() || turns_text_round(c), " ")
}

pub fn turns_text_round(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
