//! Comparing pictures and text.

use set_by_step::raster::Canvas;
use set_by_step::testing;
pub use set_by_step::testing::pixel_at;

/// Compares some text with the snapshot of this name, exactly. Each package keeps its own, in
/// `tests/snapshots`.
#[macro_export]
macro_rules! assert_text {
    ($name:expr, $text:expr $(,)?) => {{
        let text = $text.to_string();
        ::set_by_step::__snapshot_settings!().bind(|| ::insta::assert_snapshot!($name, text));
    }};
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
    testing::snapshot::save_difference(name, actual, expected, &crate::scratch_folder())
}
