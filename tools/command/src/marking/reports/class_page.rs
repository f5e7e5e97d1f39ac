//! The teacher's page: who is falling behind, what was hard, the commonest mistakes, and the marks.

use std::cmp::Reverse;

use super::html::{self, escaped};
use super::{mistakes, notes};
use crate::marking::marks::{Marks, Row};
use crate::marking::term::is_behind;
use crate::tasks::Task;
use set_by_step_game::words::counted;

/// How many of the commonest mistakes are shown.
const MOST_MISTAKES: usize = 10;

/// The parts of a bar in the chart: the class that colours each, and what it is called.
const OUTCOMES: [(&str, &str); 3] =
    [("passed", "passed"), ("failed", "tried"), ("absent", "not started")];

/// `pages` has the name of each student's own page.
pub fn page(marks: &Marks, pages: &[&str]) -> String {
    let mut body = overview(marks);
    body += "<h2>Who is falling behind</h2>\n";
    body += &behind(marks, pages);
    body += "<h2>What was hard</h2>\n";
    body += &chart(marks);
    body += "<h2>The commonest mistakes</h2>\n";
    body += &commonest_mistakes(marks);
    body += "<h2>The students</h2>\n";
    let rows: Vec<Vec<String>> =
        marks.rows.iter().zip(pages).map(|(row, page)| line(row, page)).collect();
    body += &html::table("students", &["Student", "Points", "Notes"], &rows);
    if marks.rows.iter().any(|row| !row.matches.is_empty()) {
        body += "<p>Two answers <i>match</i> if they differ only in names, spacing, comments and the \
                 text in quotes. That is for you to judge, and has changed no mark.</p>\n";
    }
    body += "<h2>About this marking</h2>\n";
    body += &html::list([&marks.summary].into_iter().chain(&marks.notes).chain(&marks.protection));
    html::page("The class's marks", &body)
}

fn overview(marks: &Marks) -> String {
    let sent: Vec<&Row> = marks.rows.iter().filter(|row| row.student.hand_in.is_some()).collect();
    let mut text = format!("<b>{}</b> handed in work", counted(sent.len(), "student"));
    text += &match marks.rows.len() - sent.len() {
        0 => ".".to_owned(),
        absent => format!(", and <b>{absent}</b> did not."),
    };
    let totals = marks.rows.iter().filter_map(Row::total).map(|total| total.points.number());
    let totals: Vec<f64> = totals.collect();
    if !totals.is_empty() {
        let mean = totals.iter().sum::<f64>() / totals.len() as f64;
        text += &format!(" The mean is <b>{mean:.1} of {}</b> points.", marks.scheme.possible());
    }
    let unmarked = sent.iter().filter(|row| row.total().is_none()).count();
    if unmarked > 0 {
        text += &format!(" <b>{unmarked}</b> could not be marked.");
    }
    format!(
        "<p class=\"total\">{text}</p>\n<p>This page is for you alone: it names everyone.</p>\n"
    )
}

/// Those who have sent nothing or have under half the points, the furthest behind first.
fn behind(marks: &Marks, pages: &[&str]) -> String {
    let possible = marks.scheme.possible();
    let mut lines = Vec::new();
    for (row, page) in marks.rows.iter().zip(pages) {
        let points = row.total().map(|total| total.points);
        let why = match points {
            Some(points) if !is_behind(points, possible) => continue,
            _ if row.student.hand_in.is_none() => "handed in nothing".to_owned(),
            _ if row.has_not_started() => "has not started".to_owned(),
            Some(points) => format!("has {points} of {possible}"),
            None => continue,
        };
        lines.push((points, format!("<li>{} {why}.</li>\n", link(row, page))));
    }
    lines.sort_by_key(|&(points, _)| points);
    match lines.into_iter().map(|(_, line)| line).collect::<String>().as_str() {
        "" => "<p>Nobody has under half the points.</p>\n".to_owned(),
        lines => format!("<ul class=\"behind\">\n{lines}</ul>\n"),
    }
}

fn link(row: &Row, page: &str) -> String {
    format!("<a href=\"{}\">{}</a>", escaped(page), escaped(&row.student.label()))
}

fn title(task: Task) -> String {
    format!("{} <code>{}</code>", escaped(task.title()), escaped(task.id()))
}

/// A bar for each task, with the fewest passes first. Its numbers are written on it.
fn chart(marks: &Marks) -> String {
    let mut bars: Vec<([usize; 3], String)> = Vec::new();
    for (place, item) in marks.scheme.items.iter().enumerate() {
        let mut counts = [0; 3];
        for mark in marks.rows.iter().filter_map(|row| row.results[place].mark.as_ref().ok()) {
            counts[if mark.verdict.is_pass() {
                0
            } else if mark.is_begun {
                1
            } else {
                2
            }] += 1;
        }
        bars.push((counts, title(item.task)));
    }
    bars.sort_by_key(|&([passed, failed, _], _)| (passed, Reverse(failed)));

    let key =
        OUTCOMES.map(|(class, name)| format!("<span class=\"{class}\">{name}</span>")).concat();
    let mut chart = format!("<div class=\"chart\">\n<span></span><div class=\"key\">{key}</div>\n");
    for (counts, label) in bars {
        let parts = || OUTCOMES.iter().zip(counts).filter(|&(_, count)| count > 0);
        let words: Vec<String> =
            parts().map(|((_, name), count)| format!("{count} {name}")).collect();
        let words = if words.is_empty() { "none marked".to_owned() } else { words.join(", ") };
        chart +=
            &format!("<span>{label}</span><div class=\"bar\" role=\"img\" aria-label=\"{words}\">");
        for ((class, _), count) in parts() {
            chart +=
                &format!("<span class=\"{class}\" style=\"flex-grow: {count}\">{count}</span>");
        }
        chart += "</div>\n";
    }
    chart + "</div>\n"
}

fn commonest_mistakes(marks: &Marks) -> String {
    let mut rows = Vec::new();
    for mistake in mistakes::commonest(marks).into_iter().take(MOST_MISTAKES) {
        let names: Vec<_> = mistake.makers.iter().map(|(row, _)| row.student.label()).collect();
        let example = html::preformatted(&mistake.makers[0].1.verdict.detail);
        let more = format!("<p>{}. The first was told:</p>\n{example}", escaped(&names.join("; ")));
        let count = counted(names.len(), "student");
        rows.push(vec![title(mistake.task), count, html::folded(&mistake.words, &more)]);
    }
    if rows.is_empty() {
        return "<p>No answer that was begun has failed.</p>\n".to_owned();
    }
    html::table("mistakes", &["Task", "Made by", "Mistake"], &rows)
}

fn line(row: &Row, page: &str) -> Vec<String> {
    let late =
        if row.student.is_late == Some(true) { " <span class=\"late\">late</span>" } else { "" };
    let notes = notes::for_teacher(row);
    vec![
        link(row, page) + late,
        row.total().map_or("<b>no mark</b>".to_owned(), |total| total.points.to_string()),
        html::list(&notes),
    ]
}
