// from 7b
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

// 7c..7f | /// All 81 cards, in the order they will be dealt.
//        | pub fn shuffled_deck(seed: Seed) -> Vec<Card> {
// from 7f
/// All 81 cards in the order they will be dealt: `first`, and then the others, shuffled.
pub fn shuffled_deck(seed: Seed, first: &[Card]) -> Vec<Card> {
    // from 7c
    let mut cards: Vec<Card> = (0..Card::COUNT).map(Card::from_index).collect();
    // from 7f
    cards.retain(|card| !first.contains(card));
    // from 7c
    shuffle(&mut cards, &mut Dice::new(seed));
    // until 7f | cards
    [first, &cards].concat()
}
