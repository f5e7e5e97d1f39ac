//! `class history` and `class restore`, and what earlier releases kept in their place.

use serde_json::Value;

use super::under_way_in_format_2;
use test_support::Project;

const ANSWER: &str = "exercises/step4a_digits.rs";

/// The versions, newest first, each with its summary.
fn versions(project: &Project, file: &str) -> Vec<(u64, String)> {
    let json: Value =
        project.class(format!("history --json {file}").trim_end()).stdout().parse().unwrap();
    let one =
        |it: &Value| (it["version"].as_u64().unwrap(), it["summary"].as_str().unwrap().to_owned());
    json.as_array().unwrap().iter().map(one).collect()
}

/// The newest version that has this `summary`.
pub fn version(project: &Project, summary: &str) -> u64 {
    let all = versions(project, "");
    all.iter().find(|(_, other)| other == summary).unwrap_or_else(|| panic!("{all:?}")).0
}

/// Runs the command that brings back what another has `said` that it replaced.
pub fn bring_back(project: &Project, said: &str) -> String {
    let mut commands = said.split('`').filter_map(|it| it.strip_prefix("set-by-step class "));
    project.class(commands.next().unwrap_or_else(|| panic!("{said}"))).stdout()
}

#[test]
fn a_passed_exercise_that_is_wrecked_can_be_found_and_brought_back() {
    let project = Project::made_with(&["--only", "step4a,step4b", "--solutions"]);
    let right = project.read(ANSWER);
    project.class("check step4a").stdout();
    project.class("check step4a").stdout();
    project.write(ANSWER, "x\n");

    let summaries =
        |file: &str| versions(&project, file).into_iter().map(|(_, it)| it).collect::<Vec<_>>();
    let whole_path = project.path(ANSWER).display().to_string();
    for file in [
        ANSWER,
        "step4a",
        "./exercises/step4a_digits.rs",
        r"exercises\step4a_digits.rs",
        &whole_path,
    ] {
        assert_eq!(
            summaries(file),
            ["Found on disk", "Checked step4a_digits: pass", "Found on disk"]
        );
    }
    assert_eq!(summaries("step4b"), ["Found on disk"]);
    let list = project.class("history").stdout();
    assert!(
        list.starts_with(&format!("     3  just now        Found on disk: {ANSWER} +1 -")),
        "{list}"
    );
    assert!(project.class("history --show 3").stdout().ends_with("\n+ x\n"));

    let said = project.class("restore 2 step4a").stdout();
    assert_eq!(project.read(ANSWER), right);
    assert!(project.class("restore 2").stdout().contains("already as it was"));
    bring_back(&project, &said);
    assert_eq!(project.read(ANSWER), "x\n");
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    let project = Project::made_with(&["--only", "step4a"]);
    project.class("history").stdout();
    let before = project.files("");
    for (command, complaint) in [
        ("restore 9", "there is no version 9. The latest is 1."),
        ("restore src/main.rs", "expected a number that `class history` lists"),
        ("restore 1 src/mian.rs", "version 1 has no \"src/mian.rs\""),
        ("restore 1 ../outside.rs", "version 1 has no"),
        ("history src/mian.rs", "the history has no \"src/mian.rs\""),
        ("history --show 1 --json", "Leave out --json"),
    ] {
        let error = project.class(command).error(2);
        assert!(error.contains(complaint), "{command}: {error}");
    }
    assert!(project.files("") == before);
}

#[test]
fn undoing_a_catch_up_brings_back_the_milestone_that_was_next() {
    let project = Project::made_with(&["--only", "game"]);
    project.class("catch-up 2").stdout();
    let said = bring_back(&project, &project.class("catch-up 7").stdout());
    assert_eq!(project.read("milestones/reached.txt"), "2\n");
    assert_eq!(project.read("milestones/caught-up.txt"), "2\n7\n");
    bring_back(&project, &said);
    assert_eq!(project.read("milestones/reached.txt"), "7\n");
}

#[test]
fn old_backups_and_passes_are_listed_once_and_can_be_brought_back() {
    let project = under_way_in_format_2();
    project.write("backups/step4a_digits.7.rs", "// An old try.");
    project.write("backups/pixels.1/src/lib.rs", "// Old pixels.");
    project.write("backups/workbench.1/scratch/1b/src/main.rs", "// An old scratch.");
    let old = ["backups", "milestones/game1"].map(|path| project.files(path));
    assert_eq!(versions(&project, ""), versions(&project, ""));

    for kept in ["backups/src.1", "milestones/game1"] {
        project
            .class(&format!("restore {}", version(&project, &format!("Kept in {kept}"))))
            .stdout();
        assert_eq!(project.files("src"), project.files(kept));
    }
    for (kept, path, text) in [
        ("step4a_digits.7.rs", ANSWER, "// An old try."),
        ("pixels.1", "pixels/src/lib.rs", "// Old pixels."),
        ("workbench.1", "scratch/1b/src/main.rs", "// An old scratch."),
    ] {
        project
            .class(&format!("restore {}", version(&project, &format!("Kept in backups/{kept}"))))
            .stdout();
        assert_eq!(project.read(path), text);
    }
    assert!(["backups", "milestones/game1"].map(|path| project.files(path)) == old);
    let report = String::from_utf8(project.class("check game2").output().stdout).unwrap();
    assert!(report.contains("You passed this before"), "{report}");
}
