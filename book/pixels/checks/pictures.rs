//! Compares a learner's pixels with the right ones, and shows a difference enlarged.

use harness::kit::LISTENER;
use set_by_step::raster::{Canvas, Difference, Ink, Rect, Size};

/// How many pixels an enlargement has each way, at the most.
const VIEW: usize = 24;
/// How large it makes each of them.
const ZOOM: usize = 12;

/// Sends the failure that follows a picture: both frames around the pixel `at`, and their difference.
pub fn show(actual: &[u32], expected: &[u32], width: usize, at: (usize, usize)) {
    let [actual, expected] = [actual, expected].map(|pixels| enlarged(pixels, width, at));
    if let Some((listener, difference)) =
        LISTENER.get().zip(Difference::between(&actual, &expected, 0))
    {
        listener.has_found(&difference);
    }
}

/// Fails unless the two frames are the same `after` something, and names the first pixel that is not.
pub fn expect_pixels(after: &str, actual: &[u32], expected: &[u32], width: usize) {
    let (has, should) = (actual.len(), expected.len());
    assert!(has == should, "After {after}, there should be {should} pixels, but there are {has}.");
    if let Some(index) = (0..has).find(|&index| actual[index] != expected[index]) {
        let (x, y, is, should) = (index % width, index / width, actual[index], expected[index]);
        show(actual, expected, width, (x, y));
        panic!("After {after}, the pixel ({x}, {y}) should be {should:#08X}, but is {is:#08X}.");
    }
}

fn enlarged(pixels: &[u32], width: usize, (x, y): (usize, usize)) -> Canvas {
    let around = |middle: usize, length: usize| {
        let start = middle.saturating_sub(VIEW / 2).min(length.saturating_sub(VIEW));
        start..length.min(start + VIEW)
    };
    let (columns, rows) = (around(x, width), around(y, pixels.len() / width));
    let zoomed = |count: usize| (count * ZOOM) as f32;
    let mut canvas = Canvas::new(Size::new(zoomed(columns.len()), zoomed(rows.len())), 1.0);
    for (down, y) in rows.enumerate() {
        for (across, x) in columns.clone().enumerate() {
            let square = Rect::new(zoomed(across), zoomed(down), zoomed(1), zoomed(1));
            canvas.fill(&square, Ink::rgb(pixels[y * width + x] & 0xFFFFFF));
        }
    }
    canvas
}
