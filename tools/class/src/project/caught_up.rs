//! The record of each time that a student has taken the book's program, for their teacher to see.

use crate::course::GrowingProgram;
use crate::tasks::Milestone;

/// Where it is in a project. A line names a checkpoint: `3` is the end of step 3, and `6c` lies
/// within step 6. Or it names a milestone that was passed before any catch-up gave it away.
pub const PATH: &str = "milestones/caught-up.txt";

/// The checkpoints that `record` names, in the order that they were taken.
fn checkpoints(record: &str) -> impl Iterator<Item = &str> {
    record.lines().map(str::trim).filter(|line| step_finished_at(line).is_some())
}

/// The last step that is finished at `checkpoint`: 3 for `3` and `pixel3`, and 5 for `6c`.
pub(crate) fn step_finished_at(checkpoint: &str) -> Option<usize> {
    let checkpoint = checkpoint.strip_prefix(GrowingProgram::of(checkpoint).prefix())?;
    let number = checkpoint.trim_end_matches(|c: char| c.is_ascii_lowercase());
    number.parse::<usize>().ok()?.checked_sub(usize::from(number != checkpoint))
}

/// The first checkpoint in `record` that has some or all of what `milestone` asks for, unless the
/// student had passed it by then.
pub fn giving_away(record: &str, milestone: Milestone) -> Option<&str> {
    let reaches_it = |name: &&str| {
        let is_within_a_step = name.ends_with(char::is_alphabetic);
        step_finished_at(name)
            .filter(|_| GrowingProgram::of(name) == milestone.program())
            .is_some_and(|done| done + usize::from(is_within_a_step) >= milestone.step())
    };
    let own_pass = passed_first(milestone);
    checkpoints(record).find(reaches_it).filter(|_| record.lines().all(|line| line != own_pass))
}

/// `record`, with a `checkpoint` that is taken when these milestones have been `passed`.
pub(super) fn with(record: &str, checkpoint: &str, passed: &[Milestone]) -> String {
    let mut text = String::new();
    for line in checkpoints(record).filter(|&other| other != checkpoint).chain([checkpoint]) {
        text += &format!("{line}\n");
    }
    for &milestone in passed.iter().filter(|&&one| giving_away(record, one).is_none()) {
        text += &format!("{}\n", passed_first(milestone));
    }
    text
}

fn passed_first(milestone: Milestone) -> String {
    format!("{} was passed first", milestone.id())
}
