//! The term as a page: who is falling behind, and then each student over time.

use horrorshow::{RenderOnce, html, owned_html};

use super::overview::Term;
use super::percent;
use super::records::Record;
use super::sheet::Outcome;
use crate::marking::reports::html;
use crate::marking::scheme::{Points, is_behind};
use set_by_step_game::words::counted;

pub fn of(term: &Term) -> String {
    let worry = |record: &Record| Some(format!("{}: {}.", record.label(), term.worry(record)?));
    let worries: Vec<String> = term.records.iter().filter_map(worry).collect();
    let possible: Points = term.sheets.iter().map(|sheet| sheet.possible).sum();
    let last =
        if term.weights.is_some() { "Grade".to_owned() } else { format!("Term /{possible}") };
    let weeks = term.sheets.iter().map(|sheet| format!("{} /{}", sheet.name, sheet.possible));
    let weeks: Vec<String> = weeks.chain([last]).collect();
    let headings: Vec<&str> =
        ["Student"].into_iter().chain(weeks.iter().map(String::as_str)).collect();
    let rows = term.records.iter().map(|record| cells(record, term));
    let span = counted(term.sheets.len(), "sheet");
    let body = html! {
        p(class = "total") {
            b: counted(term.records.len(), "student");
            : format!(" in {span}, with {possible} points to earn.");
        }
        p: "This page is for you alone: it names everyone.";
        h2: "Who is falling behind";
        @ if worries.is_empty() { p: "Nobody."; }
        : html::list(&worries);
        h2: "Week by week";
        div(class = "wide", tabindex = 0): html::table("term", &headings, rows);
        p: "A week with no mark adds nothing to the term. A * is a mark that you have adjusted or \
            commented on.";
        : html::list(&term.notes());
    };
    html::page("The term's marks", body)
}

fn cells(record: &Record, term: &Term) -> impl RenderOnce {
    owned_html! {
        td: record.label();
        @ for (outcome, week) in record.outcomes.iter().zip(&term.sheets) {
            td: week_cell(outcome, week.possible);
        }
        @ if let Ok(share) = term.share(record) {
            td { b: format!("{}%", percent(share)); : bar(Points::near(share), Points::near(1.0)); }
        } else if term.weights.is_some() || term.is_excused(record) {
            td: "none";
        } else {
            td { b: record.total().to_string(); : bar(record.total(), term.possible(record)); }
        }
    }
}

fn week_cell(outcome: &Outcome, possible: Points) -> impl RenderOnce {
    owned_html! {
        @ match *outcome {
            Outcome::Marked { points, is_late, is_adjusted } => {
                @ if is_late { span(class = "late"): "late"; : " "; }
                : points.to_string();
                @ if is_adjusted { : "*"; }
                : bar(points, possible);
            }
            Outcome::Unmarked => { : "not marked"; }
            Outcome::Absent => { span(class = "failed"): "no work"; }
            Outcome::Excused => { : "excused"; }
            Outcome::Unlisted => { : "no row"; }
        }
    }
}

/// Shows what share of the `possible` points these are.
fn bar(points: Points, possible: Points) -> impl RenderOnce {
    let class = if is_behind(points, possible) { "share failed" } else { "share passed" };
    let percent = (100.0 * points.number() / possible.number()).min(100.0);
    owned_html! { span(class = class) { span(style = format!("width: {percent:.0}%")); } }
}
