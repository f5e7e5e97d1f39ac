//! Randomness that can be replayed.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The number that a deal grows from. One seed gives one deal, on every platform and in every
/// release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed for the game after this one.
    pub fn next(self) -> Seed {
        Seed(self.0.wrapping_add(1))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Seed, String> {
        let expected = |_| format!("expected a whole number from 0 to {}", u64::MAX);
        text.parse().map(Seed).map_err(expected)
    }
}

/// A stream of random choices, fixed by a [`Seed`].
///
/// `rand` may change its default generator, its ranges and its shuffle in any release. So we
/// take only raw bits from it, from a generator whose algorithm has a name.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice for `seed`.
    pub fn new(seed: Seed) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A number from 0 to `sides - 1`, each as likely as the others.
    ///
    /// # Panics
    ///
    /// If `sides` is 0.
    #[inline]
    #[track_caller]
    pub fn roll(&mut self, sides: usize) -> usize {
        assert!(sides > 0, "a die needs at least one side");
        let sides = sides as u64;
        loop {
            // The top half of the product is the roll. Rolling again on the few lowest bottom
            // halves leaves every side the same number of ways to come up (Lemire's method).
            let product = u128::from(self.0.next_u64()) * u128::from(sides);
            let bottom = product as u64;
            if bottom >= sides || bottom >= sides.wrapping_neg() % sides {
                return (product >> 64) as usize;
            }
        }
    }

    /// Puts `items` in a random order, each order as likely as the others (step 7).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len() {
            let chosen = place + self.roll(items.len() - place);
            items.swap(place, chosen);
        }
    }
}
