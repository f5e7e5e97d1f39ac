//! The missing card
//!
//! `cards_with` should give the 27 cards that have one value of one feature, in the order of
//! their indices. An easier form of Set uses only the solid ones. But their picture has a gap, and
//! the fault is not in `draw`. Which card is missing, and why?

// KIND: find the bug
// MINUTES: 10
// HINT: Name the missing card, and work out its index from its digits.
// HINT: Ask for the open cards instead, with a value of 0. Is one missing then?
// HINT: A range such as `0..3` stops before its end. How many indices does the loop try?
// SINCE: 0.1
// THE BUG SHOWS: one card is missing
// NEAR MISS: `1..Card::COUNT` for `0..Card::COUNT`

use set_by_step::raster::{Canvas, Rect, Size};
use set_by_step::set::Card;
use set_by_step::set::view::{THEME, draw_card};
use set_by_step::stage;

/// The cards whose digit for `feature`, from 0 to 3, is `value`.
pub fn cards_with(feature: usize, value: usize) -> Vec<Card> {
    let mut cards = Vec::new();
    // SOLUTION
    for index in 0..Card::COUNT {
        // HANDOUT: for index in 0..Card::from_digits([2, 2, 2, 2]).index() {
        let card = Card::from_index(index);
        if card.digits()[feature] == value {
            cards.push(card);
        }
    }
    cards
}

pub const WINDOW: Size = Size::new(600.0, 144.0);

pub fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    // This gives each card with its place in the list. Step 6 explains how.
    for (place, card) in cards_with(2, 2).into_iter().enumerate() {
        let (x, y) = (6 + 66 * (place % 9), 6 + 46 * (place / 9));
        draw_card(canvas, Rect::new(x as f32, y as f32, 60.0, 40.0), card);
    }
}

fn main() {
    stage::show("The missing card", WINDOW, draw);
}
