//! The completing card
//!
//! Any two different cards make a set with exactly one other. Write `completing_card`, which
//! works that card out, without the library's own. There is no need to search the deck.

// KIND: rebuild
// MINUTES: 10
// IN THE BOOK: in full
// WITHOUT: completing_card, is_set, Miss, all_sets, has_set, Game
// HINT: Take one feature. If both digits are 1, what is the third? And if they are 0 and 2?
// HINT: The third digit has to bring the sum up to a multiple of 3. `Card::from_digits` makes a
//   card from four such digits.
// HINT: Two digits add up to 4 at most. So take both from 6, which cannot go below 0, and keep the
//   remainder by 3.
// SINCE: 0.1
// NEAR MISS: `3 + a.digit` for `6 - a.digit`

use set_by_step::set::{Card, Feature};

/// The card that makes a set with `a` and `b`.
pub fn completing_card(a: Card, b: Card) -> Card {
    // SOLUTION
    Card::from_digits(Feature::ALL.map(|feature| (6 - a.digit(feature) - b.digit(feature)) % 3))
    // HANDOUT: todo!()
}

fn main() {
    let (a, b) = (Card::from_index(5), Card::from_index(66));
    println!("{a} and {b} are completed by {}.", completing_card(a, b));
}
