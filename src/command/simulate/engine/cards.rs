//! Cards with any number of features, and a deck of them.

use super::spinner::Spin;

// ANCHOR: card
/// A digit from 0 to 2 for each feature, as in step 4, but written in base 5. Adding two cards
/// then never carries, so their sum holds the sum of each feature.
pub type Card = u16;

/// The card that makes a set with any two cards that add up to `sum`.
pub fn completing_card(sum: u16) -> Card {
    if sum == 0 { 0 } else { 5 * completing_card(sum / 5) + (6 - sum % 5) % 3 }
}
// ANCHOR_END: card

/// The card with this place in the unshuffled deck.
pub fn card(index: u16) -> Card {
    if index == 0 { 0 } else { 5 * card(index / 3) + index % 3 }
}

/// A deck that is shuffled as it is dealt: each draw is one step of step 7's shuffle.
pub struct Deck {
    cards: Vec<Card>,
    left: usize,
}

impl Deck {
    pub fn new(size: u16) -> Deck {
        Deck { cards: (0..size).map(card).collect(), left: size.into() }
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn sort(&mut self) {
        self.cards.sort_unstable();
    }

    /// Takes back every card. Their order does not matter, as each draw is at random.
    pub fn gather(&mut self) {
        self.left = self.cards.len();
    }

    #[inline(always)]
    pub fn draw(&mut self, spin: &mut Spin) -> Card {
        let cards = &mut self.cards[..self.left];
        let chosen = spin.choose(cards.len());
        let card = cards[chosen];
        self.left -= 1;
        cards.swap(chosen, self.left);
        card
    }
}
