//! The book's program at any checkpoint: to compare a file with, or as a copy to try things in.

use std::path::Path;

use set_by_step::stage::{Error, quoted};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::files::{self, File};
use set_by_step_class::history::Event;

use super::LiveProject;
use super::paths::{SCRATCH, SourcePath};

/// The book's version of the file at `path`. It is empty if the checkpoint has no such file.
pub fn books_file(checkpoint: &str, path: &SourcePath) -> Result<String, Error> {
    let package = Path::new(GrowingProgram::of(checkpoint).package());
    let mut files = program_at(checkpoint)?.into_iter();
    let found = files.find(|(other, _)| package.join(other) == path.as_ref());
    Ok(String::from_utf8_lossy(&found.unwrap_or_default().1).into_owned())
}

impl LiveProject {
    /// Sees that `scratch/CHECKPOINT` has a copy, and leaves an earlier one as it is.
    pub fn open_scratch(&self, checkpoint: &str) -> Result<(), Error> {
        program_at(checkpoint)?;
        let root = self.folder.join(SCRATCH).join(checkpoint).join("src/main.rs");
        if root.exists() { Ok(()) } else { self.renew_scratch(checkpoint) }
    }

    /// Makes that copy afresh. Whatever had been changed in it stays in the history.
    pub fn renew_scratch(&self, checkpoint: &str) -> Result<(), Error> {
        let (program, inside) = (program_at(checkpoint)?, Path::new(SCRATCH).join(checkpoint));
        let copy = files::within(&inside, &program);
        self.change(Event::Reset(format!("{SCRATCH}/{checkpoint}")), |change| {
            self.has_room_for(&copy)?;
            change.replace_folder(&inside, &program)
        })
    }
}

fn program_at(checkpoint: &str) -> Result<Vec<File>, Error> {
    let unknown = || Error::usage(format!("the book has no checkpoint {}.", quoted(checkpoint)));
    GrowingProgram::of(checkpoint).at(checkpoint).ok_or_else(unknown)
}
