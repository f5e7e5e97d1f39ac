//! The game of Set: the finished form of each step's idea, for later steps to import.
//!
//! Everything here but [`view`] is the model, and draws nothing.

mod card;
mod deck;
mod game;
mod notation;
mod reader;
mod rules;
mod solver;
pub mod view;

pub use card::{Card, Colour, Feature, Fill, Number, Shape};
pub use deck::{CARDS_FLAG, first_cards, shuffled_deck};
pub use game::{Game, Refusal};
pub use notation::Family;
pub use reader::read_cards;
pub use rules::{Miss, completing_card, is_set};
pub use solver::{all_sets, has_set};
