//! The game of Set in its general form, for the finished game, the tools and the exercises.
//!
//! Where a file does the job of one of the nine steps, it is that step's code under the same
//! names, with the checks that a library needs. Everything but [`view`] and the `--cards` flag is
//! the model, and draws nothing.

mod card;
mod deck;
mod flag;
mod game;
mod notation;
mod reader;
mod rules;
mod solver;
pub mod view;

pub use card::{Card, Colour, Feature, Fill, Number, Shape};
pub use deck::shuffled_deck;
pub use flag::{CARDS_FLAG, first_cards, first_cards_as};
pub use game::{Game, Refusal};
pub use notation::Family;
#[doc(hidden)]
pub use reader::Reading;
pub use reader::read_cards;
pub use rules::{Miss, completing_card, is_set};
pub use solver::{all_sets, has_set};
