//! The nine steps, as a learner has them in `src`.

use super::GrowingProgram;
use crate::files::File;

/// The program at a checkpoint such as `6c`, with paths such as `src/main.rs`.
pub fn at(checkpoint: &str) -> Option<Vec<File>> {
    GrowingProgram::Game.at(checkpoint)
}

/// The program at the end of `step`. Step 0 is the blank program.
pub fn program(step: usize) -> Vec<File> {
    GrowingProgram::Game.at_step(step)
}
