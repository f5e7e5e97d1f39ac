//! What the exercises draw, and what `class` says to a student.

mod drawings;

use std::fs;
use std::sync::LazyLock;

use set_by_step::raster::Canvas;

use super::Figure;
use test_support::Project;

pub fn figures() -> Vec<Figure> {
    let mut figures = drawings::figures();
    figures.extend([
        Figure::text("class-check.txt", || NEARLY_RIGHT.0.clone()),
        Figure::picture("class-difference", || Canvas::from_png(&NEARLY_RIGHT.1).unwrap()),
        Figure::text("class-hint.txt", || Project::new().class("hint step1a").stdout()),
    ]);
    figures
}

/// The report and the picture for a try at the first exercise, with one gap forgotten.
static NEARLY_RIGHT: LazyLock<(String, Vec<u8>)> = LazyLock::new(|| {
    let project = Project::new();
    project.edit("step1a_grid", "x = MARGIN;", "x = MARGIN + (place % columns) as f32 * 92.0;");
    project.edit("step1a_grid", "y = MARGIN;", "y = MARGIN + (place / columns) as f32 * 110.0;");
    project.edit("step1c_square", "place / rows", "place / columns");
    let report = String::from_utf8(project.class("check step1").output().stdout).unwrap();
    let report = report.replace(project.path("").to_str().unwrap(), "").replace('\\', "/");
    (report, fs::read(project.path("differences/step1a_grid.png")).unwrap())
});
