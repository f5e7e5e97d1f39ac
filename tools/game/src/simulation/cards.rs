//! Cards with any number of features, and a deck of them.

use super::random::RandomBits;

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
    unshuffled: Vec<Card>,
    cards: [Card; ROOM],
    left: usize,
}

/// More than the largest deck. An index that is taken modulo this needs no check.
const ROOM: usize = 1 << 10;

impl Deck {
    /// A deck of this size, with all its cards dealt.
    pub fn new(size: u16) -> Deck {
        Deck { unshuffled: (0..size).map(card).collect(), cards: [0; ROOM], left: 0 }
    }

    pub fn left(&self) -> usize {
        self.left
    }

    /// Takes back every card.
    pub fn gather(&mut self) {
        self.left = self.unshuffled.len();
        self.cards[..self.left].copy_from_slice(&self.unshuffled);
    }

    #[inline(always)]
    pub fn draw(&mut self, bits: &mut RandomBits) -> Card {
        let chosen = bits.choose(self.left) % ROOM;
        self.left -= 1;
        let last = self.cards[self.left % ROOM];
        std::mem::replace(&mut self.cards[chosen], last)
    }
}
