//! What a learner is shown when a milestone fails.

use std::fs;
use std::sync::LazyLock;

use set_by_step::raster::Canvas;

use super::Figure;
use test_support::{Project, Run};

/// What a failed check prints, and the picture that it leaves, if any.
struct Failure {
    printed: String,
    picture: Vec<u8>,
}

static ROWS_TOO_CLOSE: LazyLock<Failure> = LazyLock::new(|| {
    check_with_slip(1, "src/layout.rs", "row as f32 * (CARD.height + GAP)", "row as f32 * 135.0")
});

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::picture("milestone-difference", || {
            Canvas::from_png(&ROWS_TOO_CLOSE.picture).unwrap()
        }),
        Figure::text("milestone-difference.txt", || ROWS_TOO_CLOSE.printed.clone()),
        Figure::text("milestone-failure.txt", || {
            check_with_slip(6, "src/picker.rs", "other != place", "other == place").printed
        }),
    ]
}

/// Checks the book's program at `step` with one mistake in it.
fn check_with_slip(step: usize, file: &str, right: &str, wrong: &str) -> Failure {
    let project = Project::new();
    project.class(&format!("catch-up {step}")).stdout();
    project.edit_file(file, right, wrong);

    let mut check =
        Run::new("set-by-step").args(["class", "check", &format!("game{step}")]).command();
    let output = check.current_dir(project.path("")).output().unwrap();
    Failure {
        printed: String::from_utf8(output.stdout).unwrap(),
        picture: fs::read(project.path(&format!("differences/game{step}.png"))).unwrap_or_default(),
    }
}
