//! The mistakes that a class has made, in words, and who made each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::marking::marks::{Mark, Marks, Row};
use set_by_step_class::judging::{Status, Verdict};
use set_by_step_class::tasks::Task;

/// One mistake in one task.
pub struct Mistake<'a> {
    pub task: Task,
    pub words: String,
    pub makers: Vec<(&'a Row, &'a Mark)>,
}

/// Every mistake, the commonest first.
pub fn commonest(marks: &Marks) -> Vec<Mistake<'_>> {
    let mut made: BTreeMap<(&str, String), Mistake> = BTreeMap::new();
    for row in &marks.rows {
        for (item, mark) in row.marks().filter(|(_, mark)| mark.has_faults()) {
            let (task, words) = (item.task, in_words(&mark.verdict));
            // Two wrong answers to one call are one mistake, whatever they are.
            let kind = words.split(", but is ").next().unwrap_or_default().to_owned();
            let new = Mistake { task, words, makers: Vec::new() };
            made.entry((task.id(), kind)).or_insert(new).makers.push((row, mark));
        }
    }
    let mut made: Vec<Mistake> = made.into_values().collect();
    made.sort_by_key(|mistake| Reverse(mistake.makers.len()));
    made
}

/// What went wrong, with nothing of where: lines differ from student to student.
fn in_words(verdict: &Verdict) -> String {
    if verdict.mistake.is_some() {
        return verdict.summary();
    }
    // The name of the check comes first, if any ran, and what the answer printed comes last.
    let lines = verdict.detail.lines().skip_while(|line| line.starts_with("Checking that "));
    let lines: Vec<&str> = lines.take_while(|line| !line.is_empty()).collect();
    let first = lines.first().copied().unwrap_or(verdict.status.name());
    let after_colon = first.split_once(": ").map_or(first, |(_, message)| message);
    match verdict.status {
        Status::Wrong if !lines.is_empty() => lines[..lines.len().min(2)].join(" "),
        Status::Unfinished => "A todo!() is still there.".to_owned(),
        Status::Timeout => "It never ends.".to_owned(),
        Status::CompileError => format!("It does not compile: {after_colon}"),
        Status::Panic => format!("It panics: {after_colon}"),
        _ => first.to_owned(),
    }
}
