//! The book's program at each of its checkpoints, as a learner has it in `src`.

use std::sync::LazyLock;

use super::embedded;
use super::program::Source;
use crate::files::{File, file};

/// Where the program is kept in a checkout.
pub const FOLDER: &str = "book/program";

static SOURCE: LazyLock<Source> = LazyLock::new(|| {
    let folder = format!("{FOLDER}/");
    let paths = embedded::paths_in(&folder).filter(|path| path.ends_with(".rs"));
    let files = paths.map(|path| (path[folder.len()..].to_owned(), embedded::text(path)));
    Source::new(&files.collect()).expect("the tests read every mark")
});

/// The program at a checkpoint such as `6c`, with paths such as `src/main.rs`.
pub fn at(checkpoint: &str) -> Option<Vec<File>> {
    let files = SOURCE.at(checkpoint)?.files.into_iter();
    Some(files.map(|(name, text)| file(format!("src/{name}"), text)).collect())
}

/// The program at the end of `step`. Step 0 is the blank program.
pub fn program(step: usize) -> Vec<File> {
    at(&step.to_string()).expect("the steps go from 0 to 9")
}
