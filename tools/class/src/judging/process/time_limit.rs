//! How long a program may run.

use std::time::Duration;

/// A limit on one run of a game, or on the checks of one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct TimeLimit {
    /// How long it may take from start to end.
    pub in_all: Duration,
    /// How long it may go without printing. The checks print as they go from call to call.
    pub in_silence: Duration,
}

impl TimeLimit {
    /// For a learner who is waiting. A right answer's call takes some milliseconds, so an endless
    /// loop is known for one long before the time that marking allows is up.
    pub const AT_THE_KEYBOARD: TimeLimit =
        TimeLimit { in_all: Duration::from_secs(10), in_silence: Duration::from_secs(3) };

    /// The limit for a second try, where a busy computer may have been the cause.
    pub fn lengthened(self) -> TimeLimit {
        let is_impatient = self.in_silence < self.in_all;
        let in_silence = self.in_silence * if is_impatient { 1 } else { 3 };
        TimeLimit { in_all: 3 * self.in_all, in_silence }
    }
}

/// So long in all, however it is spent.
impl From<Duration> for TimeLimit {
    fn from(time: Duration) -> TimeLimit {
        TimeLimit { in_all: time, in_silence: time }
    }
}
