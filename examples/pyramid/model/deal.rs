//! The order in which the 52 cards lie.

use set_by_step::stage::Dice;

use super::card::{Card, Rank};
use super::places::{Place, Places};

/// The card in every place. It does not change during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    cards: [Card; Card::COUNT],
    /// Where the cards of each value lie.
    by_value: [Places; 14],
}

impl Deal {
    pub fn new(cards: [Card; Card::COUNT]) -> Deal {
        let mut by_value = [Places::default(); 14];
        for (place, card) in cards.iter().enumerate() {
            let places = &mut by_value[card.rank.value()];
            *places = *places | Places::only(place);
        }
        Deal { cards, by_value }
    }

    /// Any deal, each as likely as the others.
    pub fn shuffled(dice: &mut Dice) -> Deal {
        let mut cards = Card::pack();
        dice.shuffle(&mut cards);
        Deal::new(cards)
    }

    pub fn card(&self, place: Place) -> Card {
        self.cards[place]
    }

    /// Where the four cards of `rank` lie.
    #[inline]
    pub fn places_of(&self, rank: Rank) -> Places {
        self.by_value[rank.value()]
    }

    /// Where the cards lie that make 13 with the one in `place`.
    #[inline]
    pub fn partners(&self, place: Place) -> Places {
        self.places_of(self.cards[place].rank.partner())
    }
}
