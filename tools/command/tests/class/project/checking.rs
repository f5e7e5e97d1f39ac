//! `class check` reports each fault for its own exercise, whatever the others do.

use std::fs;

use set_by_step::raster::Canvas;

use crate::verdicts;
use test_support::Project;

#[test]
fn a_compile_error_a_panic_and_an_endless_loop_spoil_nothing_else() {
    let project = Project::made_with(&["--solutions", "--only", "step9"]);
    project.edit("step9a_third", "Card::from_digits", "Card::from_digit");
    project.edit("step9b_busiest", "table.len()]", "0]");
    project.edit("step9c_double", "let mut sets", "loop {}\nlet mut sets");
    let verdicts = verdicts(project.class("check step9"));
    let statuses: Vec<&str> = verdicts.values().map(|[status, _]| status.as_str()).collect();
    assert_eq!(statuses, ["compile error", "panic", "timeout", "pass"]);
    assert!(verdicts["step9a_third"][1].contains("from_digit"));
    assert!(verdicts["step9b_busiest"][1].contains("step9b_busiest.rs:"));
    assert!(verdicts["step9c_double"][1].contains("after 3s"), "{verdicts:?}");
}

#[test]
fn an_answer_cannot_pass_by_leaving_early_or_by_editing_its_checks() {
    let project = Project::made_with(&["--only", "step8"]);
    project.edit("step8a_is_set", "todo!()", "std::process::exit(0)");
    project.edit("step8b_odd_one", "todo!()", "loop { println!(\"{:999}\", 1) }");
    fs::write(project.path("checks/step8c_generous.rs"), "").unwrap();
    let statuses = verdicts(project.class("check step8a,step8b,step8c"))
        .into_values()
        .map(|[status, _]| status);
    assert_eq!(statuses.collect::<Vec<_>>(), ["early exit", "too much output", "wrong answer"]);
}

#[test]
fn a_wrong_drawing_leaves_one_picture_until_it_is_mended() {
    let project = Project::made_with(&["--only", "step1c"]);
    let [_, detail] = &verdicts(project.class("check step1c"))["step1c_square"];
    assert!(detail.contains("pixels differ, from x") && detail.contains("step1c_square.png"));
    let path = project.path("differences/step1c_square.png");
    assert!(Canvas::from_png(&fs::read(&path).unwrap()).unwrap().width() > 3 * 492);

    project.edit("step1c_square", "place / rows", "place / columns");
    assert!(project.class("check step1c").stdout().contains("1 of 1 passed"));
    assert!(!path.exists());
}

#[test]
fn an_unknown_exercise_is_named_and_is_no_pass() {
    let project = Project::made_with(&["--only", "step4c", "--solutions"]);
    project.edit_file("class.toml", "exercises = [", "exercises = ['week9_maze',");
    let verdicts = verdicts(project.class("check"));
    assert_eq!([&verdicts["step4c_twins"][0], &verdicts["week9_maze"][0]], ["pass", "unknown"]);
    let report = String::from_utf8(project.class("check").output().stdout).unwrap();
    assert!(report.contains("1 of 2 passed") && report.contains("\"week9_maze\""), "{report}");
    assert!(project.class("hint week9").error(1).contains("does not know"));

    project.class("update --only step4a").stdout();
    assert!(project.read("class.toml").contains("week9_maze"));
}
