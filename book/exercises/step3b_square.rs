//! A magic square
//!
//! Choose a colour and a fill for each of nine cards, so that every row and every column shows
//! all three colours and all three fills, and no two cards have both the same colour and the same
//! fill. Then give them numbers and shapes by the same two rules. There are many right answers.
//! Try to compute the indices, and not to list them.

// KIND: extend
// MINUTES: 15
// IN THE BOOK: for colour and fill
// HINT: `column` takes all three values along a row, but only one down a column. What takes all
//   three in both directions?
// HINT: `(column + row) % 3` does. If the fill used that too, red would always be open. It has to
//   move on at another pace from row to row.
// HINT: `(column + 2 * row) % 3` is the other pace. Number and shape can use the same two sums.
// SINCE: 0.1
// NEAR MISS: `column + row` for `column + 2 * row`
// ALSO RIGHT: `[slow, fast, (slow + 1) % 3, 2 - fast]` for `[fast, slow, fast, slow]`

use set_by_step::raster::{Canvas, Size};
use set_by_step::set::Card;
use set_by_step::set::view::{THEME, draw_card, place_rect, table_size};
use set_by_step::stage;

/// The number, colour, fill and shape of the card in this column and row. All are 0, 1 or 2.
pub fn indices(column: usize, row: usize) -> [usize; 4] {
    // SOLUTION
    let (slow, fast) = ((column + row) % 3, (column + 2 * row) % 3);
    [fast, slow, fast, slow]
    // HANDOUT: // TODO: the columns and the rows are too much alike.
    // HANDOUT: [column, column, row, row]
}

pub const WINDOW: Size = table_size(3);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for place in 0..9 {
        let card = Card::from_digits(indices(place % 3, place / 3));
        draw_card(canvas, place_rect(place, 9), card);
    }
}

fn main() {
    stage::show("A magic square", WINDOW, draw);
}
