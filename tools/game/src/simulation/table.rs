//! A table that finds its sets quickly.
//!
//! Of any three places, two are both even or both odd. So it is enough to complete those pairs:
//! 30 of the 66 among twelve cards. Each has one bit in a number, set if its third card is there.

use super::cards::{Card, completing_card};

/// What lies in the places after the last card. No card and no sum of two is this large.
const HOLE: Card = 5_u16.pow(6);
/// The most cards whose pairs all have a bit.
const SMALL: usize = 16;

/// A place on the table.
pub type TableIndex = u8;

/// The bit for places `i` and `j`, which are both even or both odd, with `i` the earlier.
const fn bit(i: usize, j: usize) -> usize {
    (j / 2) * ((j - 1) / 2) + i / 2
}

/// The cards that lie face up, with no gaps among them.
///
/// The long arrays have room for any index that can be formed, so no index has to be checked.
pub struct Table {
    cards: [Card; 1 << 8],
    size: TableIndex,
    /// The completing card for each sum of two cards.
    third: Box<[Card; 1 << 17]>,
    /// Where each card was last laid.
    place_of: Box<[TableIndex; 1 << 16]>,
    /// For each card, the bits of the pairs that it may complete: none if it is not on the table.
    may_complete: Box<[u64; 1 << 16]>,
    /// The same for each place.
    may_complete_from: [u64; 1 << 8],
    /// The two places that each bit stands for.
    pairs: [[TableIndex; 2]; 64],
}

impl Table {
    /// An empty table.
    pub fn new() -> Table {
        let mut table = Table {
            cards: [HOLE; 1 << 8],
            size: 0,
            third: filled(HOLE),
            place_of: filled(0),
            may_complete: filled(0),
            may_complete_from: [0; 1 << 8],
            pairs: [[0; 2]; 64],
        };
        for sum in 0..HOLE {
            table.third[usize::from(sum)] = completing_card(sum);
        }
        for j in 0..SMALL {
            for i in (j % 2..j).step_by(2) {
                table.pairs[bit(i, j)] = [i as TableIndex, j as TableIndex];
                // Three even places hold three even pairs. Only the first of them is to count.
                for k in (0..SMALL).filter(|&k| k % 2 != j % 2 || k > j) {
                    table.may_complete_from[k] |= 1 << bit(i, j);
                }
            }
        }
        table
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    #[inline(always)]
    pub fn push(&mut self, card: Card) {
        self.lay(self.size, card);
        self.size += 1;
    }

    #[inline(always)]
    pub fn replace(&mut self, place: TableIndex, card: Card) {
        self.may_complete[usize::from(self.card(place))] = 0;
        self.lay(place, card);
    }

    /// Takes cards away, and moves the last ones into the gaps.
    #[inline(always)]
    pub fn remove(&mut self, places: [TableIndex; 3]) {
        for card in places.map(|place| self.card(place)) {
            self.size -= 1;
            self.lay(self.place_of[usize::from(card)], self.card(self.size));
            self.may_complete[usize::from(card)] = 0;
            self.cards[self.size()] = HOLE;
        }
    }

    pub fn clear(&mut self) {
        for card in &mut self.cards[..usize::from(self.size)] {
            self.may_complete[usize::from(std::mem::replace(card, HOLE))] = 0;
        }
        self.size = 0;
    }

    /// One of the sets, if there are any. `choose` is told how many, and says which.
    #[inline(always)]
    pub fn set(&self, choose: impl FnOnce(usize) -> usize) -> Option<[TableIndex; 3]> {
        let sets = match self.size() {
            ..=12 => self.sets_among::<6>(0) | self.sets_among::<6>(1),
            13..=SMALL => self.sets_of_sixteen(),
            _ => {
                let sets = self.sets_of_many();
                return (!sets.is_empty()).then(|| sets[choose(sets.len())]);
            }
        };
        if sets == 0 {
            return None;
        }
        let [i, j] = self.pairs[nth_bit(sets, choose(sets.count_ones() as usize))];
        Some([i, j, self.place_of[usize::from(self.third(i, j))]])
    }

    // ANCHOR: search
    /// A bit for each set that has a pair among the first `N` even places, or odd ones.
    #[inline(always)]
    fn sets_among<const N: usize>(&self, parity: usize) -> u64 {
        let mut sets = 0;
        for later in 0..N {
            // Loops of a fixed length are ones that the compiler writes out in full.
            for earlier in 0..N {
                if earlier < later {
                    let (i, j) = (2 * earlier + parity, 2 * later + parity);
                    let third = self.third(i as TableIndex, j as TableIndex);
                    sets |= self.may_complete[usize::from(third)] & (1 << bit(i, j));
                }
            }
        }
        sets
    }
    // ANCHOR_END: search

    /// Kept apart, or the compiler tangles it with the search of twelve and slows both.
    #[inline(never)]
    fn sets_of_sixteen(&self) -> u64 {
        self.sets_among::<8>(0) | self.sets_among::<8>(1)
    }

    /// Step 9's search, for a table of any size.
    fn sets_of_many(&self) -> Vec<[TableIndex; 3]> {
        let mut sets = Vec::new();
        for j in 0..self.size {
            for i in 0..j {
                let third = self.third(i, j);
                let k = self.place_of[usize::from(third)];
                if self.card(k) == third && k < i {
                    sets.push([i, j, k]);
                }
            }
        }
        sets
    }

    #[inline(always)]
    pub fn card(&self, place: TableIndex) -> Card {
        self.cards[usize::from(place)]
    }

    #[inline(always)]
    fn third(&self, i: TableIndex, j: TableIndex) -> Card {
        self.third[usize::from(self.card(i)) + usize::from(self.card(j))]
    }

    #[inline(always)]
    fn lay(&mut self, place: TableIndex, card: Card) {
        self.cards[usize::from(place)] = card;
        self.place_of[usize::from(card)] = place;
        self.may_complete[usize::from(card)] = self.may_complete_from[usize::from(place)];
    }
}

/// Where the `n`th of the set bits is, counting from 0.
#[inline(always)]
fn nth_bit(mut bits: u64, n: usize) -> usize {
    // A loop of `n` turns would end at a moment that the processor cannot foresee, which costs
    // more than working out the first few answers every time.
    let mut first = [0; 6];
    for rest in &mut first {
        *rest = bits;
        bits &= bits.wrapping_sub(1);
    }
    let later = || (first.len()..n).fold(bits, |bits, _| bits & (bits - 1));
    first.get(n).copied().unwrap_or_else(later).trailing_zeros() as usize
}

/// An array that is made on the heap, being too large for a thread's stack.
fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().ok().expect("the vector has N items")
}
