//! Every exercise fails as it is handed out, passes solved, and tells right from nearly right.

use std::process::Command;

use crate::{ids, verdicts};
use test_support::{Project, exercise_notes};

#[test]
#[ignore = "compiles every exercise"]
fn every_exercise_compiles_and_fails_as_handed_out() {
    let verdicts = verdicts(Project::new().class("check").args([ids().join(",")]));
    assert_eq!(verdicts.len(), ids().len());
    for (id, [status, detail]) in verdicts {
        assert!(["unfinished", "wrong answer"].contains(&status.as_str()), "{id}: {detail}");
    }
}

#[test]
#[ignore = "compiles every exercise"]
fn every_exercise_passes_solved() {
    let verdicts = verdicts(Project::solved().class("check").args([ids().join(",")]));
    assert_eq!(verdicts.len(), ids().len());
    for (id, [status, detail]) in verdicts {
        assert_eq!(status, "pass", "{id}: {detail}");
    }
}

#[test]
#[ignore = "compiles every exercise"]
fn no_exercise_is_handed_out_with_a_warning() {
    let project = Project::new();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--package", "exercises", "--examples"]).current_dir(project.path(""));
    cargo.env("CARGO_TARGET_DIR", format!("{}/student", env!("CARGO_TARGET_TMPDIR")));
    let output = cargo.output().unwrap();
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !remarks.contains("warning"), "{remarks}");
}

/// The edits to solutions that the notes with this `label` give, as in "`new` for `old`".
fn edits(label: &str) -> Vec<[String; 3]> {
    let of_one = |id: String| {
        exercise_notes(&id, label).into_iter().map(move |note| {
            let parts = note.strip_prefix('`').and_then(|note| note.strip_suffix('`'));
            let (new, old) = parts.and_then(|parts| parts.split_once("` for `")).expect(&note);
            [id.as_str(), old, new].map(str::to_owned)
        })
    };
    ids().into_iter().flat_map(of_one).collect()
}

#[test]
#[ignore = "compiles every exercise"]
fn a_near_miss_fails_and_another_right_answer_passes() {
    for (label, least, expected) in
        [("NEAR MISS", ids().len(), "wrong answer"), ("ALSO RIGHT", 6, "pass")]
    {
        let edits = edits(label);
        let verdicts = super::after(
            &edits.iter().map(|edit| edit.each_ref().map(String::as_str)).collect::<Vec<_>>(),
        );
        assert!(verdicts.len() >= least, "too few exercises have a note that says {label}");
        for (id, [status, detail]) in verdicts {
            assert_eq!(status, expected, "{id}: {detail}");
        }
    }
}
