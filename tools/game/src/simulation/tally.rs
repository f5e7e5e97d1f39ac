//! What happened over a number of games.

/// More than any table holds: any 113 cards of six features contain a set.
pub const SIZES: usize = 116;

/// Counts over any number of games. The arrays are indexed by a number of cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many were played.
    pub games: u64,
    /// How many began with a table that had no set.
    pub first_deal_without_set: u64,
    /// How many ended with so many cards.
    pub cards_left: [u64; SIZES],
    /// The tables of so many cards that came up.
    pub tables: [Tables; SIZES],
}

/// The tables of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    /// How many had a set.
    pub with_set: u64,
    /// How many had none.
    pub without_set: u64,
    /// The sums over batches of with × with, with × without and without × without. They say how
    /// much one batch differs from another, which is what a margin needs.
    pub products: [u64; 3],
}

impl Tally {
    /// The counts before any game.
    pub(crate) fn new() -> Tally {
        let tables = [Tables::default(); SIZES];
        Tally { games: 0, first_deal_without_set: 0, cards_left: [0; SIZES], tables }
    }

    /// Marks these games as one batch, to be compared with others.
    pub fn close_batch(&mut self) {
        for Tables { with_set: with, without_set: without, products } in &mut self.tables {
            *products = [*with * *with, *with * *without, *without * *without];
        }
    }

    /// Counts all the games of `other` too.
    pub fn add(&mut self, other: &Tally) {
        self.games += other.games;
        self.first_deal_without_set += other.first_deal_without_set;
        for size in 0..SIZES {
            self.cards_left[size] += other.cards_left[size];
            let (ours, theirs) = (&mut self.tables[size], other.tables[size]);
            ours.with_set += theirs.with_set;
            ours.without_set += theirs.without_set;
            ours.products = [0, 1, 2].map(|i| ours.products[i] + theirs.products[i]);
        }
    }
}
