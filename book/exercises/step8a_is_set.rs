//! The rule
//!
//! Write `is_set`, without the library's own. Three cards are a set when each feature is the same
//! on all three, or different on all three. It can be done in a few lines.

// KIND: rebuild
// MINUTES: 10
// IN THE BOOK: in full
// WITHOUT: is_set, Miss, all_sets, has_set, Game
// HINT: Settle one feature first. `card.digit(feature)` is 0, 1 or 2.
// HINT: Add up the three digits. Which sums can all-the-same and all-different have?
// HINT: The rule has to hold for every one of `Feature::ALL`. One sum that does not divide by 3 is
//   enough to say no.
// SINCE: 0.1
// NEAR MISS: `a + b + c == 3` for `(a + b + c) % 3 == 0`

use set_by_step::set::{Card, Feature};

/// Whether these three cards are a set.
pub fn is_set(cards: [Card; 3]) -> bool {
    // SOLUTION
    Feature::ALL.into_iter().all(|feature| {
        let [a, b, c] = cards.map(|card| card.digit(feature));
        (a + b + c) % 3 == 0
    })
    // HANDOUT: todo!()
}

fn main() {
    for indices in [[0, 1, 2], [0, 40, 80], [0, 1, 3]] {
        let cards = indices.map(Card::from_index);
        println!("{cards:?}: {}", is_set(cards));
    }
}
