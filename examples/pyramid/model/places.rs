//! Where cards are dealt, and sets of such places.

use std::ops::{BitAnd, BitOr, Sub};

/// A card's number in the deal. 0 is the pyramid's tip, 1 and 2 are its second row, and so on
/// to 27; 28 to 51 are the stock from its top. A card keeps its number all through a game.
pub type Place = usize;

/// The number of rows in the pyramid.
pub const ROWS: usize = 7;

/// The first place in a row, with the tip as row 0.
#[inline]
const fn row_start(row: usize) -> Place {
    row * (row + 1) / 2
}

/// A place's row in the pyramid, and its number along that row.
pub fn row_and_column(place: Place) -> (usize, usize) {
    let row = (1..ROWS).take_while(|&row| row_start(row) <= place).count();
    (row, place - row_start(row))
}

/// A set of places, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Places(pub u64);

impl Places {
    pub const PYRAMID: Places = Places::between(0, 28);
    /// The stock and the waste together.
    pub const TALON: Places = Places::between(28, 52);

    /// From `start` up to, but not including, `end`.
    #[inline]
    pub const fn between(start: Place, end: Place) -> Places {
        Places((1 << end) - (1 << start))
    }

    #[inline]
    pub fn only(place: Place) -> Places {
        Places(1 << place)
    }

    #[inline]
    pub fn contains(self, place: Place) -> bool {
        !(self & Places::only(place)).is_empty()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn first(self) -> Option<Place> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as Place)
    }

    #[inline]
    pub fn last(self) -> Option<Place> {
        self.0.checked_ilog2().map(|place| place as Place)
    }

    /// Those that come before `place`.
    #[inline]
    pub fn before(self, place: Place) -> Places {
        self & Places::between(0, place)
    }

    /// Those that come after `place`.
    #[inline]
    pub fn after(self, place: Place) -> Places {
        self - Places::between(0, place + 1)
    }

    /// The places in rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Place> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// Those in the pyramid that no other of them covers.
    #[inline]
    pub fn uncovered(self) -> Places {
        let mut covered = Places::default();
        let either = self.0 | self.0 >> 1;
        for row in 0..ROWS - 1 {
            // The two cards that cover one are `row + 1` and `row + 2` places further on.
            let below = Places(either >> (row + 1));
            covered = covered | (below & Places::between(row_start(row), row_start(row + 1)));
        }
        (self & Places::PYRAMID) - covered
    }
}

impl BitAnd for Places {
    type Output = Places;

    #[inline]
    fn bitand(self, other: Places) -> Places {
        Places(self.0 & other.0)
    }
}

impl BitOr for Places {
    type Output = Places;

    #[inline]
    fn bitor(self, other: Places) -> Places {
        Places(self.0 | other.0)
    }
}

impl Sub for Places {
    type Output = Places;

    #[inline]
    fn sub(self, other: Places) -> Places {
        Places(self.0 & !other.0)
    }
}
