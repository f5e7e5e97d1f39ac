//! A student's page: their marks, their code, and what went wrong. It names no classmate.

use base64::prelude::{BASE64_STANDARD, Engine};
use horrorshow::{RenderOnce, html, owned_html};

use super::{code, html, notes};
use crate::marking::adjustments::Adjustment;
use crate::marking::marks::{Mark, Row, TaskResult};
use crate::marking::scheme::{Item, Points, Scheme};
use set_by_step_class::judging::Check;

const PICTURES: &str = "Your picture, the one expected, and where they differ";

pub fn page(row: &Row, scheme: &Scheme) -> String {
    let body = html! {
        p(class = "total"): headline(row, scheme);
        : teachers_word(row.adjustment.as_ref(), row.sum());
        @ if let Some(group) = &row.student.group {
            p: format!("This is the work of your group, {group}.");
        }
        @ if row.student.is_late == Some(true) && scheme.week.is_some() {
            p: "Some work was late. That earns nothing, unless your teacher has accepted it.";
        } else if row.student.is_late == Some(true) {
            p: "The work was handed in late. The checks take nothing off for that.";
        }
        : html::list(&notes::not_marked(row));
        @ if let Some(steps) = notes::first_steps(row) {
            h2: "What to do first";
            ol { @ for step in &steps { li: with_code(step); } }
        }
        : html::table("marks", &["Task", "Result", "Points"], row.results.iter().map(task_cells));
        @ for (item, mark) in row.marks().filter(|(_, mark)| mark.is_begun) {
            : task_section(item, mark);
        }
        : files(row);
    };
    html::page(&format!("Feedback for {}{}", row.student.label(), scheme.in_week()), body)
}

fn headline(row: &Row, scheme: &Scheme) -> impl RenderOnce {
    owned_html! {
        @ if let Some(total) = row.total() {
            b: format!("{} of {}", total.points, scheme.possible());
            : format!(" points. Tasks passed: {} of {}.", total.passed, row.results.len());
        } else {
            b: notes::no_total(row)[0];
            : format!(" {}", notes::no_total(row)[1]);
        }
    }
}

fn teachers_word(adjustment: Option<&Adjustment>, earned: Option<Points>) -> impl RenderOnce {
    let words = adjustment.map(|teachers| notes::for_student(teachers, earned));
    let words = words.filter(|words| !words.is_empty());
    words.map(|words| owned_html! { p(class = "teacher"): words; })
}

/// `text`, with what is between backticks as code.
fn with_code(text: &str) -> impl RenderOnce {
    let pieces = text.split('`').zip([false, true].into_iter().cycle());
    owned_html! {
        @ for (piece, is_code) in pieces {
            @ if is_code { code: piece; } else { : piece; }
        }
    }
}

fn task_cells(result: &TaskResult) -> impl RenderOnce {
    let TaskResult { item, mark, adjustment } = result;
    let points = result.points().map_or("–".to_owned(), |points| points.to_string());
    owned_html! {
        td {
            : item.task.title();
            : " ";
            code: item.task.id();
            : teachers_word(adjustment.as_ref(), result.earned());
        }
        td {
            @ if let Ok(mark) = mark { : standing(*item, mark); } else { : "not marked"; }
        }
        td: format!("{points} of {}", item.worth);
    }
}

fn standing(item: Item, mark: &Mark) -> impl RenderOnce {
    owned_html! {
        @ if mark.verdict.is_pass() {
            span(class = "passed"): "✓ pass";
        } else if mark.has_faults() {
            a(class = "failed", href = format!("#{}", item.task.id())) { : "✗ "; : mark.standing; }
        } else {
            : mark.standing;
        }
    }
}

fn task_section(item: Item, mark: &Mark) -> impl RenderOnce {
    owned_html! {
        h2(id = item.task.id()): item.task.title();
        @ if mark.has_faults() {
            : faults(item, mark);
        } else {
            p(class = "passed"): "✓ It passes every check.";
        }
        @ if !mark.remarks.is_empty() {
            p: "Clippy has something to say of the style. It changes no mark.";
            @ for remark in &mark.remarks { : html::preformatted(remark); }
        }
        : code::in_full(mark);
    }
}

/// All that the checks said of an answer that does not pass.
fn faults(item: Item, mark: &Mark) -> impl RenderOnce {
    let verdict = &mark.verdict;
    let picture = verdict.picture.as_ref().map(|png| BASE64_STANDARD.encode(png));
    owned_html! {
        @ if verdict.checks.len() > 1 {
            ul(class = "checks") { @ for check in &verdict.checks { : check_item(check); } }
        }
        : html::preformatted(&verdict.detail);
        : code::excerpt(mark);
        @ if let Some(script) = &verdict.script {
            p { : "To see it happen, save this script and give it to "; code: "--script"; : ":"; }
            : html::preformatted(script);
        }
        @ if let Some(data) = picture {
            figure {
                img(alt = PICTURES, src = format!("data:image/png;base64,{data}"));
                figcaption { : PICTURES; : "."; }
            }
        }
        p { : "To try again: "; code: format!("set-by-step class check {}", item.task.id()); }
    }
}

fn check_item(check: &Check) -> impl RenderOnce {
    let (class, sign) = if check.passed { ("passed", '✓') } else { ("failed", '✗') };
    owned_html! { li(class = class): format!("{sign} {}", check.name.replace('_', " ")); }
}

/// What became of each file.
fn files(row: &Row) -> impl RenderOnce {
    let read: Vec<String> = row.marks().filter_map(|(_, mark)| mark.path.clone()).collect();
    let not_read = row.leftovers.not_read.iter().map(|file| format!("not read: {file}"));
    let notes: Vec<String> = row.notes.iter().cloned().chain(not_read).collect();
    let set_aside: Vec<String> = row.leftovers.set_aside.iter().cloned().collect();
    owned_html! {
        @ if !(notes.is_empty() && read.is_empty() && set_aside.is_empty()) { h2: "Your files"; }
        : html::list(&notes);
        @ for (summary, files) in [("Marked", &read), ("Not needed for marking", &set_aside)] {
            @ if !files.is_empty() { : html::folded(summary, html::list(files)); }
        }
    }
}
