//! The time that a game has taken.

use std::fmt;
use std::time::Duration;

/// Adds up the ticks that it is given. It prints as minutes and seconds: `2:05`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch(Duration);

impl Stopwatch {
    /// Counts `time` as having passed.
    pub fn tick(&mut self, time: Duration) {
        self.0 = self.0.saturating_add(time);
    }

    /// How long it will be until this prints differently.
    pub fn next_change(self) -> Duration {
        Duration::from_secs(1) - Duration::from_nanos(self.0.subsec_nanos().into())
    }
}

impl fmt::Display for Stopwatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.0.as_secs() / 60, self.0.as_secs() % 60)
    }
}
