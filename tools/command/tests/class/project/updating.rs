//! `class update`, and the promise that a project of any release keeps working.

use std::path::Path;

use super::{cargo, listed, solved_in_format_1, under_way_in_format_2};
use crate::verdicts;
use test_support::Project;

#[test]
fn format_1_works_as_it_is_and_says_how_to_get_a_game() {
    let project = solved_in_format_1();
    let before = project.files("");
    assert_eq!(verdicts(project.class("check step4a"))["step4a_digits"][0], "pass");
    for command in ["check game", "check game1", "catch-up 1"] {
        assert!(project.class(command).error(1).contains("class update"), "{command}");
    }
    let mut after = project.files("");
    after.retain(|path, _| !path.starts_with("target") && !path.starts_with("history"));
    assert!(after == before, "the project was changed");
}

#[test]
#[ignore = "compiles every exercise"]
fn a_solved_project_of_format_1_passes_before_and_after() {
    let project = solved_in_format_1();
    let ids = listed(&project);
    assert_eq!(ids.len(), 36);
    let assert_all_pass = || {
        let verdicts = verdicts(project.class("check"));
        let failing: Vec<_> = verdicts.iter().filter(|(_, [status, _])| status != "pass").collect();
        assert!(verdicts.len() == 36 && failing.is_empty(), "{failing:#?}");
    };
    assert_all_pass();
    // A verdict is kept for as long as all that goes into it is the same.
    project.class(&format!("update --only {}", ids.join(","))).stdout();
    assert_all_pass();
    assert!(cargo(&project, "check --quiet --bins --examples").status().unwrap().success());
}

#[test]
fn format_1_becomes_a_new_project_with_the_old_answers_in_it() {
    let (project, fresh) = (solved_in_format_1(), Project::new());
    let old = project.files("");
    project.class("update").stdout();

    let (mut expected, mut updated) = (fresh.files(""), project.files(""));
    expected.extend(old.into_iter().filter(|(path, _)| path.starts_with("exercises")));
    // The new exercises are listed after the old.
    updated.retain(|path, _| !path.starts_with("history") && !path.ends_with("class.toml"));
    expected.remove(Path::new("class.toml"));
    let differing =
        expected.keys().chain(updated.keys()).find(|&path| expected.get(path) != updated.get(path));
    assert_eq!(differing, None);
    assert_eq!(listed(&project).len(), listed(&fresh).len());
    assert!(project.read("class.toml").contains("format = 2"));
}

#[test]
fn a_project_of_format_2_opens_whole_and_an_update_keeps_all_its_work() {
    let project = under_way_in_format_2();
    let work = || {
        [
            "src",
            "exercises/step4a_digits.rs",
            "exercises/week1_shapes.rs",
            "teacher",
            "backups/src.1",
            "milestones/game1",
            "milestones/game2",
        ]
        .map(|path| project.files(path))
    };
    let before = work();
    assert!(before.iter().all(|files| !files.is_empty()));
    let statuses = verdicts(project.class("check step4a,week1,game2")).into_values();
    assert_eq!(statuses.map(|[status, _]| status).collect::<Vec<_>>(), ["pass"; 3]);
    assert_eq!(project.class("hint step1a").stdout().matches("Hint ").count(), 2);

    let said = project.class("update --only game3").stdout();
    assert!(!said.contains("corrected") && !said.contains("already"), "{said}");
    assert!(project.files("library") == Project::made_with(&["--only", "game1"]).files("library"));
    assert!(work() == before);
    assert_eq!(verdicts(project.class("check game"))["game3"][0], "wrong answer");
}

#[test]
fn an_update_goes_by_what_the_library_holds_and_not_by_its_version() {
    let project = Project::made_with(&["--only", "step4a"]);
    let library = project.files("library");
    project.edit_file("library/src/lib.rs", "pub mod set;", "");
    assert!(project.class("update --only step4a").stdout().contains("in the history"));
    assert!(project.files("library") == library);
}

#[test]
fn nothing_that_a_student_wrote_is_lost() {
    let project = solved_in_format_1();
    let own = ["src/main.rs", "README.md", "exercises/helper.rs", "checks/mine.rs", ".gitignore"];
    let in_ours = ["checks/step1a_grid.rs", "library/src/lib.rs", "library/src/extra.rs"];
    own.iter().chain(&in_ours).for_each(|path| project.write(path, "// Mine."));
    let additions = "[[example]]\nname = 'dots'\npath = 'exercises/dots.rs'\n\n[dependencies]\n# Dice.\nrand = '0.10'";
    project.edit_file("Cargo.toml", "[dependencies]", additions);
    project.class("update").stdout();

    let replaced = super::history::version(&project, "Kept before it was replaced");
    for path in in_ours {
        assert!(
            project.class(&format!("restore {replaced} {path}")).stdout().starts_with("Restored")
        );
    }
    for path in own.into_iter().chain(in_ours) {
        assert_eq!(project.read(path), "// Mine.", "{path}");
    }
    let text = project.read("Cargo.toml");
    let manifest: toml::Table = text.parse().unwrap();
    assert_eq!(manifest["dependencies"]["rand"].as_str(), Some("0.10"));
    assert_eq!(manifest["package"]["name"].as_str(), Some("my-set"));
    let examples = manifest["example"].as_array().unwrap().iter();
    assert_eq!(examples.map(|one| one["name"].as_str()).collect::<Vec<_>>(), [Some("dots")]);
    assert!(text.contains("# Dice."));
    assert!(
        cargo(&project, "metadata --no-deps --format-version=1").output().unwrap().status.success()
    );
}

#[test]
fn windows_line_ends_are_no_reason_to_update() {
    let project = Project::made_with(&["--only", "step4a"]);
    for path in ["class.toml", "library/src/lib.rs", "checks/step4a_digits.rs"] {
        project.write(path, project.read(path).replace('\n', "\r\n"));
    }
    assert!(project.class("update --only step4a").stdout().contains("up to date already"));
}
