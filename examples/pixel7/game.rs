//! A game in progress. It knows the rules, and nothing of how it is shown.

use std::fmt;

use crate::card::{Card, Feature};
use crate::rules::{fits, is_set};
use crate::solver::first_set;

pub const USUAL_SIZE: usize = 12;
/// Any 21 cards hold a set, so a table this large is never given more.
const LARGEST_SIZE: usize = 21;

/// A refused move: three cards that are not a set.
#[derive(Debug, PartialEq)]
pub struct Miss {
    cards: [Card; 3],
}

impl Miss {
    /// The features that break the rule.
    pub fn failing(&self) -> Vec<Feature> {
        Feature::ALL.into_iter().filter(|&feature| !fits(self.cards, feature)).collect()
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut failures = Vec::new();
        for feature in self.failing() {
            let values = self.cards.map(|card| card.word(feature));
            failures.push(format!("{} ({})", feature.name(), values.join(", ")));
        }
        write!(f, "Not a set in {}.", failures.join(", "))
    }
}

/// The fields are private, so a view can change them only by making a move.
pub struct Game {
    /// The next card to be dealt is the last, where `pop` finds it.
    deck: Vec<Card>,
    table: Vec<Option<Card>>,
    found: usize,
}

impl Game {
    /// Deals twelve cards from the start of `deck`.
    pub fn new(mut deck: Vec<Card>) -> Game {
        deck.reverse();
        let table = (0..USUAL_SIZE).map(|_| deck.pop()).collect();
        let mut game = Game { deck, table, found: 0 };
        game.top_up();
        game
    }

    pub fn table(&self) -> &[Option<Card>] {
        &self.table
    }

    pub fn cards_in_deck(&self) -> usize {
        self.deck.len()
    }

    pub fn found(&self) -> usize {
        self.found
    }

    pub fn is_over(&self) -> bool {
        self.deck.is_empty() && first_set(&self.table).is_none()
    }

    /// The cards in three places, none of which may be a hole.
    pub fn cards_at(&self, places: [usize; 3]) -> [Card; 3] {
        places.map(|place| self.table[place].expect("a hole cannot be picked"))
    }

    /// Takes the cards in `places` if they are a set, or says why they are not.
    pub fn take(&mut self, mut places: [usize; 3]) -> Result<(), Miss> {
        let cards = self.cards_at(places);
        if !is_set(cards) {
            return Err(Miss { cards });
        }
        places.sort();
        if self.table.len() > USUAL_SIZE {
            // The table shrinks: its last cards move into the gaps, and the others stay put.
            for place in places.into_iter().rev() {
                self.table.swap_remove(place);
            }
        } else {
            for place in places {
                self.table[place] = self.deck.pop();
            }
        }
        self.found += 1;
        self.top_up();
        Ok(())
    }

    /// Whether there are cards to add to the table, and room for them.
    pub fn can_deal_three(&self) -> bool {
        !self.deck.is_empty() && self.table.len() < LARGEST_SIZE
    }

    pub fn deal_three(&mut self) {
        if self.can_deal_three() {
            self.table.extend([self.deck.pop(), self.deck.pop(), self.deck.pop()]);
        }
    }

    /// Deals until there is a set to find, or nothing left to deal.
    fn top_up(&mut self) {
        while first_set(&self.table).is_none() && self.can_deal_three() {
            self.deal_three();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_takes_nothing_and_a_set_scores() {
        // Unshuffled, the table begins 1RLD 1RLS 1RLO 1RSD.
        let mut game = Game::new((0..Card::COUNT).map(Card::from_index).collect());
        let miss = game.take([0, 1, 3]).expect_err("these are not a set");
        assert_eq!(miss.failing(), [Feature::Fill, Feature::Shape]);
        assert_eq!(game.take([0, 1, 2]), Ok(()));
        assert_eq!((game.found(), game.cards_in_deck()), (1, 66));
    }
}
