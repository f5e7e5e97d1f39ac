//! A student's project, made by the real command in a folder that is thrown away.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::Run;

/// The notes with this `label` in the source of one of our exercises.
pub fn exercise_notes(id: &str, label: &str) -> Vec<String> {
    let source = fs::read_to_string(super::project_path(&format!("book/exercises/{id}.rs")));
    let start = format!("// {label}: ");
    source.unwrap().lines().filter_map(|line| Some(line.strip_prefix(&start)?.to_owned())).collect()
}

/// The folder goes when this is dropped.
pub struct Project(TempDir);

impl Project {
    /// As it is handed out.
    #[expect(clippy::new_without_default, reason = "it runs the command, as no default should")]
    pub fn new() -> Project {
        Project::made_with(&[])
    }

    /// With every exercise solved.
    pub fn solved() -> Project {
        Project::made_with(&["--solutions"])
    }

    /// As `class new` writes it with these flags.
    pub fn made_with(flags: &[&str]) -> Project {
        let project = Project::empty();
        project.class_new().args(flags).stdout();
        project
    }

    /// A folder with nothing in it yet.
    pub fn empty() -> Project {
        Project(tempfile::tempdir().unwrap())
    }

    /// A run of `class new` that writes here.
    pub fn class_new(&self) -> Run {
        Run::new("set-by-step").args(["class", "new"]).args([self.0.path()])
    }

    /// The whole path of a file in it.
    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    /// A run of `set-by-step class` on this project.
    pub fn class(&self, arguments: &str) -> Run {
        let run = Run::new("set-by-step").args(["class"]).args(arguments.split(' '));
        run.args(["--dir"]).args([self.0.path()])
    }

    /// The text of a file that has to be there.
    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap_or_else(|cause| panic!("{inside}: {cause}"))
    }

    /// Writes a file, and any folder that it needs.
    pub fn write(&self, inside: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(inside).parent().unwrap()).unwrap();
        fs::write(self.path(inside), contents).unwrap();
    }

    /// Every file under the folder `inside`, by its path from there.
    pub fn files(&self, inside: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let (top, mut files) = (self.path(inside), BTreeMap::new());
        let mut unseen = vec![top.clone()];
        while let Some(path) = unseen.pop() {
            if let Ok(entries) = fs::read_dir(&path) {
                unseen.extend(entries.flatten().map(|entry| entry.path()));
            } else if let Ok(bytes) = fs::read(&path) {
                files.insert(path.strip_prefix(&top).unwrap().to_owned(), bytes);
            }
        }
        files
    }

    /// The text of an exercise.
    pub fn exercise(&self, id: &str) -> String {
        self.read(&format!("exercises/{id}.rs"))
    }

    /// Replaces the first `old` in an exercise.
    #[track_caller]
    pub fn edit(&self, id: &str, old: &str, new: &str) {
        self.edit_file(&format!("exercises/{id}.rs"), old, new);
    }

    /// Replaces the first `old` in any file.
    #[track_caller]
    pub fn edit_file(&self, inside: &str, old: &str, new: &str) {
        let text = self.read(inside);
        assert!(text.contains(old), "{inside} has no {old}");
        self.write(inside, text.replacen(old, new, 1));
    }
}
