//! Add up the overlays
//!
//! Write `overlay` again, with one thing more: a `zoom`, which makes the polygon that many times
//! as large around its own middle. It does not change where that middle goes. A point can be
//! multiplied by a number: `corner * zoom`.

// KIND: rebuild
// MINUTES: 10
// IN THE BOOK: without the zoom
// HINT: The answer has one corner for each corner of the polygon, in the same order.
// HINT: Three things decide where a corner goes. Which of the three belongs to the polygon itself?
// HINT: Loop with `for &corner in polygon`, and push the sum of the card, the offset and the
//   zoomed corner.
// SINCE: 0.1
// NEAR MISS: `in polygon.iter().take(3)` for `in polygon`

use set_by_step::raster::{Canvas, Point, Size, point};
use set_by_step::set::view::{THEME, draw_blank_card, place_rect, table_size};
use set_by_step::stage;

/// The corners of `polygon`, zoomed, when it is drawn at `offset` from the middle of a `card`.
pub fn overlay(card: Point, offset: Point, polygon: &[Point], zoom: f32) -> Vec<Point> {
    let mut corners = Vec::new();
    // SOLUTION
    for &corner in polygon {
        corners.push(card + offset + corner * zoom);
    }
    // HANDOUT: // TODO: push the corners.
    corners
}

const TRIANGLE: &[Point] = &[point(0.0, -12.0), point(10.0, 12.0), point(-10.0, 12.0)];

pub const WINDOW: Size = table_size(1);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for place in 0..3 {
        let card = place_rect(place, 3);
        draw_blank_card(canvas, card);
        for offset in [point(-40.0, 0.0), point(40.0, 0.0)] {
            let corners = overlay(card.centre(), offset, TRIANGLE, 1.0 + place as f32);
            canvas.stroke(&corners, 4.0, THEME.table);
        }
    }
}

fn main() {
    stage::show("Add up the overlays", WINDOW, draw);
}
