//! Plays the game as a person would, knowing only the cards on the table and the rule.

use set_by_step::set::view::label;
use set_by_step::set::{Card, Feature};
use set_by_step::stage::{Flag, Seed, Session, Setup};

use crate::app::App;
use crate::options::MODE;

pub const MODES: [&str; 4] = ["classic", "junior", "puzzle", "daily"];

/// On the classic table of seed 1, these cards are a set.
pub const A_SET: &str = "pick e \n pick f \n pick g \n";
/// These are not: green, red, red and open, solid, solid.
pub const A_MISS: &str = "pick a \n pick b \n pick d \n";

/// Twenty cards with no set.
pub const NO_SET: &str = "1RLS 1RLO 1RSD 1RFD 1GSO 1GFS 1BSO 1BFS 2RSO 2RFS 2GSS 2GFO 2BSS 2BFO \
    3RSO 3RFS 3GSS 3GFO 3BSS 3BFO";

/// The lines of `--describe`.
#[derive(Clone, Debug, PartialEq)]
pub struct Description(String);

impl Description {
    pub fn get(&self, name: &str) -> &str {
        let value = self.0.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        value.expect(name).trim()
    }

    pub fn words(&self, name: &str) -> Vec<&str> {
        self.get(name).split_whitespace().collect()
    }

    pub fn table(&self) -> Vec<Option<Card>> {
        self.words("table").into_iter().map(|code| code.parse().ok()).collect()
    }
}

pub fn describe(session: &Session) -> Description {
    Description(session.describe())
}

pub fn pick(session: &mut Session, places: [usize; 3]) {
    session.play(&places.map(|place| format!("pick {}\n", label(place))).concat()).unwrap();
}

/// The script line that clicks on the button with this label.
pub fn click_on(session: &Session, label: &str) -> String {
    let speech = session.speech().unwrap();
    let (_, rect) = speech.drawn_buttons().find(|&(other, _)| other == label).expect(label);
    format!("click {} {}\n", rect.centre().x, rect.centre().y)
}

/// Clicks on the button with this label.
pub fn tap(session: &mut Session, label: &str) -> Description {
    play(session, &click_on(session, label))
}

pub fn looks_the_same(one: &Session, other: &Session) -> bool {
    one.picture(1.0).pixels() == other.picture(1.0).pixels()
}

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
    finish_by_turns(session, &[""])
}

/// The same, with each of `calls` in turn played before a set.
pub fn finish_by_turns(session: &mut Session, calls: &[&str]) -> Description {
    for call in calls.iter().cycle() {
        let Some(set) = listed_set(&describe(session)) else { break };
        session.play(call).unwrap();
        pick(session, set);
    }
    describe(session)
}

pub fn count(state: &Description, name: &str) -> usize {
    state.get(name).parse().unwrap()
}
