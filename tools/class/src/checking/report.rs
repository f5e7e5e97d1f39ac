//! What `class check` prints.

use std::time::SystemTime;

use console::style;
use serde_json::{Value, json};

use super::outcome::{self, Outcome};
use crate::course::GrowingProgram;
use crate::judging::Check;
use crate::project::{self, Project};
use crate::tasks::Milestone;

/// The outcomes of one check, ready to be printed.
pub struct Report<'a> {
    project: &'a Project,
    outcomes: &'a [Outcome],
    /// The IDs that were asked for, and that nobody here can check.
    unknown: Vec<&'a str>,
    /// Whether no ID was given.
    is_of_everything: bool,
}

impl<'a> Report<'a> {
    /// A report on the tasks that `id` names, or on them all.
    pub fn new(project: &'a Project, id: Option<&str>, outcomes: &'a [Outcome]) -> Report<'a> {
        let is_asked_for = |unknown: &&str| {
            id.is_none_or(|id| project::beginnings(id).any(|start| unknown.starts_with(&start)))
        };
        let unknown = project.unknown().filter(is_asked_for).collect();
        Report { project, outcomes, unknown, is_of_everything: id.is_none() }
    }

    /// Whether every task that was asked for could be checked, and passed.
    pub fn all_pass(&self) -> bool {
        self.unknown.is_empty() && self.outcomes.iter().all(Outcome::is_pass)
    }

    /// One line: a list with an object for each task.
    pub fn json(&self) -> String {
        let check = |check: &Check| json!({"name": check.name, "passed": check.passed});
        let object = |[id, file, status, detail]: [&str; 4], checks: &[Check]| {
            let checks: Value = checks.iter().map(check).collect();
            json!({"id": id, "file": file, "status": status, "detail": detail, "checks": checks})
        };
        let checked = self.outcomes.iter().map(|Outcome { answer, verdict }| {
            let (task, status) = (answer.task, verdict.status.name());
            object([task.id(), &task.file(), status, &verdict.detail], &verdict.checks)
        });
        let unknown = self.unknown.iter().map(|id| {
            object([id, &format!("exercises/{id}.rs"), "unknown", &project::why_unknown(id)], &[])
        });
        format!("{}\n", checked.chain(unknown).collect::<Value>())
    }

    /// A line for each task, the score, and then the one to work on, where the eye ends up.
    pub fn text(&self) -> String {
        let mut text: String = self.outcomes.iter().map(|one| one.row() + &one.remark()).collect();
        let passed = self.outcomes.iter().filter(|outcome| outcome.is_pass()).count();
        let total = self.outcomes.len() + self.unknown.len();
        text += &format!("\n{} {passed} of {total} passed\n", bar(passed, total));
        text.extend(self.unknown.iter().map(|id| project::why_unknown(id) + "\n"));

        let game = self.way_to_the_game().unwrap_or_default();
        let Some(next) = most_recent_failure(self.project, self.outcomes) else {
            return text + self.way_on() + &game;
        };
        let heading = style(format!("Next: {}", outcome::heading(next.task()))).bold();
        let (advice, id) = (next.advice(self.project), next.task().id());
        text + &format!("\n{heading}\n{advice}\nFor a hint: set-by-step class hint {id}\n{game}")
    }

    /// What is left to do, when all that was checked has passed.
    fn way_on(&self) -> &'static str {
        let exercises = self.outcomes.iter().filter(|one| one.task().exercise().is_some()).count();
        let program = self.program();
        let is_its_last = |one: &Outcome| one.task().milestone() == program.milestones().last();
        let goes_on = self.project.next_milestone(program).is_some();
        if !self.unknown.is_empty() || (exercises == 0 && goes_on) {
            ""
        } else if exercises == 0 && self.outcomes.iter().any(is_its_last) {
            program.either(
                "Your Set is finished. `set-by-step share --html set.html` makes a page of it.\n",
                "Your Set is finished, and needs nothing of ours. `pixels` builds wherever it is copied.\n",
            )
        } else if exercises < self.project.exercises().count() {
            "`set-by-step class check` says what to do next.\n"
        } else {
            "That is all of them.\n"
        }
    }

    /// The program that was checked, or else the one that the learner is at work on.
    fn program(&self) -> GrowingProgram {
        let checked = self.outcomes.iter().rev().find_map(|one| one.task().milestone());
        checked.map_or_else(|| self.project.current_program(), Milestone::program)
    }

    /// A line that leads to that program's next milestone, if this is the moment for one.
    fn way_to_the_game(&self) -> Option<String> {
        let next = self.project.next_milestone(self.program())?;
        let has_the_game = self.outcomes.iter().any(|one| one.task().milestone().is_some());
        let is_the_moment = if has_the_game { self.all_pass() } else { self.is_of_everything };
        let (step, id) = (next.program().step_in_words(next.step()), next.program().id());
        is_the_moment.then(|| {
            format!("Your game's next milestone is {step}: set-by-step class check {id}\n")
        })
    }
}

/// A bar with a mark for each task.
pub fn bar(done: usize, total: usize) -> String {
    format!("[{:-<total$}]", "#".repeat(done))
}

/// Of the failing tasks, the one that was edited last, or else the first.
pub fn most_recent_failure<'a>(project: &Project, outcomes: &'a [Outcome]) -> Option<&'a Outcome> {
    let edited = |outcome: &&Outcome| -> Option<SystemTime> {
        let path = project.folder.join(outcome.task().file());
        path.metadata().ok().filter(|_| !outcome.answer.is_untouched())?.modified().ok()
    };
    outcomes.iter().filter(|outcome| !outcome.is_pass()).rev().max_by_key(edited)
}
