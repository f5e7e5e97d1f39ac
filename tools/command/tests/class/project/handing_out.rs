//! `class new`, `hint` and `reset`, and the format of a project.

use std::fs;

use super::{class, listed};
use test_support::{Project, project_path};

#[test]
fn a_project_has_no_solutions_and_does_not_need_the_checkout() {
    let project = Project::new();
    assert!(!project.exercise("step4a_digits").contains("index / 27"));
    assert!(Project::solved().exercise("step4a_digits").contains("index / 27"));
    for manifest in ["Cargo.toml", "exercises/Cargo.toml", "library/Cargo.toml"] {
        assert!(!project.read(manifest).contains(project_path("").to_str().unwrap()));
    }
}

#[test]
fn a_week_is_handed_out_alone_and_the_next_is_added() {
    let project = Project::made_with(&["--only", "step4a,game4", "--only", "STEP4B"]);
    assert_eq!(listed(&project), ["step4a_digits", "step4b_any_deck", "game4"]);
    assert!(!project.path("exercises/step5a_spread.rs").exists());
    assert!(project.class("hint step5a").error(2).contains("class update --only step5a"));

    project.edit("step4a_digits", "todo!()", "my_work()");
    let said = project.class("update --only step5a,game5,step4a").stdout();
    assert_eq!(said, "Added 1 exercise and 1 milestone. The project is up to date.\n");
    let ids = ["step4a_digits", "step4b_any_deck", "step5a_spread", "game4", "game5"];
    assert_eq!(listed(&project), ids);
    assert!(project.exercise("step4a_digits").contains("my_work()"));
    assert!(project.read("exercises/Cargo.toml").contains("step5a_spread.rs"));
    assert!(project.class("update --only step5a").stdout().contains("up to date already"));
}

#[test]
fn a_wrong_list_writes_nothing() {
    let project = Project::empty();
    assert!(project.class_new().args(["--only", "step4,gam3"]).error(2).contains("gam3"));
    assert!(project.files("").is_empty());
}

#[test]
fn new_accepts_a_fresh_clone() {
    let project = Project::empty();
    project.write(".git/HEAD", "ref: refs/heads/main\n");
    project.class_new().stdout();
    assert_eq!(project.read(".git/HEAD"), "ref: refs/heads/main\n");
    assert!(project.path("src/main.rs").exists());
}

#[test]
fn new_never_writes_over_anything() {
    let project = Project::new();
    project.edit("step4a_digits", "todo!()", "my_work()");
    for taken in [project.path(""), project.path("README.md"), project.path("exercises")] {
        assert!(class("new --solutions").args([taken]).error(1).contains("already exists"));
    }
    assert!(project.exercise("step4a_digits").contains("my_work()"));
}

#[test]
fn hints_come_one_at_a_time_and_stop_at_the_last() {
    let project = Project::new();
    let hints = [(); 5].map(|()| project.class("hint step4a").stdout().matches("Hint ").count());
    assert_eq!(hints, [1, 2, 3, 3, 3]);
    assert_eq!(project.class("hint step4b").stdout().matches("Hint ").count(), 1);
    assert!(project.class("hint step4a").stdout().ends_with("That is the last hint.\n"));
}

#[test]
fn reset_keeps_every_attempt() {
    let project = Project::new();
    let fresh = project.exercise("step4a_digits");
    let attempts = ["first_try()", "second_try()"].map(|attempt| {
        project.edit("step4a_digits", "todo!()", attempt);
        let said = project.class("reset step4a").stdout();
        assert_eq!(project.exercise("step4a_digits"), fresh);
        (attempt, said)
    });
    for (attempt, said) in attempts {
        super::history::bring_back(&project, &said);
        assert!(project.exercise("step4a_digits").contains(attempt));
    }

    fs::remove_dir_all(project.path("exercises")).unwrap();
    project.class("reset step4a").stdout();
    assert_eq!(project.exercise("step4a_digits"), fresh);
}

#[test]
fn class_toml_is_read_as_toml_and_a_later_format_is_refused() {
    let project = Project::new();
    project.write(
        "class.toml",
        " format = 1 # old\nexercises = [\n'step1a_grid',\n# \"step1b_snake\",\n]",
    );
    assert!(project.class("hint step1").stdout().starts_with("Hint 1"));
    project.write("class.toml", "format = 3\n");
    assert!(project.class("hint step1a").error(1).contains("from a later set-by-step"));
}

#[test]
fn wrong_usage_is_named() {
    let project = Project::new();
    assert!(project.class("hint step0").error(2).contains("no exercise \"step0\""));
    assert!(project.class("reset step1").error(2).contains("step1a_grid or step1b_snake"));
    assert!(project.class("reset game3").error(2).contains("class catch-up 2"));
    assert!(class("check").error(1).contains("not a project of exercises"));
    for (arguments, complaint) in [
        ("", "one of new, check"),
        ("new", "a name for the new folder"),
        ("catch-up 10", "a step from 1 to 9"),
        ("update step5", "step5"),
        ("prove", "--exercises"),
        ("check --features winit", "needs --watch"),
        ("check --time-limit 0", "from 1 to 600"),
    ] {
        assert!(class(arguments).error(2).contains(complaint), "{arguments}");
    }
}
