//! The odd one out
//!
//! A miss would be kinder if it pointed at a card. Write `odd_one_out`. If two of the cards agree
//! in `feature` and the third does not, it gives the position of that third: 0, 1 or 2. If the
//! feature is all the same or all different, there is no odd one.

// KIND: extend
// MINUTES: 10
// HINT: Get the three digits, as the chapter does. In how many ways can exactly two be equal?
// HINT: If the second and the third are equal, the odd one is the first, unless it is equal too.
// HINT: Rule out the sums that divide by 3 first. After that, one comparison tells each case.
// SINCE: 0.1
// NEAR MISS: `a == b && b == c` for `(a + b + c) % 3 == 0`

use set_by_step::set::{Card, Feature};

/// The position of the one card that differs from the other two in `feature`.
pub fn odd_one_out(cards: [Card; 3], feature: Feature) -> Option<usize> {
    // SOLUTION
    let [a, b, c] = cards.map(|card| card.digit(feature));
    if (a + b + c) % 3 == 0 {
        None
    } else if b == c {
        Some(0)
    } else if a == c {
        Some(1)
    } else {
        Some(2)
    }
    // HANDOUT: todo!()
}

fn main() {
    let cards = [0, 28, 68].map(Card::from_index);
    for feature in Feature::ALL {
        println!("{cards:?} in {}: {:?}", feature.name(), odd_one_out(cards, feature));
    }
}
