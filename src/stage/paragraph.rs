//! Text that takes as many lines as it needs.

use crate::raster::{Canvas, Point, Text, point};

/// Writes `words` in lines no wider than `width` and `line_height` apart. `at` is where a single
/// line would go, and more lines spread evenly above and below it.
#[track_caller]
pub fn draw_paragraph(
    canvas: &mut Canvas,
    words: &str,
    at: Point,
    width: f32,
    line_height: f32,
    style: Text,
) {
    let lines = style.wrap(words, width);
    let mut y = at.y - (lines.len() as f32 - 1.0) * line_height / 2.0;
    for line in lines {
        canvas.text(&line, point(at.x, y), style);
        y += line_height;
    }
}
