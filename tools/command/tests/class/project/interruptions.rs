//! A command that is killed loses nothing, and can be run again. The command's own tests make each
//! single write fail; these kill the real process.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::solved_in_format_1;
use test_support::{Project, Run};

/// Starts `run`, and kills it as soon as `sign` appears in the project, unless it has ended by then.
fn kill_at(project: &Project, run: &Run, sign: &str) {
    let mut child = run.command().spawn().unwrap();
    while !project.path(sign).exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().and_then(|()| child.wait()).unwrap();
}

fn without_history(project: &Project) -> BTreeMap<PathBuf, Vec<u8>> {
    project.files("").into_iter().filter(|(path, _)| !path.starts_with("history")).collect()
}

#[test]
fn new_finishes_what_a_killed_run_began() {
    let expected = Project::new().files("");
    for sign in [".unfinished", ".unfinished/undo", "Cargo.toml", "class.toml"] {
        let project = Project::empty();
        kill_at(&project, &project.class_new(), sign);
        project.class_new().output();
        assert!(project.files("") == expected, "killed at {sign}");
    }
}

#[test]
fn new_keeps_what_was_written_after_an_interruption() {
    let project = Project::empty();
    project.write(".unfinished/README.md", "# My S");
    project.write("src/main.rs", "// Mine.");
    project.class_new().stdout();
    assert_eq!(project.read("src/main.rs"), "// Mine.");
    assert_eq!(project.read("README.md"), Project::new().read("README.md"));
}

#[test]
fn update_finishes_what_a_killed_run_began() {
    let whole = solved_in_format_1();
    whole.class("update").stdout();
    for sign in [".unfinished", "history/versions", "library/src/testing"] {
        let project = solved_in_format_1();
        kill_at(&project, &project.class("update"), sign);
        project.class("update").stdout();
        assert!(without_history(&project) == without_history(&whole), "killed at {sign}");
    }
}

#[test]
fn catch_up_has_kept_the_work_before_it_changes_anything() {
    let whole = Project::made_with(&["--only", "game"]);
    whole.class("catch-up 9").stdout();
    for sign in [".unfinished", "history/versions", "src/answers.rs"] {
        let project = Project::made_with(&["--only", "game"]);
        project.write("src/main.rs", "mod mine;");
        project.write("src/mine.rs", "// Mine.");
        let mine = project.files("src");
        kill_at(&project, &project.class("catch-up 9"), sign);
        project.class("catch-up 9").stdout();
        assert!(without_history(&project) == without_history(&whole), "killed at {sign}");
        project.class("restore 1").stdout();
        assert_eq!(project.files("src"), mine, "killed at {sign}");
    }
}

#[test]
fn an_update_that_cannot_write_lists_nothing_new() {
    let project = Project::made_with(&["--only", "step4a"]);
    let obstacle = project.path("checks/step5a_spread.rs");
    fs::create_dir(&obstacle).unwrap();
    assert!(project.class("update --only step5a").error(1).contains("step5a_spread.rs"));
    assert!(!project.read("class.toml").contains("step5a"));

    fs::remove_dir(&obstacle).unwrap();
    assert!(project.class("update --only step5a").stdout().starts_with("Added 1 exercise."));
}
