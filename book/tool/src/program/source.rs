//! `book/program` as it is on disk, and the nine examples that are written from it.
//!
//! The tests of the steps compile this file too, so it uses only `std`.

#[path = "../../../../src/command/class/course/steps/history.rs"]
mod history;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use history::{Checkpoint, Files};

impl Checkpoint {
    /// The step that this checkpoint leads to, or ends.
    pub fn step(&self) -> &str {
        self.name.trim_end_matches(char::is_alphabetic)
    }

    /// Whether this is a step's example, and not a stop on the way to one.
    pub fn ends_a_step(&self) -> bool {
        self.name == self.step()
    }
}

/// Every checkpoint of the course in the folder `course`, from the blank program on.
pub fn history(course: &Path) -> io::Result<Vec<Checkpoint>> {
    history::history(&rust_files(&course.join("book/program"))?).map_err(io::Error::other)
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

/// Each step's folder, with the files that the step adds or changes. Its `main.rs` names the others
/// by `#[path]`, so that an experiment in one step shows in the later ones.
pub fn examples(history: &[Checkpoint]) -> Vec<(PathBuf, Files)> {
    let ends: Vec<&Checkpoint> = history.iter().filter(|at| at.ends_a_step()).collect();
    let (mut examples, mut last_changed) = (Vec::new(), BTreeMap::new());
    for (before, end) in ends.iter().zip(&ends[1..]) {
        let mut files = end.files.clone();
        for (name, text) in &end.files {
            if name == "main.rs" || before.files.get(name) != Some(text) {
                last_changed.insert(name, end.step());
                continue;
            }
            files.remove(name);
            let declaration = format!("mod {};", name.trim_end_matches(".rs"));
            let path = format!("#[path = \"../iter{}/{name}\"]", last_changed[name]);
            let main = files.entry("main.rs".into()).or_default();
            *main = main.replace(&declaration, &format!("{path}\n{declaration}"));
        }
        examples.push((format!("examples/iter{}", end.step()).into(), files));
    }
    examples
}
