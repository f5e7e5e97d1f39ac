//! The teacher's page: who is falling behind, what was hard, the commonest mistakes, and the marks.

use std::cmp::Reverse;

use horrorshow::{RenderOnce, html, owned_html};

use super::mistakes::{self, Mistake};
use super::{html, notes};
use crate::marking::marks::{EXCUSED, Marks, Row};
use crate::marking::scheme::is_behind;
use set_by_step_class::tasks::Task;
use set_by_step_game::words::counted;

/// How many of the commonest mistakes are shown.
const MOST_MISTAKES: usize = 10;

/// The parts of a bar in the chart: the class that colours each, and what it is called.
const OUTCOMES: [(&str, &str); 3] =
    [("passed", "passed"), ("failed", "tried"), ("absent", "not started")];

/// `pages` has the name of each student's own page.
pub fn page(marks: &Marks, pages: &[&str]) -> String {
    let students = marks.rows.iter().zip(pages).map(|(row, page)| student_cells(row, page));
    let about = [&marks.summary].into_iter().chain(&marks.notes).chain(&marks.protection);
    let about: Vec<String> = about.cloned().collect();
    let body = html! {
        : overview(marks);
        p: "This page is for you alone: it names everyone.";
        h2: "Who is falling behind";
        : behind(marks, pages);
        h2: "What was hard";
        : chart(marks);
        h2: "The commonest mistakes";
        : commonest_mistakes(marks);
        h2: "The students";
        : html::table("students", &["Student", "Points", "Notes"], students);
        @ if marks.rows.iter().any(|row| !row.matches.is_empty()) {
            p {
                : "Two answers ";
                i: "match";
                : " if they differ only in names, spacing, comments and the text in quotes. That \
                   is for you to judge, and has changed no mark.";
            }
        }
        h2: "About this marking";
        : html::list(&about);
    };
    html::page(&format!("The class's marks{}", marks.scheme.in_week()), body)
}

/// Whether work was expected of them.
fn is_counted(row: &Row) -> bool {
    !row.student.is_staff && !row.is_excused()
}

fn overview(marks: &Marks) -> impl RenderOnce {
    let students = || marks.rows.iter().filter(|row| is_counted(row));
    let sent: Vec<&Row> = students().filter(|row| !row.student.is_absent()).collect();
    let absent = students().count() - sent.len();
    let unmarked = sent.iter().filter(|row| row.total().is_none()).count();
    let totals = students().filter_map(Row::total).map(|total| total.points.number());
    let totals: Vec<f64> = totals.collect();
    let mean = (!totals.is_empty()).then(|| totals.iter().sum::<f64>() / totals.len() as f64);
    owned_html! {
        p(class = "total") {
            b: counted(sent.len(), "student");
            : " handed in work";
            @ if absent > 0 { : ", and "; b: absent; : " did not"; }
            : ".";
            @ if let Some(mean) = mean {
                : " The mean is ";
                b: format!("{mean:.1} of {}", marks.scheme.possible());
                : " points.";
            }
            @ if unmarked > 0 { : " "; b: unmarked; : " could not be marked."; }
        }
    }
}

/// Those who have sent nothing or have under half the points, the furthest behind first.
fn behind(marks: &Marks, pages: &[&str]) -> impl RenderOnce {
    let possible = marks.scheme.possible();
    let mut lines = Vec::new();
    for (row, page) in marks.rows.iter().zip(pages).filter(|(row, _)| is_counted(row)) {
        let points = row.total().map(|total| total.points);
        let why = match points {
            Some(points) if !is_behind(points, possible) => continue,
            _ if row.student.is_absent() => "handed in nothing".to_owned(),
            _ if row.has_not_started() => "has not started".to_owned(),
            Some(points) => format!("has {points} of {possible}"),
            None => continue,
        };
        lines.push((points, link(row, page), why));
    }
    lines.sort_by_key(|&(points, ..)| points);
    owned_html! {
        @ if lines.is_empty() {
            p: "Nobody has under half the points.";
        } else {
            ul(class = "behind") {
                @ for (_, link, why) in lines { li { : link; : format!(" {why}."); } }
            }
        }
    }
}

fn link(row: &Row, page: &str) -> impl RenderOnce {
    owned_html! { a(href = page): row.student.label(); }
}

fn title(task: Task) -> impl RenderOnce {
    owned_html! { : task.title(); : " "; code: task.id(); }
}

/// A bar for each task, with the fewest passes first.
fn chart(marks: &Marks) -> impl RenderOnce {
    let mut bars: Vec<([usize; 3], Task)> = Vec::new();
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
        bars.push((counts, item.task));
    }
    bars.sort_by_key(|&([passed, failed, _], _)| (passed, Reverse(failed)));
    owned_html! {
        div(class = "chart") {
            span;
            div(class = "key") { @ for (class, name) in OUTCOMES { span(class = class): name; } }
            @ for (counts, task) in bars { span: title(task); : bar(counts); }
        }
    }
}

/// How many had each of the [`OUTCOMES`]. The numbers are written on the bar.
fn bar(counts: [usize; 3]) -> impl RenderOnce {
    let parts = OUTCOMES.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    let words: Vec<String> =
        parts.clone().map(|((_, name), count)| format!("{count} {name}")).collect();
    let words = if words.is_empty() { "none marked".to_owned() } else { words.join(", ") };
    owned_html! {
        div(class = "bar", role = "img", aria-label = words) {
            @ for ((class, _), count) in parts {
                span(class = class, style = format!("flex-grow: {count}")): count;
            }
        }
    }
}

fn commonest_mistakes(marks: &Marks) -> impl RenderOnce {
    let mistakes = mistakes::commonest(marks);
    owned_html! {
        @ if mistakes.is_empty() {
            p: "No answer that was begun has failed.";
        } else {
            : html::table(
                "mistakes",
                &["Task", "Made by", "Mistake"],
                mistakes.iter().take(MOST_MISTAKES).map(mistake_cells),
            );
        }
    }
}

fn mistake_cells(mistake: &Mistake) -> impl RenderOnce {
    let names: Vec<String> = mistake.makers.iter().map(|(row, _)| row.student.label()).collect();
    let example = owned_html! {
        p: format!("{}. The first was told:", names.join("; "));
        : html::preformatted(&mistake.makers[0].1.verdict.detail);
    };
    owned_html! {
        td: title(mistake.task);
        td: counted(mistake.makers.len(), "student");
        td: html::folded(&mistake.words, example);
    }
}

fn student_cells(row: &Row, page: &str) -> impl RenderOnce {
    owned_html! {
        td {
            : link(row, page);
            @ if row.student.is_late == Some(true) { : " "; span(class = "late"): "late"; }
        }
        td {
            @ if let Some(total) = row.total() {
                : total.points.to_string();
            } else {
                b: if row.is_excused() { EXCUSED } else { "no mark" };
            }
        }
        td: html::list(&notes::for_teacher(row));
    }
}
