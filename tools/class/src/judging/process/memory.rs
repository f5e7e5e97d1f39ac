//! Keeps all the programs that a server runs within the machine's memory, whoever starts them.

use std::sync::{Condvar, Mutex, OnceLock, PoisonError};

/// The most memory that a program may fill on any machine, in megabytes.
pub const MOST_MEMORY: u64 = 2_000;

static SHARES: OnceLock<MemoryShares> = OnceLock::new();
static LINE: Line = Line::new();

/// How the memory is parted among programs.
#[derive(Clone, Copy)]
pub struct MemoryShares {
    /// How many may run together. The others wait, and their time does not run meanwhile.
    pub at_once: u64,
    /// What each may fill.
    pub megabytes_each: u64,
}

impl MemoryShares {
    /// Holds every later run of this process to these.
    pub fn enforce(self) {
        let _ = SHARES.set(self);
    }
}

/// The most memory that a program may fill here, in megabytes.
pub fn most_memory() -> u64 {
    SHARES.get().map_or(MOST_MEMORY, |shares| shares.megabytes_each)
}

/// Waits until there is memory for one more program.
pub fn wait_for_a_share() -> Option<Turn<'static>> {
    SHARES.get().map(|shares| LINE.wait(shares.at_once))
}

/// First come, first served.
struct Line {
    /// How many have come, and how many have left.
    counts: Mutex<(u64, u64)>,
    moved: Condvar,
}

/// It ends when this is dropped.
pub struct Turn<'a>(&'a Line);

impl Line {
    const fn new() -> Line {
        Line { counts: Mutex::new((0, 0)), moved: Condvar::new() }
    }

    fn wait(&self, at_once: u64) -> Turn<'_> {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        counts.0 += 1;
        let number = counts.0;
        drop(self.moved.wait_while(counts, |&mut (_, left)| number > left + at_once));
        Turn(self)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.counts.lock().unwrap_or_else(PoisonError::into_inner).1 += 1;
        self.0.moved.notify_all();
    }
}

#[test]
fn those_past_the_limit_wait_and_go_in_the_order_that_they_came() {
    let (line, order) = (&Line::new(), &Mutex::new(Vec::new()));
    let (first, _second) = (line.wait(2), line.wait(2));
    std::thread::scope(|scope| {
        for number in 3..=6 {
            scope.spawn(move || {
                let _turn = line.wait(2);
                order.lock().unwrap().push(number);
            });
            while line.counts.lock().unwrap().0 < number {
                std::thread::yield_now();
            }
        }
        assert!(order.lock().unwrap().is_empty());
        drop(first);
    });
    assert_eq!(*order.lock().unwrap(), [3, 4, 5, 6]);
}
