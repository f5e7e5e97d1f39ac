//! Plays the game as a person would, knowing only the cards on the table and the rule.

use set_by_step::set::{Card, Feature};
use set_by_step::stage::{Flag, Seed, Session, Setup};

use crate::game::App;
use crate::game::options::MODE;
use crate::playing::{describe, pick};
use crate::support::Description;

pub const MODES: [&str; 4] = ["classic", "junior", "puzzle", "daily"];

/// On the classic table of seed 1, these cards are a set.
pub const A_SET: &str = "pick e \n pick f \n pick g \n";
/// These are not: green, red, red and open, solid, solid.
pub const A_MISS: &str = "pick a \n pick b \n pick d \n";

pub fn start(mode: &str, seed: u64, flags: &[(Flag, &str)]) -> Session {
    let setup = Setup::new(Seed(seed)).with(MODE, mode);
    let setup = flags.iter().fold(setup, |setup, &(flag, value)| setup.with(flag, value));
    Session::start::<App>(&setup).unwrap()
}

/// The classic game of seed 1, after `script`.
pub fn after(script: &str) -> Session {
    let mut session = start("classic", 1, &[]);
    session.play(script).unwrap();
    session
}

/// Plays `script`, and gives the state that it leads to.
pub fn play(session: &mut Session, script: &str) -> Description {
    session.play(script).unwrap();
    describe(session)
}

/// The places of the sets on `table`, by the plain rule and none of the game's code.
pub fn sets_on(table: &[Option<Card>]) -> Vec<[usize; 3]> {
    let is_set = |places: &[usize; 3]| {
        let [Some(a), Some(b), Some(c)] = places.map(|place| table[place]) else { return false };
        let digits = Feature::ALL.map(|feature| [a, b, c].map(|card| card.digit(feature)));
        digits.iter().all(|&[x, y, z]| (x == y && y == z) || (x != y && y != z && x != z))
    };
    let pairs = (0..table.len()).flat_map(|i| (i + 1..table.len()).map(move |j| (i, j)));
    pairs.flat_map(|(i, j)| (j + 1..table.len()).map(move |k| [i, j, k])).filter(is_set).collect()
}

/// The places of the first set on the `sets:` line, if there is one.
pub fn listed_set(state: &Description) -> Option<[usize; 3]> {
    let (sets, table) = (state.words("sets"), state.words("table"));
    let place = |code: &str| table.iter().position(|&other| other == code).unwrap();
    sets.first()?.split('+').map(place).collect::<Vec<_>>().try_into().ok()
}

/// Takes sets until the game is over.
pub fn finish(session: &mut Session) -> Description {
    while let Some(set) = listed_set(&describe(session)) {
        pick(session, set);
    }
    describe(session)
}

pub fn count(state: &Description, name: &str) -> usize {
    state.get(name).parse().unwrap()
}
