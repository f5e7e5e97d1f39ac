//! There and back again
//!
//! Lay the cards out like the squares of snakes and ladders, but from the top: the first row runs
//! from left to right, the second from right to left, and so on by turns. Only `column_of` has
//! to change.

// KIND: extend
// MINUTES: 10
// HINT: The rows are as they always were. Which of them run backwards, and how can a program tell?
// HINT: `row % 2` is a saw-tooth too: it is 0 for the even rows and 1 for the odd ones.
// HINT: With five columns, a backward row turns 0, 1, 2, 3, 4 into 4, 3, 2, 1, 0. What does each
//   number and its replacement add up to?
// SINCE: 0.1
// NEAR MISS: `row != 1` for `row % 2 == 0`

use set_by_step::raster::{Canvas, Ink, Rect, Size, Text};
use set_by_step::stage;

/// The column of the card in `place`. Both are counted from 0, and column 0 is on the left.
pub fn column_of(place: usize, columns: usize) -> usize {
    // SOLUTION
    let (along, row) = (place % columns, place / columns);
    if row % 2 == 0 { along } else { columns - 1 - along }
    // HANDOUT: // TODO: every row runs from left to right.
    // HANDOUT: place % columns
}

const COLUMNS: usize = 5;
const SIDE: f32 = 80.0;
const GAP: f32 = 12.0;

pub const WINDOW: Size = Size::new(472.0, 288.0);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(Ink::rgb(0x1F4046));
    for place in 0..14 {
        let x = GAP + column_of(place, COLUMNS) as f32 * (SIDE + GAP);
        let y = GAP + (place / COLUMNS) as f32 * (SIDE + GAP);
        let card = Rect::new(x, y, SIDE, SIDE);
        canvas.stroke(&card.rounded(10.0), 2.0, Ink::WHITE);
        // This writes the number on the card. Step 4 explains text.
        canvas.text(&place.to_string(), card.centre(), Text::new(28.0, Ink::WHITE).centred());
    }
}

fn main() {
    stage::show("There and back again", WINDOW, draw);
}
