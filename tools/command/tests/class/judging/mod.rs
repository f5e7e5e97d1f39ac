//! What an answer is told, and that no trick earns a pass.

mod cheating;
mod course;
#[cfg(target_os = "linux")]
mod disk;
mod errors;
mod feedback;
mod includes;
#[cfg(target_os = "linux")]
mod machine;
#[cfg(target_os = "linux")]
mod sandbox;

use std::collections::BTreeMap;

use test_support::Project;

/// An exercise, part of its solution, and what to put in its place.
type Edit<'a> = [&'a str; 3];

/// The status and the detail of each exercise, after `edits` to its solution.
fn after(edits: &[Edit]) -> BTreeMap<String, [String; 2]> {
    let ids: Vec<&str> = edits.iter().map(|[id, ..]| *id).collect();
    let project = Project::made_with(&["--solutions", "--only", &ids.join(",")]);
    edits.iter().for_each(|[id, old, new]| project.edit(id, old, new));
    crate::verdicts(project.class("check").args([ids.join(",")]))
}

#[track_caller]
fn assert_told([status, detail]: &[String; 2], expected: &str, phrases: &[&str]) {
    assert_eq!(status, expected, "{detail}");
    for phrase in phrases {
        assert!(detail.contains(phrase), "{phrase:?} is not in:\n{detail}");
    }
}
