//! The deck, shuffled by a seed.

use set_by_step::stage::{Dice, Seed};

use crate::card::Card;

/// The Fisher-Yates shuffle: fill each place from the items that have no place yet.
pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for place in 0..items.len() {
        let chosen = place + dice.roll(items.len() - place);
        items.swap(place, chosen);
    }
}

/// All 81 cards in the order they will be dealt: `first`, and then the others, shuffled.
pub fn shuffled_deck(seed: Seed, first: &[Card]) -> Vec<Card> {
    let mut cards: Vec<Card> = (0..Card::COUNT).map(Card::from_index).collect();
    cards.retain(|card| !first.contains(card));
    shuffle(&mut cards, &mut Dice::new(seed));
    [first, &cards].concat()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn each_order_comes_up_a_sixth_of_the_time() {
        let mut dice = Dice::new(Seed(1));
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for _ in 0..27_000 {
            let mut letters = ['A', 'B', 'C'];
            shuffle(&mut letters, &mut dice);
            let order = letters.iter().collect();
            let count = counts.entry(order).or_insert(0);
            *count += 1;
        }
        println!("{counts:?}");

        assert_eq!(counts.len(), 6);
        for (order, count) in counts {
            // Chance alone moves a count by about 61, and hardly ever by four times that.
            assert!(count.abs_diff(4_500) < 250, "{order} came up {count} times");
        }
    }
}
