//! It worked on a square
//!
//! This `place_rect` was tried on three rows of three, and looked right. Now it has been asked
//! for three rows of four, and the cards have gone astray. Run it, work out why, and mend it for
//! a grid of any shape.

// KIND: find the bug
// MINUTES: 10
// HINT: Look at the picture. Are the cards in the wrong columns, or in the wrong rows?
// HINT: Work out `row` by hand for place 3. Where should the fourth card of a row of four be?
// HINT: A new row starts each time that one is full. Which number says how many cards fill a row?
// SINCE: 0.1
// THE BUG SHOWS: the cards have gone astray
// NEAR MISS: `place / 4` for `place / columns`

use set_by_step::raster::{Canvas, Ink, Rect, Size};
use set_by_step::stage;

const GAP: f32 = 12.0;

pub const WINDOW: Size = Size::new(492.0, 300.0);

/// Where the card in `place` lies, when so many columns and rows of cards fill the window.
pub fn place_rect(place: usize, columns: usize, rows: usize) -> Rect {
    let across = (WINDOW.width - GAP) / columns as f32;
    let down = (WINDOW.height - GAP) / rows as f32;
    let column = place % columns;
    // SOLUTION
    let row = place / columns;
    // HANDOUT: let row = place / rows;
    Rect::new(GAP + column as f32 * across, GAP + row as f32 * down, across - GAP, down - GAP)
}

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(Ink::rgb(0x1F4046));
    for place in 0..12 {
        canvas.stroke(&place_rect(place, 4, 3).rounded(10.0), 2.0, Ink::WHITE);
    }
}

fn main() {
    stage::show("It worked on a square", WINDOW, draw);
}
