//! The learner's own game: `class check gameN`, what it remembers, and `class catch-up`.

use std::fs;

use super::history::{bring_back, version};
use crate::verdicts;
use test_support::{Project, Run, project_path};

#[test]
fn a_failure_leaves_a_picture_and_a_pass_keeps_the_program() {
    let project = Project::made_with(&["--only", "game"]);
    project.class("catch-up 1").stdout();
    project.edit_file("src/layout.rs", "(CARD.height + GAP);", "(CARD.height + 15.0);");
    let [status, detail] = &verdicts(project.class("check game1"))["game1"];
    assert!(status == "wrong answer" && detail.contains("differences/game1.png"), "{detail}");
    assert!(project.path("differences/game1.png").exists());

    project.edit_file("src/layout.rs", "15.0", "GAP");
    assert!(project.class("check game1").stdout().contains("next milestone is step 2"));
    assert!(!project.path("differences/game1.png").exists());
    let passed = project.files("src");

    project.class("catch-up 2").stdout();
    let report = String::from_utf8(project.class("check game1").output().stdout).unwrap();
    let id = version(&project, "Checked game1: pass");
    assert!(report.contains(&format!("that still counts: it is version {id} ")), "{report}");
    project.class(&format!("restore {id}")).stdout();
    assert_eq!(project.files("src"), passed);
}

#[test]
fn game_means_the_milestone_after_the_last_pass_or_catch_up() {
    let project = Project::made_with(&["--only", "game"]);
    let hint =
        |id: &str| project.class(&format!("hint {id}")).stdout().lines().nth(1).unwrap().to_owned();
    assert_eq!(hint("game"), hint("game1"));
    project.write("milestones/game2/main.rs", "");
    assert_eq!(hint("game"), hint("game3"));
    for (step, next) in [(6, "game7"), (0, "game1"), (9, "game9")] {
        project.class(&format!("catch-up {step}")).stdout();
        assert_eq!(hint("game"), hint(next));
    }
}

#[test]
fn the_next_task_follows_the_furthest_milestone_that_passes() {
    let project = Project::made_with(&["--only", "game"]);
    project.class("catch-up 5").stdout();
    project.write("milestones/reached.txt", "2\n");
    let report = project.class("check game").stdout();
    assert!(
        report.contains("gone past game3") && report.contains("next milestone is step 6"),
        "{report}"
    );
    assert!(
        version(&project, "Checked game3: wrong answer") < version(&project, "Checked game5: pass")
    );
}

#[test]
#[ignore = "plays a whole game over many seeds"]
fn a_failure_in_play_leaves_a_script_that_replays_it() {
    let project = Project::made_with(&["--only", "game"]);
    project.class("catch-up 7").stdout();
    let [_, detail] = &verdicts(project.class("check game"))["game8"];
    assert!(detail.ends_with("cargo run -- --script differences/game8.txt"), "{detail}");

    // The script brings its own seed, so it gives one table every time, and not step 8's.
    let table = |step: &str| {
        let run = Run::new(step).args(["--script"]).args([project.path("differences/game8.txt")]);
        run.describe().get("table").to_owned()
    };
    assert_eq!(table("iter7"), table("iter7"));
    assert_ne!(table("iter7"), table("iter8"));
}

#[test]
fn catching_up_gives_the_books_program_and_keeps_ones_own() {
    let project = Project::made_with(&["--only", "game"]);
    let blank = project.files("src");
    project.write("src/main.rs", "mod mine;");
    project.write("src/mine/mod.rs", "// My own.");
    let mine = project.files("src");

    let said = project.class("catch-up 5").stdout();
    assert!(!project.path("src/mine").exists() && !project.read("src/main.rs").contains("#[path"));
    for module in ["shapes", "layout"] {
        let books = fs::read_to_string(project_path(&format!("examples/iter5/{module}.rs")));
        assert_eq!(project.read(&format!("src/{module}.rs")), books.unwrap().replace("\r\n", "\n"));
    }

    assert!(!project.class("catch-up 5").stdout().contains("history"));
    project.class("catch-up 0").stdout();
    assert_eq!(project.files("src"), blank);
    bring_back(&project, &said);
    assert_eq!(project.files("src"), mine);
    assert!(!project.path("backups").exists());
}
