//! Decks, shuffled by a seed (step 7).

use super::{Card, read_cards};
use crate::stage::{Dice, Error, Flag, Seed, Setup};

/// `--cards FILE`, for a program that deals.
pub const CARDS_FLAG: Flag = Flag::file("cards", "Deal these cards first, then the rest shuffled");

/// The cards that [`CARDS_FLAG`] asks to have dealt first. Without the flag there are none.
pub fn first_cards(setup: &Setup) -> Result<Vec<Card>, Error> {
    match setup.file(CARDS_FLAG) {
        Some(file) => read_cards(&file.text()).map_err(|error| error.at(&file.name)),
        None => Ok(Vec::new()),
    }
}

/// All 81 cards in the order they will be dealt: `first`, and then the others, shuffled.
pub fn shuffled_deck(seed: Seed, first: &[Card]) -> Vec<Card> {
    let mut rest: Vec<Card> = Card::all().filter(|card| !first.contains(card)).collect();
    Dice::new(seed).shuffle(&mut rest);
    [first, &rest].concat()
}
