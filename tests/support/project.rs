//! A student's project, made by the real command in a folder that is thrown away.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::Run;

pub struct Project(TempDir);

impl Project {
    /// As it is handed out.
    pub fn new() -> Project {
        Project::made_with(&[])
    }

    pub fn solved() -> Project {
        Project::made_with(&["--solutions"])
    }

    fn made_with(flags: &[&str]) -> Project {
        let folder = tempfile::tempdir().unwrap();
        Run::new("set-by-step").args(["class", "new"]).args([folder.path()]).args(flags).stdout();
        Project(folder)
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    /// A run of `set-by-step class` on this project.
    pub fn class(&self, arguments: &str) -> Run {
        let run = Run::new("set-by-step").args(["class"]).args(arguments.split(' '));
        run.args(["--dir"]).args([self.0.path()])
    }

    pub fn exercise(&self, id: &str) -> String {
        fs::read_to_string(self.path(&format!("exercises/{id}.rs"))).unwrap()
    }

    /// Replaces the first `old` in an exercise.
    #[track_caller]
    pub fn edit(&self, id: &str, old: &str, new: &str) {
        let text = self.exercise(id);
        assert!(text.contains(old), "{id} has no {old}");
        fs::write(self.path(&format!("exercises/{id}.rs")), text.replacen(old, new, 1)).unwrap();
    }
}
