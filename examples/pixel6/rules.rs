//! What makes a set.

use crate::card::{Card, Feature};

/// The rule as people say it: each feature is all the same, or all different.
#[cfg(test)]
fn is_set_plainly(cards: [Card; 3]) -> bool {
    Feature::ALL.into_iter().all(|feature| {
        let [a, b, c] = cards.map(|card| card.digit(feature));
        let same = a == b && b == c;
        let different = a != b && b != c && a != c;
        same || different
    })
}

/// Three digits are all the same or all different exactly when their sum divides by 3.
pub fn fits(cards: [Card; 3], feature: Feature) -> bool {
    let [a, b, c] = cards.map(|card| card.digit(feature));
    (a + b + c) % 3 == 0
}

pub fn is_set(cards: [Card; 3]) -> bool {
    Feature::ALL.into_iter().all(|feature| fits(cards, feature))
}

/// The one card that makes a set with `a` and `b`: each digit brings its sum to a multiple of 3.
pub fn completing_card(a: Card, b: Card) -> Card {
    Card::from_digits(Feature::ALL.map(|feature| (6 - a.digit(feature) - b.digit(feature)) % 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_rules_agree_on_all_85_320_triples() {
        let mut sets = 0;
        for i in 0..Card::COUNT {
            for j in 0..i {
                for k in 0..j {
                    let cards = [i, j, k].map(Card::from_index);
                    let [a, b, c] = cards;
                    assert_eq!(is_set(cards), is_set_plainly(cards), "{a}, {b}, {c}");
                    sets += usize::from(is_set(cards));
                }
            }
        }
        assert_eq!(sets, 1_080);
    }
}
