//! Puzzles: twelve cards that hold exactly six sets.

use set_by_step::set::{Card, Game, all_sets};
use set_by_step::stage::{Dice, Seed};

/// The number of sets in a puzzle.
pub const SETS: usize = 6;

// ANCHOR: deal
/// The puzzle for `seed`: the first of its deals that holds six sets.
pub fn deal(seed: Seed) -> Vec<Card> {
    let mut dice = Dice::new(seed);
    let mut deck: Vec<Card> = Card::all().collect();
    loop {
        dice.shuffle(&mut deck);
        let twelve = &deck[..Game::USUAL_SIZE];
        if sets_among(twelve).len() == SETS {
            return twelve.to_vec();
        }
    }
}
// ANCHOR_END: deal

/// The places of every set among `cards`.
pub fn sets_among(cards: &[Card]) -> Vec<[usize; 3]> {
    all_sets(&cards.iter().copied().map(Some).collect::<Vec<_>>())
}
