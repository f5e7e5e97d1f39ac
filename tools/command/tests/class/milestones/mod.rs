//! `class check gameN`, on the book's program as a learner would change it.
//!
//! Only what needs a compiler is here. Most slips are tried on the referee directly, in
//! `tools/referee/src/tests`.

mod pixel_slips;
mod pixels;
mod planted;

use std::fs;

use serde_json::Value;
use set_by_step::raster::Canvas;
use set_by_step_class::files;

use test_support::{Project, Run};

/// What `class check --json` says of a milestone.
struct Checked {
    passes: bool,
    /// On one line, wherever it was broken.
    detail: String,
    /// `+` for each part that passes, and `-` for each that does not.
    parts: String,
}

fn check(project: &Project, step: usize) -> Checked {
    check_milestone(project, &format!("game{step}"))
}

fn check_milestone(project: &Project, id: &str) -> Checked {
    let output = project.class(&format!("check {id} --json")).output();
    let rows: Result<Value, _> = String::from_utf8_lossy(&output.stdout).parse();
    let rows = rows.unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let field = |name: &str| rows[0][name].as_str().unwrap().to_owned();
    assert_eq!(field("id"), id);
    assert_eq!(output.status.success(), field("status") == "pass");
    let sign = |part: &Value| if part["passed"] == true { '+' } else { '-' };
    Checked {
        passes: output.status.success(),
        detail: field("detail").split_whitespace().collect::<Vec<_>>().join(" "),
        parts: rows[0]["checks"].as_array().unwrap().iter().map(sign).collect(),
    }
}

/// Checks the book's program at `step`, with `right` changed to `wrong` in one of its files.
#[track_caller]
fn check_with(project: &Project, step: usize, [file, right, wrong]: [&str; 3]) -> Checked {
    project.class(&format!("catch-up {step}")).stdout();
    project.edit_file(&format!("src/{file}"), right, wrong);
    check(project, step)
}

#[test]
#[ignore = "it compiles 21 programs"]
fn the_books_program_passes_each_milestone_and_the_parts_that_end_its_sittings() {
    let project = Project::new();
    for step in 1..=9 {
        let before = check(&project, step);
        assert!(!before.parts.contains('+'), "step {} earns {}", step - 1, before.parts);
        if let Some((sitting, earned)) = [("6c", "+-"), ("7c", "++-"), ("8d", "+-")]
            .into_iter()
            .find(|(sitting, _)| sitting.starts_with(&step.to_string()))
        {
            project.class(&format!("catch-up {sitting}")).stdout();
            let Checked { parts, detail, .. } = check(&project, step);
            assert!(parts.starts_with(earned), "{sitting} earns {parts}: {detail}");
        }
        project.class(&format!("catch-up {step}")).stdout();
        let after = check(&project, step);
        assert!(after.passes, "step {step}: {}", after.detail);
    }
}

#[test]
fn a_wrong_picture_is_told_with_its_line_and_shown_in_three_panels_and_a_hint_fits_it() {
    let project = Project::new();
    project.class("catch-up 1").stdout();
    project.edit_file("src/main.rs", "= 10.0", "= 12.0");
    // Only the picture is judged, so nothing else has to be written yet.
    project.edit_file("src/main.rs", "stage::show(", "stage::show_and_tell(");
    project.edit_file("src/main.rs", "TABLE, draw);", "TABLE, draw, || todo!());");
    let Checked { detail, parts, .. } = check(&project, 1);
    let line =
        1 + project.read("src/main.rs").lines().position(|it| it.contains(".stroke(")).unwrap();
    assert!(
        detail.contains(&format!("should be 10. The line that draws it is src/main.rs:{line}."))
    );
    assert_eq!(parts, "+++-+");
    let panels = Canvas::from_png(&fs::read(project.path("differences/game1.png")).unwrap());
    assert!(panels.unwrap().width() > 3 * 620);

    assert!(project.class("hint game1").stdout().contains("`rect.rounded(radius)`"));
    assert_eq!(project.read("hints.txt"), "game1: every card has the right corners\n");
}

#[test]
fn what_a_game_prints_is_ignored_and_its_failing_script_can_be_played() {
    let project = Project::new();
    let update = "fn update(&mut self, event: Event) {";
    project.class("catch-up 7").stdout();
    project.edit_file("src/main.rs", update, &format!("{update} println!(\"deck: {{event:?}}\");"));
    project.edit_file("src/layout.rs", ").contains(point)", ").grown(7.0).contains(point)");
    let Checked { detail, parts, .. } = check(&project, 7);
    assert_eq!(parts, "++++++-", "{detail}");
    assert!(
        detail.contains("click 21 84 That click is just outside the left edge of 3GLO"),
        "{detail}"
    );

    let replay = Run::new("iter7").script(&project.read("differences/game7.txt")).describe();
    assert_eq!([replay.get("seed"), replay.get("selected")], ["1", ""]);
}

#[test]
fn a_pass_by_laxer_checks_counts_only_if_it_passes_the_present_ones() {
    let project = Project::new();
    project.class("catch-up 6").stdout();
    let program = files::read_all(&project.path("src")).unwrap();
    project.class("catch-up 0").stdout();
    for (id, still_counts) in [("game6", true), ("game7", false)] {
        files::write_all(&project.path(&format!("milestones/{id}")), &program).unwrap();
        let said = project.class(&format!("check {id}")).output().stdout;
        assert_eq!(String::from_utf8_lossy(&said).contains("still counts"), still_counts, "{id}");
    }
}
