//! A quick hash for the solvers' tables.
//!
//! The standard one is slower, because it is built to withstand keys chosen by an enemy. Ours are
//! positions in a card game, and a search does little else but look them up.

use std::hash::{BuildHasherDefault, Hasher};

/// The last type parameter of a `HashMap` or a `HashSet`.
pub type Quick = BuildHasherDefault<Multiplier>;

#[derive(Default)]
pub struct Multiplier(u64);

impl Hasher for Multiplier {
    #[inline]
    fn write_u64(&mut self, number: u64) {
        // 2⁶⁴ over the golden ratio. Folding the product lets every bit of the key reach both
        // ends of the hash.
        let product = u128::from(self.0 ^ number) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
