//! The term as a page: who is falling behind, and then each student over time.

use super::joining::{self, Record};
use super::sheet::Outcome;
use super::{Term, is_behind};
use crate::marking::reports::html::{self, escaped};
use crate::marking::scheme::Points;
use set_by_step_game::words::counted;

pub fn of(term: &Term) -> String {
    let (students, weeks) =
        (counted(term.records.len(), "student"), counted(term.weeks.len(), "week"));
    let mut body = format!(
        "<p class=\"total\"><b>{students}</b> over {weeks}, with {} points to earn.</p>\n\
         <p>This page is for you alone: it names everyone.</p>\n<h2>Who is falling behind</h2>\n",
        term.possible()
    );
    let worry = |record: &Record| Some(format!("{}: {}.", record.label(), term.worry(record)?));
    let worries: Vec<String> = term.records.iter().filter_map(worry).collect();
    body += &if worries.is_empty() { "<p>Nobody.</p>\n".to_owned() } else { html::list(&worries) };

    let weeks = term.weeks.iter().map(|week| format!("{} /{}", week.name, week.possible));
    let weeks: Vec<String> = weeks.chain([format!("Term /{}", term.possible())]).collect();
    let headings: Vec<_> =
        ["Student"].into_iter().chain(weeks.iter().map(String::as_str)).collect();
    let rows: Vec<Vec<String>> = term.records.iter().map(|record| row(record, term)).collect();
    body += "<h2>Week by week</h2>\n<div class=\"wide\" tabindex=\"0\">\n";
    body += &html::table("term", &headings, &rows);
    body += "</div>\n<p>A week with no mark adds nothing to the term. A * is a mark that you have \
             adjusted or commented on.</p>\n";
    html::page("The term's marks", &(body + &html::list(&joining::doubts(&term.records))))
}

fn row(record: &Record, term: &Term) -> Vec<String> {
    let mut cells = vec![escaped(&record.label())];
    cells.extend(record.weeks.iter().zip(&term.weeks).map(|(outcome, week)| match *outcome {
        Outcome::Marked { points, is_late, is_adjusted } => {
            let late = if is_late { "<span class=\"late\">late</span> " } else { "" };
            with_a_bar(
                &format!("{late}{points}{}", if is_adjusted { "*" } else { "" }),
                points,
                week.possible,
            )
        }
        Outcome::Unmarked => "not marked".to_owned(),
        Outcome::Absent => "<span class=\"failed\">no work</span>".to_owned(),
    }));
    cells.push(with_a_bar(&format!("<b>{}</b>", record.total()), record.total(), term.possible()));
    cells
}

/// `html`, over a bar that shows what share of the `possible` points these are.
fn with_a_bar(html: &str, points: Points, possible: Points) -> String {
    let class = if is_behind(points, possible) { "failed" } else { "passed" };
    let percent = (100.0 * points.number() / possible.number()).min(100.0);
    format!(
        "{html}<span class=\"share {class}\"><span style=\"width: {percent:.0}%\"></span></span>"
    )
}
