//! Nine blocks of nine
//!
//! Arrange the deck like a sudoku, as three rows of three blocks. The colour chooses the column
//! of blocks, and the number the row of blocks. Inside a block, the shape chooses the column, and
//! the fill the row. Write `column_and_row`, which says where a card goes in the whole grid.

// KIND: extend
// MINUTES: 15
// HINT: Take one direction at a time. Which two digits decide how far to the right a card is?
// HINT: Moving on by one block is moving on by three columns. So a column is itself a number of
//   two digits in base 3.
// HINT: The column is `3 * colour + shape`. The row is made in the same way from the other two.
// SINCE: 0.1
// NEAR MISS: `3 * fill + number` for `3 * number + fill`

use set_by_step::raster::{Canvas, Rect, Size};
use set_by_step::set::Card;
use set_by_step::set::view::{THEME, draw_card};
use set_by_step::stage;

/// The column and the row of `card`, each from 0 to 8.
pub fn column_and_row(card: Card) -> [usize; 2] {
    // SOLUTION
    let [number, colour, fill, shape] = card.digits();
    [3 * colour + shape, 3 * number + fill]
    // HANDOUT: // TODO: this is step 5's arrangement.
    // HANDOUT: [card.index() % 9, card.index() / 9]
}

pub const WINDOW: Size = Size::new(620.0, 440.0);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for card in Card::all() {
        let [column, row] = column_and_row(card);
        let x = 12 + 64 * column + 12 * (column / 3);
        let y = 12 + 44 * row + 12 * (row / 3);
        draw_card(canvas, Rect::new(x as f32, y as f32, 60.0, 40.0), card);
    }
}

fn main() {
    stage::show("Nine blocks of nine", WINDOW, draw);
}
