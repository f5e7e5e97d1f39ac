//! A history at work on a small project, with no clock and no compiler.

mod damage;
mod marks;
mod random;
mod unreadable;
mod versions;

use std::fs;
use std::path::PathBuf;

use set_by_step::stage::Error;
use tempfile::TempDir;

use super::thinning::Bounds;
use super::{Event, History, Time, VersionId};
use crate::files::{self, file};
use crate::judging::{Answer, Status};
use crate::project::marker::{MARKER, Marker};
use crate::tasks::{Catalogue, Task};

const ANSWER: &str = "exercises/step4a_digits.rs";
const MAIN: &str = "src/main.rs";

fn task(id: &str) -> Task {
    Catalogue::ours().find(id).unwrap()
}

struct Student {
    folder: TempDir,
    history: History,
}

impl Student {
    /// Their history is thinned to 40 versions.
    fn new() -> Student {
        let folder = tempfile::tempdir().unwrap();
        let marker = Marker { exercises: vec!["step4a_digits".into()], ..Marker::empty() };
        let files = [file(MARKER, marker.text()), file(ANSWER, "todo\n"), file(MAIN, "blank\n")];
        files::write_all(folder.path(), &files).unwrap();
        let bounds = Bounds { bytes: 100_000, versions: 40 };
        Student { history: History { bounds, ..History::of(folder.path()) }, folder }
    }

    fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    fn read(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.path(path)).ok()
    }

    /// As their own editor would.
    fn write(&self, path: &str, text: &str) {
        files::write_all(self.folder.path(), &[file(path, text)]).unwrap();
    }

    fn try_to(&self, event: Event, path: &str, text: Option<&str>, now: Time) -> Result<(), Error> {
        self.history.change(event, now, |change| {
            match text {
                Some(text) => change.write(path, text),
                None => change.remove(path),
            }
            Ok(())
        })
    }

    fn save(&self, path: &str, text: &str, now: Time) -> VersionId {
        self.try_to(Event::Saved, path, Some(text), now).unwrap();
        self.latest()
    }

    fn check(&self, id: &str, status: Status, now: Time) -> VersionId {
        self.history
            .checked(&Answer::read(self.folder.path(), task(id)).unwrap(), status, now)
            .unwrap();
        self.latest()
    }

    fn latest(&self) -> VersionId {
        self.history.latest().unwrap().unwrap()
    }

    fn text_at(&self, id: VersionId, path: &str) -> Option<String> {
        let bytes = self.history.read().unwrap().file(id, path).unwrap();
        bytes.map(|bytes| String::from_utf8(bytes).unwrap())
    }

    /// Saves at each key, a second apart, until the history has been thinned a few times.
    fn type_for_a_while(&self, path: &str, from: Time) {
        for key in 0..150 {
            self.save(path, &format!("{}\n", "a".repeat(key + 1)), from + key as Time);
        }
    }
}
