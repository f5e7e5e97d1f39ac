//! A new shape
//!
//! The classic cards have a diamond where ours have a rectangle. Write `diamond`, which gives the
//! corners of one around (0, 0): a point at the top, at the bottom and on either side. It is
//! `width` across and `height` from top to bottom. Nothing that draws has to change.

// KIND: extend
// MINUTES: 10
// HINT: Sketch it on two axes. How far from the middle is each of the four corners?
// HINT: The top corner is at `point(0.0, -height / 2.0)`, because y grows downwards.
// HINT: A polygon joins its corners in the order of the list. Go round the shape, either way, and
//   not across it.
// SINCE: 0.1
// NEAR MISS: `40.0);` for `height / 2.0);`
// ALSO RIGHT: `(-width / 2.0,` for `(width / 2.0,`

use set_by_step::raster::{Canvas, Point, Size, point};
use set_by_step::set::view::{THEME, draw_blank_card, overlay, place_rect, table_size};
use set_by_step::stage;

/// The corners of a diamond, around its own middle.
pub fn diamond(width: f32, height: f32) -> Vec<Point> {
    // SOLUTION
    let (x, y) = (width / 2.0, height / 2.0);
    vec![point(0.0, -y), point(x, 0.0), point(0.0, y), point(-x, 0.0)]
    // HANDOUT: // TODO: this is a triangle, and always of one size.
    // HANDOUT: vec![point(0.0, -20.0), point(20.0, 20.0), point(-20.0, 20.0)]
}

pub const WINDOW: Size = table_size(1);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for place in 0..3 {
        let card = place_rect(place, 3);
        let shape = diamond(40.0 + 40.0 * place as f32, 80.0);
        draw_blank_card(canvas, card);
        canvas.stroke(&overlay(card.centre(), point(0.0, 0.0), &shape), 4.0, THEME.table);
    }
}

fn main() {
    stage::show("A new shape", WINDOW, draw);
}
