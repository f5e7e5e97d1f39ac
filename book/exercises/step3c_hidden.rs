//! The bug that the picture hides
//!
//! These three cards look right, and show every value of every feature. Yet `draw_card` draws most
//! of the deck wrongly. Change the cards in `draw` until you can see the fault, and then mend it.

// KIND: find the bug
// MINUTES: 10
// IN THE BOOK: a right version of the same function
// WITHOUT: draw_card, draw_place, Look
// HINT: What do the four indices of each card in `draw` have in common?
// HINT: Draw `[0, 1, 2, 0]`, which should be one green solid rectangle. What do you get?
// HINT: Each table has to be indexed by its own feature. Read every pair of square brackets.
// SINCE: 0.1
// NEAR MISS: `INK_SHARES[colour]` for `INK_SHARES[fill]`

use set_by_step::raster::{Canvas, Rect, Size};
use set_by_step::set::view::{INKS, OFFSETS, OUTLINE_WIDTH, POLYGONS, THEME};
use set_by_step::set::view::{draw_blank_card, overlay, place_rect, table_size};
use set_by_step::stage;

const INK_SHARES: [f32; 3] = [0.0, 1.0 / 3.0, 1.0];

/// Draws the card that has these four indices, each 0, 1 or 2.
pub fn draw_card(canvas: &mut Canvas, rect: Rect, indices: [usize; 4]) {
    let [number, colour, fill, shape] = indices;
    draw_blank_card(canvas, rect);
    for &offset in OFFSETS[number] {
        let corners = overlay(rect.centre(), offset, POLYGONS[shape]);
        // SOLUTION
        canvas.stripe(&corners, 6.0, INK_SHARES[fill], INKS[colour]);
        // HANDOUT: canvas.stripe(&corners, 6.0, INK_SHARES[fill], INKS[fill]);
        canvas.stroke(&corners, OUTLINE_WIDTH, INKS[colour]);
    }
}

pub const WINDOW: Size = table_size(1);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    draw_card(canvas, place_rect(0, 3), [0, 0, 0, 0]);
    draw_card(canvas, place_rect(1, 3), [1, 1, 1, 1]);
    draw_card(canvas, place_rect(2, 3), [2, 2, 2, 2]);
}

fn main() {
    stage::show("The bug that the picture hides", WINDOW, draw);
}
