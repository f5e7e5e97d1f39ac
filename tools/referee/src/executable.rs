//! How a milestone's referee runs the learner's program.

use crate::stop::Stop;

/// A compiled program that can be run again and again, from any thread.
pub trait Executable: Sync {
    /// Runs it in an empty folder, with `input` on its standard input and no display.
    /// `output_file` names a file in that folder to bring back.
    fn run(&self, arguments: &[&str], input: &str, output_file: Option<&str>) -> Result<Run, Stop>;
}

/// A run that came to its own end, with or without success.
pub struct Run {
    /// What it wrote to its standard error.
    pub stderr: String,
    /// Its exit status.
    pub code: i32,
    /// What the output file holds, if the program wrote one.
    pub file: Option<Vec<u8>>,
}
