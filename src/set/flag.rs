//! The `--cards` flag. The model knows nothing of it, and is simply given cards.

use super::{Card, read_cards};
use crate::stage::{Error, Flag, Setup};

/// `--cards FILE`, for a program that deals.
pub const CARDS_FLAG: Flag = Flag::file("cards", "Deal these cards first, then the rest shuffled");

/// The cards that [`CARDS_FLAG`] asks to have dealt first. Without the flag there are none.
pub fn first_cards(setup: &Setup) -> Result<Vec<Card>, Error> {
    match setup.file(CARDS_FLAG) {
        Some(file) => read_cards(&file.text()).map_err(|error| error.at(&file.name)),
        None => Ok(Vec::new()),
    }
}

/// The same as [`first_cards`], for a program that has its own type of card.
pub fn first_cards_as<T>(setup: &Setup, from_index: fn(usize) -> T) -> Result<Vec<T>, Error> {
    Ok(first_cards(setup)?.into_iter().map(|card| from_index(card.index())).collect())
}
