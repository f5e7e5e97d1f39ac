//! How one task stands, and how to tell the student so.

use console::style;

use crate::judging::{Answer, Check, NOT_STARTED, Verdict};
use crate::project::Project;
use crate::tasks::Task;
use set_by_step_referee::wrapping::indented;

/// The standings that are neither a pass nor a failure.
const UNTRIED: [&str; 3] = [NOT_STARTED, "not checked", "skipped"];
/// What the signs of a [`cell`] mean.
pub const SIGNS: &str = "(+ passes, ! fails)";

/// How one task stands.
pub struct Outcome {
    /// What was judged.
    pub answer: Answer,
    /// What the judge made of it.
    pub verdict: Verdict,
}

impl Outcome {
    /// The task that was answered.
    pub fn task(&self) -> Task {
        self.answer.task
    }

    /// Whether the task is done.
    pub fn is_pass(&self) -> bool {
        self.verdict.is_pass()
    }

    /// Its line in a list.
    pub fn row(&self) -> String {
        row(self.answer.standing(&self.verdict), self.task())
    }

    /// What the judge has to say of an answer that passes, if anything.
    pub fn remark(&self) -> String {
        if self.is_pass() { indented(&self.verdict.detail) } else { String::new() }
    }

    /// A line for each part of a milestone, and then a blank one.
    fn parts(&self) -> String {
        let line = |part: &Check| {
            let word = if part.passed { style("pass   ").green() } else { style("not yet").red() };
            format!("    {word}  {}\n", part.name)
        };
        let lines: String = self.verdict.checks.iter().map(line).collect();
        if lines.is_empty() { lines } else { lines + "\n" }
    }

    /// Where to find the task, and what is wrong with the answer.
    pub fn advice(&self, project: &Project) -> String {
        let detail = indented(&self.verdict.detail);
        let milestone = match self.task() {
            Task::Milestone(milestone) => milestone,
            Task::Exercise(exercise) => {
                let file = project.folder.join(exercise.file());
                return format!("The task is at the top of {}.\n\n{detail}", file.display());
            }
        };
        let step = milestone.program().step_in_words(milestone.step());
        let src = project.folder.join(milestone.program().src());
        let mut text = format!(
            "The task is the assignment of {step} in the book. Your program is in {}.\n\n{}{detail}",
            src.display(),
            self.parts()
        );
        if let Some(id) = project.version_that_passed(milestone) {
            text += &format!(
                "\nYou passed this before, and that still counts: it is version {id} in your history.\n"
            );
        }
        text
    }
}

/// A task's line in a list, with a word for how it stands.
pub fn row(standing: &str, task: Task) -> String {
    let word = coloured(standing, format!("{standing:<15}"));
    format!("{word} {:<24} {}\n", task.id(), task.title())
}

/// The same in less room, with a sign for the word.
pub fn cell(standing: &str, task: Task) -> String {
    let sign = match standing {
        "pass" => '+',
        _ if UNTRIED.contains(&standing) => '.',
        _ => '!',
    };
    coloured(standing, format!("{sign} {}", task.id()))
}

fn coloured(standing: &str, text: String) -> String {
    match standing {
        "pass" => style(text).green(),
        _ if UNTRIED.contains(&standing) => style(text).dim(),
        _ => style(text).red(),
    }
    .to_string()
}

/// A task's title, and how long it should take.
pub fn heading(task: Task) -> String {
    match task.exercise() {
        Some(exercise) => format!("{} (about {} minutes)", task.title(), exercise.minutes()),
        None => task.title().to_owned(),
    }
}
