//! `class check pixelN`, whose checks are compiled with the learner's library.

use std::fs;

use set_by_step::raster::Canvas;
use test_support::Project;

use super::{Checked, check_milestone};

const FRAME: &str = "pixels/src/frame.rs";

fn at(checkpoint: &str) -> Project {
    let project = Project::made_with(&["--only", "pixel"]);
    project.class(&format!("catch-up {checkpoint}")).stdout();
    project
}

#[test]
#[ignore = "it compiles 14 programs"]
fn each_step_passes_its_milestone_and_not_the_next() {
    let project = at("pixel0");
    for id in (1..=7).map(|step| format!("pixel{step}")) {
        assert!(!check_milestone(&project, &id).passes, "the step before passes {id}");
        project.class(&format!("catch-up {id}")).stdout();
        let Checked { passes, detail, .. } = check_milestone(&project, &id);
        assert!(passes, "{id}: {detail}");
        assert!(project.class("history").stdout().contains(&format!("Checked {id}: pass")));
    }
}

#[test]
#[ignore = "it compiles 5 programs"]
fn each_first_sitting_earns_the_parts_that_its_chapter_says() {
    let project = at("pixel0");
    for (checkpoint, earned) in [
        ("pixel1b", "+-----"),
        ("pixel3b", "++----+"),
        ("pixel5b", "+++++---+"),
        ("pixel6b", "++++++---+"),
        ("pixel7b", "++"),
    ] {
        project.class(&format!("catch-up {checkpoint}")).stdout();
        let Checked { parts, detail, .. } = check_milestone(&project, &checkpoint[..6]);
        assert!(parts.starts_with(earned), "{checkpoint} earns {parts}: {detail}");
    }
}

#[test]
fn a_signature_that_differs_is_named_and_costs_only_the_parts_that_need_it() {
    let project = at("pixel1");
    project.edit_file(FRAME, "pub fn fill_rect", "pub(crate) fn fill_rect");
    project.write("pixels/src/main.rs", "This is never compiled.");
    let Checked { detail, parts, .. } = check_milestone(&project, "pixel1");
    assert!(detail.contains("pub fn fill_rect(&mut self, x: i32, y: i32,"), "{detail}");
    assert!(!detail.contains("checks/") && !detail.contains("error"), "{detail}");
    assert!(parts.starts_with('+') && parts.contains("-+"), "{parts}");

    project.class("hint pixel").stdout();
    assert!(project.read("hints.txt").starts_with("pixel1: "));
}

#[test]
fn an_overflow_names_its_line_and_a_wrong_pixel_is_shown() {
    let project = at("pixel1");
    let right = "vec![0; width * height]";
    project.edit_file(FRAME, right, "vec![0; width * (height - 1000)]");
    let line = 1 + project.read(FRAME).lines().position(|line| line.contains("1000")).unwrap();
    let detail = check_milestone(&project, "pixel1").detail;
    assert!(detail.contains(&format!("panicked at {FRAME}:{line}: attempt to sub")), "{detail}");

    project.edit_file(FRAME, "vec![0; width * (height - 1000)]", "vec![255; width * height]");
    assert!(check_milestone(&project, "pixel1").detail.contains("differences/pixel1.png"));
    let panels = Canvas::from_png(&fs::read(project.path("differences/pixel1.png")).unwrap());
    let blue = panels.unwrap().pixels().iter().filter(|&&pixel| pixel == 255).count();
    assert!(blue > 100, "it is not enlarged");
}

#[test]
fn many_slow_calls_may_together_take_longer_than_the_limit() {
    let project = at("pixel1");
    let slowly = "{ let start = std::time::Instant::now(); \
                  while start.elapsed().as_millis() < 120 {} vec![0; width * height] }";
    project.edit_file(FRAME, "vec![0; width * height]", slowly);
    let report = project.class("check pixel1 --json --time-limit 1").stdout();
    assert!(report.contains(r#""status":"pass""#), "{report}");
}

#[test]
fn the_library_has_no_other_crate() {
    let project = at("pixel1");
    for (code, told) in [
        ("use minifb::Window;", "minifb and rand belong in main.rs"),
        ("fn roll() -> u8 { rand::random() }", "uses rand, at pixels/src/lib.rs:1"),
        ("pub use set_by_step::raster::Canvas as Frame;", "`set_by_step`"),
    ] {
        project.write("pixels/src/lib.rs", code);
        let Checked { detail, parts, .. } = check_milestone(&project, "pixel1");
        assert!(detail.contains(told) && parts.is_empty(), "{detail}");
    }
}

#[test]
#[ignore = "it compiles 4 programs"]
fn pixel_follows_the_furthest_milestone_that_passes() {
    let project = at("pixel2");
    project.write("milestones/reached-in-pixels.txt", "0\n");
    let report = project.class("check pixel --json").stdout();
    assert!(report.contains(r#""id":"pixel2""#) && report.contains("gone past pixel1"), "{report}");
}
