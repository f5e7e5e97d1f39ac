//! `class check`: tells a student how their work stands.

mod cache;
pub mod checker;
pub mod outcome;
pub mod own_tests;
pub mod report;

use std::process;

use set_by_step::stage::{Error, io};

pub use checker::{Checker, script_of};
pub use outcome::Outcome;

use super::course::GrowingProgram;
use super::judging::TimeLimit;
use super::project::Project;
use super::tasks::Task;

/// Whom a report is for: a person, or a script.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Lines to read.
    Text,
    /// One line of JSON.
    Json,
}

/// Checks the tasks that `id` names, or else every exercise. The exit status is 1 unless all pass.
pub fn check(
    project: &Project,
    id: Option<&str>,
    style: Style,
    time_limit: TimeLimit,
) -> Result<(), Error> {
    let tasks = chosen(project, id)?;
    let mut checker = Checker::new(project, time_limit)?;
    if id.is_some() {
        // Asking by name gives a second try, in case a busy computer was the reason for a timeout.
        checker.forget(&tasks);
    }
    let mut outcomes = checker.check(&tasks)?;
    if let [outcome] = &mut outcomes[..]
        && id.is_none_or(|id| GrowingProgram::with_id(id).is_some())
        && let Some(further) = checker.look_ahead(outcome)?
    {
        *outcome = further;
    }
    let report = report::Report::new(project, id, &outcomes);
    io::print(&if style == Style::Json { report.json() } else { report.text() })?;
    let has_passed = |outcome: &&Outcome| outcome.is_pass() && outcome.task().milestone().is_some();
    if let Some(outcome) = outcomes.iter().find(has_passed).filter(|_| style == Style::Text)
        && let (Some(milestone), Ok(code)) = (outcome.task().milestone(), &outcome.answer.files)
    {
        // This comes last, so that the verdict does not wait for it.
        let summary = own_tests::summary(&project.folder, milestone.program(), code, time_limit)?;
        io::print(&(summary + "\n"))?;
    }
    if !report.all_pass() {
        // The report has said what failed, so there is no error to add to it.
        process::exit(1);
    }
    Ok(())
}

/// The tasks that `id` names. With none, they are the exercises or, failing those, a milestone.
pub fn chosen(project: &Project, id: Option<&str>) -> Result<Vec<Task>, Error> {
    match id {
        Some(id) => project.matching(id),
        None if project.exercises().next().is_some() => Ok(project.exercises().collect()),
        None => {
            let current = project.current_milestone(project.current_program());
            Ok(current.map(Task::Milestone).into_iter().collect())
        }
    }
}
