//! A teacher's folder, in which the real command is run, and the marks that it writes there.

use std::fs;
use std::path::PathBuf;
use std::process::Output;

use tempfile::TempDir;

use super::sheet::Sheet;
use super::uploads::{self, Upload};
use test_support::Run;

pub struct Teacher(TempDir);

impl Teacher {
    pub fn with(files: &[Upload]) -> Teacher {
        let folder = tempfile::tempdir().unwrap();
        uploads::write(folder.path(), files);
        Teacher(folder)
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    #[track_caller]
    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap()
    }

    /// Runs `set-by-step` in the folder.
    pub fn run(&self, arguments: &[&str]) -> Output {
        let mut command = Run::new("set-by-step").args(arguments).command();
        command.current_dir(self.0.path()).output().unwrap()
    }

    /// Runs `set-by-step class`, which has to succeed. No argument has a space in it.
    #[track_caller]
    pub fn class(&self, arguments: &str) -> String {
        let output =
            self.run(&["class"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Every file under a folder, by its path from there.
    pub fn files(&self, folder: &str) -> Vec<Upload> {
        let files = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().unwrap();
            match entry.path().is_dir() {
                true => {
                    uploads::under(&format!("{name}/"), self.files(&format!("{folder}/{name}")))
                }
                false => vec![uploads::file(name, fs::read(entry.path()).unwrap())],
            }
        };
        fs::read_dir(self.path(folder)).unwrap().flatten().flat_map(files).collect()
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub fn edit(&self, inside: &str, old: &str, new: &str) {
        assert!(self.read(inside).contains(old), "{inside} has no {old}");
        fs::write(self.path(inside), self.read(inside).replacen(old, new, 1)).unwrap();
    }

    /// Grades, and gives the marks.
    #[track_caller]
    pub fn marks(&self, arguments: &str) -> Sheet {
        self.class(&format!("grade {arguments} --csv marks.csv"));
        Sheet::read(&self.read("marks.csv"))
    }
}
