//! `class grade` and `class term`, from the download to the uploads.
//!
//! Most tests mark `in_process`, with an examiner that compiles nothing. Those that need the real
//! judge run the command, as a `teacher` does.

mod adjusting;
mod any_class;
mod arrivals;
#[cfg(unix)]
mod autograders;
mod edits;
mod gradebooks;
#[cfg(target_os = "linux")]
mod gradescope;
mod guide;
mod histories;
mod in_process;
mod judged;
mod layouts;
mod limits;
mod pages;
mod refusals;
mod returning;
mod right_work;
mod room;
mod scheme;
mod sheet;
mod teacher;
mod term;
mod uploads;
mod whole_term;

use set_by_step_class::course::steps;
use set_by_step_class::tasks::{Catalogue, ExerciseForm};
use uploads::{Upload, file};

fn untouched(id: &str) -> String {
    text(id, ExerciseForm::Unsolved)
}

fn solved(id: &str) -> String {
    text(id, ExerciseForm::Solved)
}

fn text(id: &str, version: ExerciseForm) -> String {
    Catalogue::ours().find(id).and_then(|task| task.exercise()).unwrap().text(version)
}

/// The files in `src` of the book's program at a step.
fn program(step: usize) -> Vec<Upload> {
    let name = |path: std::path::PathBuf| path.file_name().unwrap().display().to_string();
    steps::program(step).into_iter().map(|(path, bytes)| file(name(path), bytes)).collect()
}

/// An answer to `step4a` in this `folder`, which earns this percentage of its points.
fn earning(folder: &str, percent: usize) -> Upload {
    file(format!("{folder}step4a_digits.rs"), format!("fn main() {{}}\n// EARNS {percent}\n"))
}

/// The flags that make the points of [`earning`] its percentage.
const PERCENT: &str = "--only step4a --partial --points step4a=100";

#[track_caller]
fn assert_has(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no {phrase:?} in:\n{text}"));
}
