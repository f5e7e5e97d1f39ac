//! Spread the deck
//!
//! Write `draw_deck`, which draws all 81 cards in the order of their indices, in reading order,
//! with `columns` cards to a row. `cell` gives the rectangle for a column and a row. When it works,
//! try 9 and 10 columns in `draw`, and see which patterns survive. Then put the 12 back.

// KIND: rebuild
// MINUTES: 10
// IN THE BOOK: for nine columns
// HINT: You have every part already. Which step turned a place into a column and a row?
// HINT: Loop over `0..Card::COUNT`. `Card::from_index(index)` is the card.
// HINT: Hand `draw_card` the canvas, `cell(index % columns, index / columns)` and the card.
// SINCE: 0.1
// NEAR MISS: `index % 12, index / 12` for `index % columns, index / columns`

use set_by_step::raster::{Canvas, Rect, Size};
use set_by_step::set::Card;
use set_by_step::set::view::{THEME, draw_card};
use set_by_step::stage;

/// Draws every card.
pub fn draw_deck(canvas: &mut Canvas, columns: usize) {
    // SOLUTION
    for index in 0..Card::COUNT {
        draw_card(canvas, cell(index % columns, index / columns), Card::from_index(index));
    }
    // HANDOUT: // TODO: this draws only the first card.
    // HANDOUT: draw_card(canvas, cell(0, 0), Card::from_index(0));
}

/// Where the card in this column and row lies.
pub fn cell(column: usize, row: usize) -> Rect {
    Rect::new(6.0 + column as f32 * 66.0, 6.0 + row as f32 * 46.0, 60.0, 40.0)
}

pub const WINDOW: Size = Size::new(798.0, 420.0);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    draw_deck(canvas, 12);
}

fn main() {
    stage::show("Spread the deck", WINDOW, draw);
}
