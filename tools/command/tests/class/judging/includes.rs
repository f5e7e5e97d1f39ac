//! What a program may take in besides its own folder: its project's files, and no crate.

use serde_json::Value;

use super::assert_told;
use test_support::{Project, Run};

fn game_with(lines: &str) -> Project {
    let project = Project::made_with(&["--solutions", "--only", "game1,step4a"]);
    project.class("catch-up 1").stdout();
    project.write("src/main.rs", project.read("src/main.rs") + lines);
    project
}

#[test]
fn a_file_of_the_project_is_included_in_checking_and_in_marking() {
    let project = game_with("const _: &str = include_str!(\"../title.txt\");\n");
    project.write("title.txt", "Set");
    project.write("data/more.rs", "const _: &[u8] = include_bytes!(r\"./three.bin\");");
    project.write("data/three.bin", [0xFF, 0, 3]);
    project.edit("step4a_digits", "fn main", "include!(\"../data/more.rs\");\nfn main");
    let verdicts = crate::verdicts(project.class("check game1,step4a"));
    assert_told(&verdicts["game1"], "pass", &[]);
    assert_told(&verdicts["step4a_digits"], "pass", &[]);

    // The copy that passed has to stand by itself, when the game has moved on.
    project.class("catch-up 0").stdout();
    std::fs::remove_file(project.path("title.txt")).unwrap();
    let (sheets, flags) =
        (Project::empty(), ["--one", "--only", "game1,step4a", "--json", "--csv"]);
    let grade = Run::new("set-by-step").args(["class", "grade"]).args([project.path("")]);
    let marks = grade.args(flags).args([sheets.path("marks.csv")]).output().stdout;
    let marks = String::from_utf8(marks).unwrap();
    let marks: Value = marks.parse().unwrap();
    let tasks = marks["students"][0]["tasks"].as_array().unwrap();
    assert_eq!(tasks.iter().map(|task| &task["status"]).collect::<Vec<_>>(), ["pass"; 2]);
}

#[cfg(unix)]
#[test]
fn nothing_outside_the_project_is_included() {
    let (project, outside) = (game_with(""), Project::empty());
    outside.write("private.txt", "nobody's business");
    project.write(".hidden.txt", "nobody's business");
    std::os::unix::fs::symlink(outside.path(""), project.path("folder")).unwrap();
    std::os::unix::fs::symlink(outside.path("private.txt"), project.path("link.txt")).unwrap();
    let far = format!("{}{}", "../".repeat(20), outside.path("private.txt").display());
    for path in ["../folder/private.txt", "../link.txt", "../.hidden.txt", &far] {
        project.write("src/main.rs", format!("compile_error!(include_str!({path:?}));"));
        let [status, detail] = &crate::verdicts(project.class("check game1"))["game1"];
        assert!(status != "pass" && !detail.contains("business"), "{path}: {detail}");
    }
}

#[test]
fn a_crate_that_the_judge_lacks_is_not_taken_for_a_misspelling() {
    for line in ["use rand::Rng;", "fn roll() -> u8 { rand::random() }", "extern crate itoa;"] {
        let verdict = &crate::verdicts(game_with(line).class("check game1"))["game1"];
        assert_told(verdict, "compile error", &["`set_by_step`, and no other crate"]);
        assert!(!verdict[1].contains("spelling"), "{}", verdict[1]);
    }
}
