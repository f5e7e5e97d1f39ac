//! A generous referee
//!
//! This `is_set` accepts every true set, so nobody who plays well has complained. But the deck
//! holds 1,080 sets, and the program counts far more. Find three cards that it should refuse,
//! work out how they get through, and mend it.

// KIND: find the bug
// MINUTES: 10
// IN THE BOOK: a right version of the same function
// WITHOUT: is_set, Miss, all_sets, has_set, Game
// HINT: Make `main` print the first few triples that are accepted, and judge them by eye.
// HINT: Suppose that the fills add up to 1 and the shapes to 2. What does the function see?
// HINT: Two wrong features can cancel out. Each feature needs a sum, and a test, of its own.
// SINCE: 0.1
// NEAR MISS: `in Feature::ALL.into_iter().skip(1)` for `in Feature::ALL`

use set_by_step::set::{Card, Feature};

/// Whether these three cards are a set.
pub fn is_set(cards: [Card; 3]) -> bool {
    // SOLUTION
    for feature in Feature::ALL {
        let [a, b, c] = cards.map(|card| card.digit(feature));
        if (a + b + c) % 3 != 0 {
            return false;
        }
    }
    true
    // HANDOUT: let mut sum = 0;
    // HANDOUT: for feature in Feature::ALL {
    // HANDOUT:     let [a, b, c] = cards.map(|card| card.digit(feature));
    // HANDOUT:     sum += a + b + c;
    // HANDOUT: }
    // HANDOUT: sum % 3 == 0
}

fn main() {
    let mut sets = 0;
    for i in 0..Card::COUNT {
        for j in 0..i {
            for k in 0..j {
                if is_set([i, j, k].map(Card::from_index)) {
                    sets += 1;
                }
            }
        }
    }
    println!("The deck holds {sets} sets.");
}
