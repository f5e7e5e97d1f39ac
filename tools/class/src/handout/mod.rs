//! `class new` and `class update`: write a student's project, and add to it.

mod choice;
mod contents;
mod format1;
mod merge;
mod update;
mod workspace;

use std::path::Path;

use set_by_step::stage::Error;

pub use choice::Choice;
pub use update::update;

use super::course::GrowingProgram;
use super::files;
use super::project::marker::Marker;
use super::tasks::{Catalogue, ExerciseForm, Milestone, Task};
use contents::Contents;

/// Writes a project into `folder`, and says what to do first.
pub fn new(folder: &Path, choice: &Choice, form: ExerciseForm) -> Result<String, Error> {
    let (_, tasks) = choice.among(Catalogue::ours())?;
    let Contents { students, ours } = Contents::new(&tasks, form, Marker::empty());
    files::create(folder, &[students, ours].concat())?;

    let first = tasks.iter().find_map(|task| task.milestone());
    let first_steps = match first.map(Milestone::program) {
        Some(GrowingProgram::Game) => {
            "    cargo run                          to see your game\n    \
                 set-by-step class check --watch    to have your work checked as you save\n"
        }
        Some(GrowingProgram::Pixels) => "    set-by-step class check pixel\n",
        None => "    set-by-step class check\n",
    };
    let (count, name) = (counted(&tasks), folder.display());
    let mut text = format!("Wrote {count} to {name}. In that folder, run:\n\n{first_steps}");
    if let Some(first) = first.filter(|first| first.step() > 1) {
        let (program, start) = (first.program(), first.start());
        let (step, own) = (program.step_in_words(first.step()), program.either("src", "pixels"));
        text += &format!(
            "\nThe game starts blank, and its first milestone is {step}. Copy your own `{own}` in, or\n\
             take the book's with `set-by-step class catch-up {start}`.\n"
        );
    }
    Ok(text)
}

/// How many tasks there are of each kind, as in "3 exercises and 1 milestone".
fn counted(tasks: &[Task]) -> String {
    let milestones = tasks.iter().filter_map(|task| task.milestone()).count();
    let kinds = [(tasks.len() - milestones, "exercise"), (milestones, "milestone")];
    let phrase = |(count, kind): (usize, &str)| match count {
        0 => None,
        1 => Some(format!("1 {kind}")),
        _ => Some(format!("{count} {kind}s")),
    };
    kinds.into_iter().filter_map(phrase).collect::<Vec<_>>().join(" and ")
}
