//! The files of a student's project.

use std::path::Path;

use toml::{Table, Value, toml};

use crate::course::manifest::{self, table};
use crate::course::{embedded, steps};
use crate::files::{self, File, file};
use crate::project::TEACHERS;
use crate::project::marker::{Format, MARKER, Marker};
use crate::tasks::{self, Exercise, ExerciseForm, Task};

const README: &str = include_str!("project-readme.md");

/// With this in its `[workspace]`, `cargo new pixels` makes a package that stands alone.
pub const EXCLUDE: &str = "exclude = [\"pixels\"]\n";

pub const LINTS: &str = "\
# Until its gaps are filled, an exercise has names that nothing uses.
[lints.rust]
dead_code = \"allow\"
unused_imports = \"allow\"
unused_mut = \"allow\"
unused_variables = \"allow\"
";

pub struct Contents {
    /// The files that are the student's to change. They are written once.
    pub students: Vec<File>,
    /// The files that `class update` writes again. `class.toml` comes last, so that it never lists
    /// a task that is not there.
    pub ours: Vec<File>,
}

impl Contents {
    /// A project that has `tasks`, besides any others that `marker` lists.
    pub fn new(tasks: &[Task], form: ExerciseForm, marker: Marker) -> Contents {
        let exercises: Vec<&Exercise> = tasks.iter().filter_map(|task| task.exercise()).collect();

        let mut students = steps::program(0);
        students.extend(exercises.iter().map(|one| file(one.file(), one.text(form))));
        students.extend([
            file("Cargo.toml", game_manifest()),
            manifest::lock_file(),
            file("README.md", readme()),
            file("rustfmt.toml", embedded::text("rustfmt.toml")),
            file(".gitignore", "/target\n/differences\n"),
        ]);

        let mut ours = manifest::library_files("library");
        ours.extend(tasks::kit_files());
        for exercise in &exercises {
            ours.extend(exercise.check_files());
            if !exercise.is_ours() {
                ours.extend(files::within(Path::new(TEACHERS), &exercise.without_solution()));
            }
        }
        ours.push(file("exercises/Cargo.toml", exercises_manifest(&exercises)));
        ours.push(file(MARKER, listing(tasks, marker).text()));
        Contents { students, ours }
    }
}

pub fn readme() -> String {
    README.replace("\r\n", "\n")
}

/// The manifest of the learner's game, at the top of the project.
pub fn game_manifest() -> String {
    manifest::package("my-set", "library")
        + &manifest::for_a_workspace()
        + "[workspace]\nmembers = [\"exercises\"]\ndefault-members = [\".\", \"exercises\"]\n"
        + EXCLUDE
}

/// The exercises are a package of their own. So they do not wait for insta to be built, the game
/// keeps its warnings, and adding one leaves the student's manifest alone.
fn exercises_manifest(exercises: &[&Exercise]) -> String {
    let (mut examples, mut tests): (Vec<Table>, Vec<Table>) = Default::default();
    for Exercise { id, .. } in exercises {
        let target = |path: String| table([("name", id.to_string()), ("path", path)]);
        examples.push(target(format!("{id}.rs")));
        let mut test = target(format!("../checks/{id}.rs"));
        // Plain `cargo test` is for the tests of the learner's own game.
        test.insert("test".to_owned(), Value::Boolean(false));
        tests.push(test);
    }
    // Cargo wants something to build even before there is an exercise.
    if examples.is_empty() {
        examples.push(toml! {
            name = "kit"
            path = "../checks/kit.rs"
            crate-type = ["lib"]
        });
    }
    let targets = [("example", examples), ("test", tests)];
    format!(
        "# `set-by-step class update` writes this file again.\n\n{}{LINTS}\n{}",
        manifest::package("exercises", "../library"),
        table(targets.into_iter().filter(|(_, list)| !list.is_empty()))
    )
}

/// `marker` in today's format, with `tasks` added to its lists.
fn listing(tasks: &[Task], mut marker: Marker) -> Marker {
    for task in tasks {
        let list = match task {
            Task::Exercise(_) => &mut marker.exercises,
            Task::Milestone(_) => &mut marker.milestones,
        };
        if !list.iter().any(|id| id == task.id()) {
            list.push(task.id().to_owned());
        }
    }
    Marker { format: Format::WithAGame, ..marker }
}
