//! A grid of any width
//!
//! Step 1 always had three cards to a row. Write `place_rect` so that it lays the cards out in
//! reading order for any number of `columns`. There is a `MARGIN` to the left of the first column
//! and above the first row, and a `GAP` between cards.

// KIND: rebuild
// MINUTES: 10
// IN THE BOOK: for three columns
// HINT: Write down the column and the row of places 0 to 7 when there are five columns.
// HINT: One of your two lists is a saw-tooth and the other a staircase. Which is `%`, and which `/`?
// HINT: The column is `place % columns`. Each column starts one card's width and one gap further
//   on than the last, and `column as f32` lets you multiply by that.
// SINCE: 0.1
// NEAR MISS: `place / 5` for `place / columns`

use set_by_step::raster::{Canvas, Ink, Rect, Size};
use set_by_step::stage;

const CARD: Size = Size::new(80.0, 110.0);
const GAP: f32 = 12.0;
const MARGIN: f32 = 20.0;

/// Where the card in `place` lies. Places are counted from 0.
pub fn place_rect(place: usize, columns: usize) -> Rect {
    // SOLUTION
    let x = MARGIN + (place % columns) as f32 * (CARD.width + GAP);
    let y = MARGIN + (place / columns) as f32 * (CARD.height + GAP);
    // HANDOUT: // TODO: every card lands on the first.
    // HANDOUT: let x = MARGIN;
    // HANDOUT: let y = MARGIN;
    Rect::new(x, y, CARD.width, CARD.height)
}

pub const WINDOW: Size = Size::new(488.0, 394.0);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(Ink::rgb(0x1F4046));
    for place in 0..13 {
        canvas.stroke(&place_rect(place, 5).rounded(10.0), 2.0, Ink::WHITE);
    }
}

fn main() {
    stage::show("A grid of any width", WINDOW, draw);
}
