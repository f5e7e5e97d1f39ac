// from 8a
//! A game in progress. It knows the rules, and nothing of how it is shown.

use std::fmt;

use crate::card::{Card, Feature};
// until 8d | use crate::rules::is_set_plainly;
use crate::rules::{fits, is_set};
use crate::solver::first_set;

// until 9e | const USUAL_SIZE: usize = 12;
pub const USUAL_SIZE: usize = 12;
// from 8g
/// Any 21 cards hold a set, so a table this large is never given more.
const LARGEST_SIZE: usize = 21;

// from 8e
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
        // 8e..9e | let mut names: Vec<&str> = self.failing().into_iter().map(Feature::name).collect();
        //        | let last = names.pop().expect("a miss fails in at least one feature");
        //        | let and = if names.is_empty() { "" } else { " and " };
        //        | write!(f, "Not a set: there is an odd one out in {}{and}{last}.", names.join(", "))
        // from 9e
        let mut failures = Vec::new();
        for feature in self.failing() {
            let values = self.cards.map(|card| card.word(feature));
            failures.push(format!("{} ({})", feature.name(), values.join(", ")));
        }
        write!(f, "Not a set in {}.", failures.join(", "))
    }
}

// from 8a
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
        // 8a..9b | Game { deck, table, found: 0 }
        // from 9b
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
        // until 9a | self.table.iter().all(Option::is_none)
        self.deck.is_empty() && first_set(&self.table).is_none()
    }

    // from 8c
    /// The cards in three places, none of which may be a hole.
    pub fn cards_at(&self, places: [usize; 3]) -> [Card; 3] {
        places.map(|place| self.table[place].expect("a hole cannot be picked"))
    }

    // 8a..8c | /// Replaces three cards from the deck. An empty deck gives `None`, which is a hole.
    // 8c..8e | /// Takes the cards in `places`, if they are a set.
    // 8a..8e | pub fn take(&mut self, mut places: [usize; 3]) {
    // from 8e
    /// Takes the cards in `places` if they are a set, or says why they are not.
    pub fn take(&mut self, mut places: [usize; 3]) -> Result<(), Miss> {
        // from 8c
        let cards = self.cards_at(places);
        // until 8d | if !is_set_plainly(cards) {
        if !is_set(cards) {
            // 8c..8e | return;
            // from 8e
            return Err(Miss { cards });
        }
        // from 8a
        places.sort();
        // 8a..8h | for place in places {
        //        |     self.table[place] = self.deck.pop();
        // from 8h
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
        // from 8a
        self.found += 1;
        // from 9b
        self.top_up();
        // from 8e
        Ok(())
    }

    // from 8g
    /// Whether there are cards to add to the table, and room for them.
    pub fn can_deal_three(&self) -> bool {
        !self.deck.is_empty() && self.table.len() < LARGEST_SIZE
    }

    pub fn deal_three(&mut self) {
        if self.can_deal_three() {
            self.table.extend([self.deck.pop(), self.deck.pop(), self.deck.pop()]);
        }
    }

    // from 9b
    /// Deals until there is a set to find, or nothing left to deal.
    fn top_up(&mut self) {
        while first_set(&self.table).is_none() && self.can_deal_three() {
            self.deal_three();
        }
    }
}

// from 8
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
