//! A student's page: their marks, their code, and what went wrong. It names no classmate.

use super::html::{self, escaped};
use super::{code, notes};
use crate::base64::base64;
use crate::marking::adjustments::Adjustment;
use crate::marking::marks::{Mark, Row, TaskResult};
use crate::marking::scheme::{Item, Points, Scheme};

pub fn page(row: &Row, scheme: &Scheme) -> String {
    let headline = match row.total() {
        Some(total) => format!(
            "<b>{} of {}</b> points. Tasks passed: {} of {}.",
            total.points,
            scheme.possible(),
            total.passed,
            row.results.len()
        ),
        None => "<b>No mark yet.</b> Please speak to your teacher.".to_owned(),
    };
    let mut body = format!("<p class=\"total\">{headline}</p>\n");
    body += &teachers_word(row.adjustment.as_ref(), row.sum());
    if let Some(group) = &row.student.group {
        body += &format!("<p>This is the work of your group, {}.</p>\n", escaped(group));
    }
    if row.student.is_late == Some(true) {
        body += "<p>The work was handed in late. The checks take nothing off for that.</p>\n";
    }
    body += &html::list(&notes::not_marked(row));
    if let Some(steps) = notes::first_steps(row) {
        let steps: String =
            steps.iter().map(|step| format!("<li>{}</li>\n", with_code(step))).collect();
        body += &format!("<h2>What to do first</h2>\n<ol>\n{steps}</ol>\n");
    }

    let lines: Vec<Vec<String>> = row.results.iter().map(line).collect();
    body += &html::table("marks", &["Task", "Result", "Points"], &lines);
    for (item, mark) in row.marks().filter(|(_, mark)| mark.is_begun) {
        let (id, title) = (escaped(item.task.id()), escaped(item.task.title()));
        body += &format!("<h2 id=\"{id}\">{title}</h2>\n");
        body += &if mark.has_faults() { faults(item, mark) } else { PASSES.to_owned() };
        if !mark.remarks.is_empty() {
            body += "<p>Clippy has something to say of the style. It changes no mark.</p>\n";
            body.extend(mark.remarks.iter().map(|remark| html::preformatted(remark)));
        }
        body += &code::in_full(mark);
    }
    html::page(&format!("Feedback for {}", row.student.label()), &(body + &files(row)))
}

const PASSES: &str = "<p class=\"passed\">✓ It passes every check.</p>\n";

fn teachers_word(adjustment: Option<&Adjustment>, earned: Option<Points>) -> String {
    let words = adjustment.map(|teachers| escaped(&notes::for_student(teachers, earned)));
    words.map(|words| format!("<p class=\"teacher\">{words}</p>\n")).unwrap_or_default()
}

/// `text` as HTML, with what is between backticks as code.
fn with_code(text: &str) -> String {
    let pieces = text.split('`').map(escaped).zip([false, true].into_iter().cycle());
    pieces
        .map(|(piece, is_code)| if is_code { format!("<code>{piece}</code>") } else { piece })
        .collect()
}

fn line(result: &TaskResult) -> Vec<String> {
    let TaskResult { item, mark, adjustment } = result;
    let (id, title) = (escaped(item.task.id()), escaped(item.task.title()));
    let standing = match mark {
        Ok(mark) if mark.verdict.is_pass() => "<span class=\"passed\">✓ pass</span>".to_owned(),
        Ok(mark) if mark.has_faults() => {
            format!("<a class=\"failed\" href=\"#{id}\">✗ {}</a>", mark.standing)
        }
        Ok(mark) => mark.standing.to_owned(),
        Err(_) => "not marked".to_owned(),
    };
    let points = result.points().map_or("–".to_owned(), |points| points.to_string());
    let teachers = teachers_word(adjustment.as_ref(), result.earned());
    vec![
        format!("{title} <code>{id}</code>{teachers}"),
        standing,
        format!("{points} of {}", item.worth),
    ]
}

/// All that the checks said of an answer that does not pass.
fn faults(item: Item, mark: &Mark) -> String {
    let (id, verdict, mut section) = (escaped(item.task.id()), &mark.verdict, String::new());
    if verdict.checks.len() > 1 {
        section += "<ul class=\"checks\">\n";
        for check in &verdict.checks {
            let (class, sign) = if check.passed { ("passed", '✓') } else { ("failed", '✗') };
            section += &format!(
                "<li class=\"{class}\">{sign} {}</li>\n",
                escaped(&check.name.replace('_', " "))
            );
        }
        section += "</ul>\n";
    }
    section += &html::preformatted(&verdict.detail);
    section += &code::excerpt(mark);
    if let Some(script) = &verdict.script {
        section +=
            "<p>To see it happen, save this script and give it to <code>--script</code>:</p>\n";
        section += &html::preformatted(script);
    }
    if let Some(png) = &verdict.picture {
        let (caption, data) =
            ("Your picture, the one expected, and where they differ", base64(png));
        section += &format!(
            "<figure><img alt=\"{caption}\" src=\"data:image/png;base64,{data}\">\n\
             <figcaption>{caption}.</figcaption></figure>\n"
        );
    }
    section + &format!("<p>To try again: <code>set-by-step class check {id}</code></p>\n")
}

/// What became of each file.
fn files(row: &Row) -> String {
    let read: Vec<String> = row.marks().filter_map(|(_, mark)| mark.path.clone()).collect();
    let not_read = row.leftovers.not_read.iter().map(|file| format!("not read: {file}"));
    let notes: Vec<String> = row.notes.iter().cloned().chain(not_read).collect();
    let mut section = html::list(&notes);
    for (summary, files) in [
        ("Marked", html::list(&read)),
        ("Not needed for marking", html::list(&row.leftovers.set_aside)),
    ] {
        section.extend((!files.is_empty()).then(|| html::folded(summary, &files)));
    }
    if section.is_empty() { section } else { format!("<h2>Your files</h2>\n{section}") }
}
