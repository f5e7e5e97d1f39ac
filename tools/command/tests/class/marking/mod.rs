//! `class grade` with the real judge, from the download to the uploads.
//!
//! What needs no compiler is tested where it lives, in `src/command/class/marking/tests`.

#[cfg(unix)]
mod autograders;
#[cfg(target_os = "linux")]
mod gradescope;
mod guide;
mod judged;
mod sheet;
mod teacher;
mod term;
#[allow(dead_code, reason = "the command's own tests use the rest")]
mod uploads;

use std::sync::LazyLock;

use test_support::Project;

/// The text of each exercise, as it is handed out and solved.
static TEXTS: LazyLock<Vec<(String, [String; 2])>> = LazyLock::new(|| {
    let projects = [Project::new(), Project::solved()];
    let texts = |id: String| (id.clone(), projects.each_ref().map(|one| one.exercise(&id)));
    crate::ids().into_iter().map(texts).collect()
});

fn untouched(id: &str) -> String {
    TEXTS.iter().find(|(other, _)| other == id).unwrap().1[0].clone()
}

fn solved(id: &str) -> String {
    TEXTS.iter().find(|(other, _)| other == id).unwrap().1[1].clone()
}
