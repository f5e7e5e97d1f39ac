//! A hand with no set
//!
//! How many cards can you hold without holding a set? Write `hand_with_no_set`. It goes through
//! `deck` in order, and keeps each card unless it would make a set with two that are kept already.
//! The program tries a thousand shuffles. No hand can be larger than 20: how near does it get?

// KIND: extend
// MINUTES: 15
// HINT: For each card of the deck, you have a yes-or-no question about the hand so far.
// HINT: You could try every pair in the hand. But for each card in the hand, only one other card
//   would make a set with it and the new one.
// HINT: Refuse `card` if, for any `held`, the hand contains `completing_card(held, card)`.
// SINCE: 0.1
// NEAR MISS: `hand.iter().skip(2).all` for `hand.iter().all`
// ALSO RIGHT: `hand.iter().rev().all` for `hand.iter().all`

use set_by_step::set::{Card, completing_card, shuffled_deck};
use set_by_step::stage::Seed;

/// The cards that are kept, in the order of the deck.
pub fn hand_with_no_set(deck: &[Card]) -> Vec<Card> {
    // SOLUTION
    let mut hand = Vec::new();
    for &card in deck {
        if hand.iter().all(|&held| !hand.contains(&completing_card(held, card))) {
            hand.push(card);
        }
    }
    hand
    // HANDOUT: todo!()
}

fn main() {
    let hands = (0..1_000).map(|seed| hand_with_no_set(&shuffled_deck(Seed(seed), &[])));
    // The hand with the greatest `len`, or an empty one if there were no hands.
    let largest = hands.max_by_key(Vec::len).unwrap_or_default();
    println!("The largest hand has {} cards: {largest:?}", largest.len());
}
