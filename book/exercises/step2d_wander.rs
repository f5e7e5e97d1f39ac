//! The wandering shapes
//!
//! `draw_shapes` should draw a polygon at each offset from the middle of a card. A card with one
//! shape looks right, but on the others the shapes have wandered. Find out why, and mend it.

// KIND: find the bug
// MINUTES: 10
// HINT: On the card with two shapes, one is where it should be. Which?
// HINT: Follow `middle` by hand for the offsets -26 and 26. What is each offset measured from?
// HINT: Every offset starts from the middle of the card, not from the shape before. Does `middle`
//   have to be `mut`?
// SINCE: 0.1
// THE BUG SHOWS: the shapes are off centre
// NEAR MISS: `card.centre() + Point { y: 0.0, ..offset }` for `card.centre() + offset`

use set_by_step::raster::{Canvas, Point, Rect, Size};
use set_by_step::set::view::{OFFSETS, POLYGONS, THEME, draw_blank_card, place_rect, table_size};
use set_by_step::stage;

/// Draws `polygon` once for each of the `offsets` from the middle of `card`.
pub fn draw_shapes(canvas: &mut Canvas, card: Rect, offsets: &[Point], polygon: &[Point]) {
    // SOLUTION
    for &offset in offsets {
        let middle = card.centre() + offset;
        // HANDOUT: let mut middle = card.centre();
        // HANDOUT: for &offset in offsets {
        // HANDOUT:     middle = middle + offset;
        let mut corners = Vec::new();
        for &corner in polygon {
            corners.push(middle + corner);
        }
        canvas.stroke(&corners, 4.0, THEME.table);
    }
}

pub const WINDOW: Size = table_size(1);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for (place, offsets) in [(0, OFFSETS[0]), (1, OFFSETS[1]), (2, OFFSETS[2])] {
        draw_blank_card(canvas, place_rect(place, 3));
        draw_shapes(canvas, place_rect(place, 3), offsets, POLYGONS[2]);
    }
}

fn main() {
    stage::show("The wandering shapes", WINDOW, draw);
}
