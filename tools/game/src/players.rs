//! Several players at one screen: who they are, their calls and their scores.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use set_by_step::stage::Key;

/// Numbers would be mistaken for the players' keys, and colours for the cards'.
const NAMES: [&str; 4] = ["Fox", "Owl", "Hare", "Bear"];

/// One of the players. It prints as a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(usize);

impl Player {
    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    /// How many players sit to the left of this one.
    pub fn seat(self) -> usize {
        self.0
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How many are playing, from one to four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players(usize);

impl Players {
    pub const ONE: Players = Players(1);

    pub fn count(self) -> usize {
        self.0
    }

    pub fn are_several(self) -> bool {
        self.0 > 1
    }

    /// One more. After four comes one.
    pub fn next(self) -> Players {
        Players(self.0 % NAMES.len() + 1)
    }

    pub fn label(self) -> &'static str {
        ["1 player", "2 players", "3 players", "4 players"][self.0 - 1]
    }

    /// Those who have to call, each with a key. The keys lie as far apart as 1 to 7 allow.
    pub fn callers(self) -> impl Iterator<Item = (Player, Key)> {
        let keys = ["", "17", "147", "1357"][self.0 - 1];
        keys.chars().enumerate().map(|(seat, key)| (Player(seat), Key::Char(key)))
    }
}

impl FromStr for Players {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Players, Self::Err> {
        let count = text.parse().ok().filter(|count| (1..=NAMES.len()).contains(count));
        count.map(Players).ok_or("expected 1, 2, 3 or 4")
    }
}

/// A player has called "Set", and has so long to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub player: Player,
    pub time_left: Duration,
}

impl Call {
    /// Long enough to be handed the mouse, and too short to start looking.
    pub const TIME: Duration = Duration::from_secs(8);

    /// The time left, rounded up.
    pub fn seconds_left(self) -> u128 {
        self.time_left.as_millis().div_ceil(1000)
    }
}

/// The points of every seat. A player who leaves the game and comes back keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores([i32; NAMES.len()]);

impl Scores {
    pub fn of(self, player: Player) -> i32 {
        self.0[player.0]
    }

    pub fn add(&mut self, player: Player, points: i32) {
        self.0[player.0] = self.0[player.0].saturating_add(points);
    }

    /// Those of `players` whom nobody has beaten.
    pub fn leaders(self, players: Players) -> Vec<Player> {
        let all = || players.callers().map(|(player, _)| player);
        let best = all().map(|player| self.of(player)).max();
        all().filter(|&player| Some(self.of(player)) == best).collect()
    }
}
