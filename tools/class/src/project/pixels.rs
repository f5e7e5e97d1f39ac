//! Part two in a project: the package `pixels`, which is made when it is first asked for.

use set_by_step::stage::{Error, io};

use super::marker::MARKER;
use super::{Project, beginnings};
use crate::course::GrowingProgram::{self, Game, Pixels};
use crate::files::{self, Change, parse_toml};
use crate::tasks::{Milestone, Task};

const IGNORED: &str = "pixels/.gitignore";
const PATH: &str = "pixels/Cargo.toml";
const MANIFEST: &str = r#"[package]
name = "pixels"
version = "0.1.0"
edition = "2024"

[dependencies]
minifb = "0.29"
rand = "0.10"

# This package stands alone, whatever folder it lies in.
[workspace]

[profile.dev]
opt-level = 1
"#;

impl Project {
    /// The project, with part two in it if `list` names one of its milestones or checkpoints.
    pub fn ready_for(self, list: &str) -> Result<Project, Error> {
        let is_of_part_two = |start: String| {
            let program = Milestone::named(&start).map(Milestone::program);
            program.or(GrowingProgram::with_id(&start)) == Some(Pixels)
                || Pixels.at(&start).is_some()
        };
        if !beginnings(list).any(is_of_part_two) {
            return Ok(self);
        }
        let is_new = files::change(&self.folder, |change| {
            // Another command may have added tasks since the project was opened.
            let mut project = Project::read(self.folder.clone())?;
            if project.milestones(Pixels).next().is_none() {
                let ids = Pixels.milestones().map(|milestone| milestone.id().to_owned());
                project.marker.milestones.extend(ids);
                change.write(MARKER, project.marker.text());
            }
            let is_new = !self.has_pixels();
            if is_new {
                change.write_all(&files::within(Pixels.package().as_ref(), &Pixels.at_step(0)));
                self.see_to_the_manifest(change);
            }
            // `cargo new` writes none where the project is a repository already.
            if !self.folder.join(IGNORED).exists() {
                change.write(IGNORED, "/target\n");
            }
            Ok(is_new)
        })?;
        if is_new {
            let folder = self.folder.join("pixels");
            io::remark(&format!("Made {}, the package for part two.", folder.display()));
        }
        Project::read(self.folder)
    }

    pub(super) fn has_pixels(&self) -> bool {
        self.folder.join("pixels").symlink_metadata().is_ok()
    }

    /// Whether part two is kept out of lists for now. In a project of the whole course it is,
    /// until the learner has begun it or finished part one.
    pub(super) fn puts_off_part_two(&self) -> bool {
        Milestone::all().all(|milestone| self.lists(milestone.id()))
            && !self.has_pixels()
            && self.next_milestone(Game).is_some()
    }

    /// Gives the package a manifest if it has none. Says what to do if its own lacks a crate.
    pub(super) fn see_to_the_manifest(&self, change: &mut Change) -> &'static str {
        let Ok(theirs) = io::read_file(&self.folder.join(PATH)) else {
            if self.folder.join(PATH).symlink_metadata().is_err() {
                change.write(PATH, MANIFEST);
            }
            return "";
        };
        let theirs = parse_toml(PATH, &theirs.text()).unwrap_or_default();
        let has = |name: &str| theirs.get("dependencies").and_then(|all| all.get(name)).is_some();
        if has("minifb") && has("rand") { "" } else { "Run `cargo add minifb rand` in there.\n" }
    }
}

/// Whether `task` belongs to a chapter of part two.
pub(super) fn is_of_part_two(task: Task) -> bool {
    task.chapter().is_some_and(|milestone| milestone.program() == Pixels)
}
