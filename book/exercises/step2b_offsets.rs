//! Any number of shapes
//!
//! Step 2 has a list of offsets for one shape, for two and for three. Work them out instead, for
//! any `count`. The shapes stand in a level row, `pitch` apart from middle to middle, and the row
//! is centred on the card. List them from left to right. A count of 0 gives an empty list.

// KIND: extend
// MINUTES: 15
// HINT: With a pitch of 52, the book's lists have x at 0; at -26 and 26; and at -52, 0 and 52.
//   What would four be?
// HINT: Between `count` shapes there are `count - 1` pitches. The first shape is half of that
//   length to the left of the middle.
// HINT: Turn `count` into an `f32` before you subtract or divide: whole numbers throw halves away,
//   and a `usize` cannot go below 0.
// SINCE: 0.1
// NEAR MISS: `shape as f32 * 32.0` for `shape as f32 * pitch`

use set_by_step::raster::{Canvas, Point, Size, ellipse, point};
use set_by_step::set::view::{THEME, draw_blank_card, overlay, place_rect, table_size};
use set_by_step::stage;

/// Where `count` shapes go, from the middle of their card.
pub fn offsets(count: usize, pitch: f32) -> Vec<Point> {
    // SOLUTION
    let first = -(count as f32 - 1.0) * pitch / 2.0;
    let mut offsets = Vec::new();
    for shape in 0..count {
        offsets.push(point(first + shape as f32 * pitch, 0.0));
    }
    offsets
    // HANDOUT: // TODO: this is right for one shape only.
    // HANDOUT: vec![point(0.0, 0.0)]
}

pub const WINDOW: Size = table_size(2);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for place in 0..6 {
        let card = place_rect(place, 6);
        draw_blank_card(canvas, card);
        for offset in offsets(place, 32.0) {
            canvas.stroke(&overlay(card.centre(), offset, &ellipse(11.0, 30.0)), 4.0, THEME.table);
        }
    }
}

fn main() {
    stage::show("Any number of shapes", WINDOW, draw);
}
