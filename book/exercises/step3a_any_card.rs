//! Any card at all
//!
//! Finish `draw_card`, so that it draws any of the 81 cards from its four indices. Each shape has
//! stripes with a period of 6, and an outline of width `OUTLINE_WIDTH`, both in its colour.
//! `OFFSETS`, `POLYGONS` and `INKS` are ready. The table for the fill is yours to make: open has
//! no ink, striped a third, and solid all. Try to use no `if` and no `match`.

// KIND: rebuild
// MINUTES: 15
// IN THE BOOK: in full
// WITHOUT: draw_card, draw_place, Look
// HINT: Each of the four indices picks one entry from one table. Which index goes with which?
// HINT: Loop over `OFFSETS[number]`. `overlay(rect.centre(), offset, POLYGONS[shape])` gives the
//   corners of one shape.
// HINT: `canvas.stripe(&corners, 6.0, share, ink)` draws all three fills, if the share is 0.0,
//   1.0 / 3.0 or 1.0. Then `canvas.stroke` draws the outline.
// SINCE: 0.1
// NEAR MISS: `0.5` for `1.0 / 3.0`
// ALSO RIGHT: `0.33` for `1.0 / 3.0`

use set_by_step::raster::{Canvas, Rect, Size};
use set_by_step::set::view::{INKS, OFFSETS, OUTLINE_WIDTH, POLYGONS, THEME};
use set_by_step::set::view::{draw_blank_card, overlay, place_rect, table_size};
use set_by_step::stage;

/// Draws the card that has these four indices, each 0, 1 or 2.
pub fn draw_card(canvas: &mut Canvas, rect: Rect, indices: [usize; 4]) {
    let [number, colour, fill, shape] = indices;
    draw_blank_card(canvas, rect);
    // SOLUTION
    const INK_SHARES: [f32; 3] = [0.0, 1.0 / 3.0, 1.0];
    for &offset in OFFSETS[number] {
        let corners = overlay(rect.centre(), offset, POLYGONS[shape]);
        canvas.stripe(&corners, 6.0, INK_SHARES[fill], INKS[colour]);
        canvas.stroke(&corners, OUTLINE_WIDTH, INKS[colour]);
    }
    // HANDOUT: // TODO: draw the shapes.
}

pub const WINDOW: Size = table_size(1);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    draw_card(canvas, place_rect(0, 3), [0, 2, 2, 1]);
    draw_card(canvas, place_rect(1, 3), [1, 0, 1, 2]);
    draw_card(canvas, place_rect(2, 3), [2, 1, 0, 0]);
}

fn main() {
    stage::show("Any card at all", WINDOW, draw);
}
