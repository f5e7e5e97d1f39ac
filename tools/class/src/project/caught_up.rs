//! The record of each time that a student has taken the book's program, for their teacher to see.

/// Where it is in a project. Each line names a checkpoint: `3` is the end of step 3, and `6c` lies
/// within step 6.
pub const PATH: &str = "milestones/caught-up.txt";

/// The checkpoints that `record` names, in the order that they were taken.
pub fn checkpoints(record: &str) -> impl Iterator<Item = &str> {
    record.lines().map(str::trim).filter(|line| step_finished_at(line).is_some())
}

/// The last step that is finished at `checkpoint`: 3 for `3`, and 5 for `6c`.
pub fn step_finished_at(checkpoint: &str) -> Option<usize> {
    let number = checkpoint.trim_end_matches(|c: char| c.is_ascii_lowercase());
    number.parse::<usize>().ok()?.checked_sub(usize::from(number != checkpoint))
}

/// `record`, with `checkpoint` in it.
pub(super) fn with(record: &str, checkpoint: &str) -> String {
    let earlier = checkpoints(record).filter(|&other| other != checkpoint);
    earlier.chain([checkpoint]).map(|line| format!("{line}\n")).collect()
}
