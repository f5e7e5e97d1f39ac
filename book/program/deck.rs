/* 7b..   */ //! The deck, shuffled by a seed.

/* 7b..7c */ use set_by_step::stage::Dice;
/* 7c..   */ use set_by_step::stage::{Dice, Seed};

             use crate::card::Card;
/* 7b..   */
             /// The Fisher-Yates shuffle: fill each place from the items that have no place yet.
             pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
                 for place in 0..items.len() {
                     let chosen = place + dice.roll(items.len() - place);
                     items.swap(place, chosen);
                 }
             }
/* 7c..   */
/* 7c..7f */ /// All 81 cards, in the order they will be dealt.
             pub fn shuffled_deck(seed: Seed) -> Vec<Card> {
/* 7f..   */ /// All 81 cards in the order they will be dealt: `first`, and then the others, shuffled.
             pub fn shuffled_deck(seed: Seed, first: &[Card]) -> Vec<Card> {
/* 7c..   */     let mut cards: Vec<Card> = (0..Card::COUNT).map(Card::from_index).collect();
/* 7f..   */     cards.retain(|card| !first.contains(card));
/* 7c..   */     shuffle(&mut cards, &mut Dice::new(seed));
/* 7c..7f */     cards
/* 7f..   */     [first, &cards].concat()
/* 7c..   */ }
