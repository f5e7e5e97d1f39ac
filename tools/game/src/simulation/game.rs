//! One game, played a turn at a time.

use super::Rules;
use super::cards::Deck;
use super::random::{Generator, RandomBits};
use super::table::{Table, TableIndex};
use super::tally::Tally;

/// A game that can be dealt again and again.
pub struct Game {
    table: Table,
    deck: Deck,
    usual_size: usize,
    is_first_deal: bool,
    is_over: bool,
}

impl Game {
    /// A game that has not been dealt.
    pub fn new(rules: Rules) -> Game {
        let (table, deck) = (Table::new(), Deck::new(rules.deck_size()));
        Game { table, deck, usual_size: rules.table, is_first_deal: true, is_over: true }
    }

    #[inline(always)]
    pub fn start(&mut self, generator: &mut Generator) {
        self.table.clear();
        self.deck.gather();
        for dealt in (0..self.usual_size).step_by(3) {
            self.deal(3.min(self.usual_size - dealt), &mut generator.next_bits());
        }
        (self.is_first_deal, self.is_over) = (true, false);
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// One of the sets on the table, each as likely as the others.
    #[inline(always)]
    pub fn look(&self, bits: &mut RandomBits) -> Option<[TableIndex; 3]> {
        self.table.set(|sets| bits.choose(sets))
    }

    /// Takes the set that `look` found, or else deals more cards, or else ends the game.
    #[inline(always)]
    pub fn act(&mut self, set: Option<[TableIndex; 3]>, bits: &mut RandomBits, tally: &mut Tally) {
        if self.is_over {
            return;
        }
        let size = self.table.size();
        if let Some(set) = set {
            tally.tables[size].with_set += 1;
            self.take(set, bits);
        } else {
            // An empty table is the end of a game, and not a table that lacks a set.
            tally.tables[size].without_set += u64::from(size > 0);
            tally.first_deal_without_set += u64::from(self.is_first_deal);
            if self.deck.left() > 0 {
                self.deal(3, bits);
            } else {
                tally.games += 1;
                tally.cards_left[size] += 1;
                self.is_over = true;
            }
        }
        self.is_first_deal = false;
    }

    #[inline(always)]
    fn take(&mut self, set: [TableIndex; 3], bits: &mut RandomBits) {
        if self.table.size() > self.usual_size || self.deck.left() < 3 {
            self.table.remove(set);
            // A table of ten, say, leaves an odd card or two at the bottom of the deck.
            self.deal(self.usual_size.saturating_sub(self.table.size()), bits);
        } else {
            for place in set {
                self.table.replace(place, self.deck.draw(bits));
            }
        }
    }

    /// Adds up to three cards to the table, or as many as are left.
    #[inline(always)]
    fn deal(&mut self, cards: usize, bits: &mut RandomBits) {
        for _ in 0..cards.min(self.deck.left()) {
            self.table.push(self.deck.draw(bits));
        }
    }
}
