//! The cards of one game, the sets found and the scores. A copy of it is all that undo needs.

use set_by_step::set::{Card, Game, all_sets, is_set};

use super::players::Scores;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Sets are taken and replaced.
    EmptyTheDeck,
    /// The cards stay where they are, and may be in several sets.
    FindEverySet,
}

/// What came of picking three cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Set,
    FoundBefore,
    Miss,
}

impl Verdict {
    /// What it is worth to the player who called.
    pub fn points(self) -> i32 {
        match self {
            Verdict::Set => 1,
            Verdict::FoundBefore => 0,
            Verdict::Miss => -1,
        }
    }
}

// ANCHOR: board
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    game: Game,
    goal: Goal,
    /// The sets found so far, the latest last. The cards of each are in the deck's order.
    found: Vec<[Card; 3]>,
    pub scores: Scores,
}
// ANCHOR_END: board

impl Board {
    pub fn new(deck: Vec<Card>, goal: Goal) -> Board {
        let mut game = Game::new(deck);
        game.top_up();
        Board { game, goal, found: Vec::new(), scores: Scores::default() }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn table(&self) -> &[Option<Card>] {
        self.game.table()
    }

    pub fn cards_in_deck(&self) -> usize {
        self.game.cards_in_deck()
    }

    pub fn cards_at(&self, places: [usize; 3]) -> Option<[Card; 3]> {
        self.game.cards_at(places)
    }

    pub fn found(&self) -> &[[Card; 3]] {
        &self.found
    }

    /// The places of the sets that are still to be found on this table.
    pub fn sets_left(&self) -> Vec<[usize; 3]> {
        let mut sets = all_sets(self.table());
        sets.retain(|&places| self.cards_at(places).is_some_and(|set| !self.has_found(set)));
        sets
    }

    /// The table is always topped up, so it is without a set only when the deck is empty too.
    pub fn is_over(&self) -> bool {
        self.sets_left().is_empty()
    }

    /// Judges the cards in `places`, and counts them if they are a new set.
    pub fn claim(&mut self, places: [usize; 3]) -> Verdict {
        let Some(mut set) = self.cards_at(places).filter(|&cards| is_set(cards)) else {
            return Verdict::Miss;
        };
        if self.has_found(set) {
            return Verdict::FoundBefore;
        }
        set.sort();
        self.found.push(set);
        if self.goal == Goal::EmptyTheDeck && self.game.take(places).is_ok() {
            self.game.top_up();
        }
        Verdict::Set
    }

    fn has_found(&self, mut set: [Card; 3]) -> bool {
        set.sort();
        self.found.contains(&set)
    }
}
