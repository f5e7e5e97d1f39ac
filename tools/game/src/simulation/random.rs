//! Several random choices for the price of one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use set_by_step::stage::Seed;

/// Draws 64 random bits that serve for a whole turn, where `Dice` would draw them for each choice.
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn new(seed: Seed) -> Generator {
        Generator(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    #[inline(always)]
    pub fn next_bits(&mut self) -> RandomBits {
        RandomBits(self.0.next_u64())
    }
}

/// A random fraction of 2⁶⁴, which is enough to choose a set and three cards. Even with 729 cards,
/// no outcome is likelier than another by as much as one part in ten million.
pub struct RandomBits(u64);

impl RandomBits {
    /// A number from 0 to `sides - 1`: the whole part of the fraction times `sides`. The part
    /// that is left over makes the next choice.
    #[inline(always)]
    pub fn choose(&mut self, sides: usize) -> usize {
        let product = u128::from(self.0) * sides as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }
}
