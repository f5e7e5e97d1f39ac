//! Snapshots. Pictures are compared by their pixels, not by the bytes of their files.

use std::path::Path;

use insta::internals::SnapshotContents;
use insta::{Comparator, Snapshot};
use set_by_step::raster::{Canvas, Difference, Point};

// ANCHOR: assert_picture
/// Compares `picture` with the snapshot called `name` in `tests/snapshots`.
pub fn assert_picture(name: &str, picture: &Canvas) {
    let mut settings = settings();
    settings.set_comparator(Box::new(ByPixels));
    settings.bind(|| insta::assert_binary_snapshot!(&format!("{name}.png"), picture.to_png()));
}
// ANCHOR_END: assert_picture

/// Compares `text` with the snapshot called `name` in `tests/snapshots`.
pub fn assert_text(name: &str, text: impl std::fmt::Display) {
    settings().bind(|| insta::assert_snapshot!(name, text));
}

fn settings() -> insta::Settings {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings
}

/// Asserts that two pictures are the same, and leaves an image of the difference if not.
#[track_caller]
pub fn assert_same_picture(name: &str, actual: &Canvas, expected: &Canvas) {
    if let Some(report) = save_difference(name, actual, expected) {
        panic!("{report}");
    }
}

/// If the pictures differ, saves an image that shows how, and says where to find it.
pub fn save_difference(name: &str, actual: &Canvas, expected: &Canvas) -> Option<String> {
    let difference = Difference::between(actual, expected, 0)?;
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.difference.png"));
    std::fs::write(&path, difference.picture().to_png()).unwrap();
    Some(format!("{name}: {difference} See {}", path.display()))
}

/// The pixel at a point of a picture drawn at scale 1.
pub fn pixel_at(picture: &Canvas, at: Point) -> u32 {
    picture.pixels()[at.y as usize * picture.width() + at.x as usize]
}

struct ByPixels;

impl Comparator for ByPixels {
    // ANCHOR: matches
    fn matches(&self, accepted: &Snapshot, new: &Snapshot) -> bool {
        let (Some(expected), Some(actual)) = (decode(accepted), decode(new)) else { return false };
        let name = new.snapshot_name().unwrap_or("picture");
        save_difference(name, &actual, &expected).inspect(|report| println!("{report}")).is_none()
    }
    // ANCHOR_END: matches

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(ByPixels)
    }
}

fn decode(snapshot: &Snapshot) -> Option<Canvas> {
    match snapshot.contents() {
        SnapshotContents::Binary(Some(file)) => Canvas::from_png(file),
        _ => None,
    }
}
