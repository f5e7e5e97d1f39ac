//! `book/program` as it is in a checkout, and the examples that are written from it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::checkpoints::{self, Checkpoint, Files};

/// Every checkpoint of the course in the folder `course`, from the blank program on.
pub fn history(course: &Path) -> io::Result<Vec<Checkpoint>> {
    checkpoints::history(&rust_files(&course.join("book/program"))?).map_err(io::Error::other)
}

/// The Rust files in `folder`, with `\n` line ends however they were checked out.
pub fn rust_files(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".rs") && !name.starts_with('.') {
            let text = fs::read_to_string(folder.join(&name))?;
            files.insert(name, text.replace("\r\n", "\n"));
        }
    }
    Ok(files)
}

/// Each step's folder, with every file of its program.
pub fn examples(history: &[Checkpoint]) -> Vec<(PathBuf, Files)> {
    let ends = history.iter().skip(1).filter(|checkpoint| checkpoint.ends_a_step());
    ends.map(|end| (format!("examples/iter{}", end.step()).into(), end.files.clone())).collect()
}
