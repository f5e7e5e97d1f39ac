//! Plays games as fast as it can, on any number of threads. It reads and prints nothing.
//!
//! The plain version of the same work is `tests/support/plain_simulator.rs`. The `#[inline(always)]`s here
//! let the compiler make a whole turn one piece of code, with no calls in it.

mod cards;
mod game;
mod random;
mod table;
#[cfg(test)]
mod table_tests;
pub mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use set_by_step::stage::Seed;

use game::Game;
use random::Generator;
use tally::Tally;

/// The games that share a seed, and that a thread takes on at a time.
const BATCH: u64 = 100;

/// What `--features` and `--table` change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How many features a card has.
    pub features: u32,
    /// The number of cards that the table is kept at.
    pub table: usize,
}

impl Rules {
    /// The rules of Set as it is sold.
    pub const USUAL: Rules = Rules { features: 4, table: 12 };

    /// How many different cards there are.
    pub fn deck_size(self) -> u16 {
        3_u16.pow(self.features)
    }
}

/// All that the result depends on.
#[derive(Clone, Copy, Debug)]
pub struct Experiment {
    /// What the games are played by.
    pub rules: Rules,
    /// How many are played.
    pub games: u64,
    /// What decides every deal and choice.
    pub seed: Seed,
}

impl Experiment {
    // ANCHOR: threads
    /// Plays the games, and tells `progress` now and then how many have been started.
    pub fn run(&self, threads: usize, mut progress: impl FnMut(u64)) -> Tally {
        let started = AtomicU64::new(0);
        let total = Mutex::new(Tally::new());
        let work = |progress: &mut dyn FnMut(u64)| {
            let mut pair = [Game::new(self.rules), Game::new(self.rules)];
            let mut tally = Tally::new();
            loop {
                let first = started.fetch_add(BATCH, Ordering::Relaxed);
                if first >= self.games {
                    break;
                }
                tally.add(&self.play_batch(first, &mut pair));
                progress(first);
            }
            total.lock().expect("adding cannot panic").add(&tally);
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the others take its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(&mut |_| {}));
            }
            work(&mut progress);
        });
        total.into_inner().expect("adding cannot panic")
    }
    // ANCHOR_END: threads

    /// Plays the batch that starts with game number `first`. Whichever thread does so, and
    /// whatever it played before, the result is the same.
    fn play_batch(&self, first: u64, [a, b]: &mut [Game; 2]) -> Tally {
        // A large odd step keeps the batches of seed 1 well away from those of seed 2.
        let seed = self.seed.0.wrapping_add(first.wrapping_mul(0xD134_2543_DE82_EF95));
        let (mut generator, mut tally) = (Generator::new(Seed(seed)), Tally::new());

        let games = BATCH.min(self.games - first);
        while tally.games < games {
            a.start(&mut generator);
            if games - tally.games >= 2 {
                b.start(&mut generator);
            }
            // Each turn has to wait for the one before. With two games going, the processor can
            // work on one while it waits for the other.
            while !(a.is_over() && b.is_over()) {
                let mut bits = (generator.next_bits(), generator.next_bits());
                let sets = (a.look(&mut bits.0), b.look(&mut bits.1));
                a.act(sets.0, &mut bits.0, &mut tally);
                b.act(sets.1, &mut bits.1, &mut tally);
            }
        }
        tally.close_batch();
        tally
    }
}
