//! Plays a step inside the test, which is quicker than starting it for every move.

use set_by_step::set::view::label;
use set_by_step::set::{CARDS_FLAG, Card};
use set_by_step::stage::{Program, Seed, Session, Setup};

use crate::support::Description;

pub fn start<P: Program>(seed: Seed) -> Session {
    Session::start::<P>(&Setup::new(seed)).unwrap()
}

/// Starts with these cards on top of the deck.
pub fn start_with<P: Program>(cards: &str) -> Session {
    Session::start::<P>(&Setup::new(Seed(1)).with(CARDS_FLAG, cards)).unwrap()
}

pub fn describe(session: &Session) -> Description {
    Description(session.describe())
}

pub fn pick(session: &mut Session, places: [usize; 3]) {
    session.play(&places.map(|place| format!("pick {}\n", label(place))).concat()).unwrap();
}

pub fn codes(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|card| format!("{card} ")).collect()
}
