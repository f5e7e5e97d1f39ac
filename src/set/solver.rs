//! Finds the sets on a table, by looking for the card that completes each pair (step 9).

use super::{Card, completing_card};

/// The places of every set on `table`. Each set, and the list of them, is in rising order.
pub fn all_sets(table: &[Option<Card>]) -> Vec<[usize; 3]> {
    sets(table).collect()
}

/// Whether there is a set on `table`.
pub fn has_set(table: &[Option<Card>]) -> bool {
    sets(table).next().is_some()
}

fn sets(table: &[Option<Card>]) -> impl Iterator<Item = [usize; 3]> {
    let mut place_of = [None; Card::COUNT];
    for (place, card) in table.iter().enumerate() {
        if let Some(card) = card {
            place_of[card.index()] = Some(place);
        }
    }
    let pairs = (0..table.len()).flat_map(|i| (i + 1..table.len()).map(move |j| (i, j)));
    pairs.filter_map(move |(i, j)| {
        let k = place_of[completing_card(table[i]?, table[j]?).index()]?;
        (k > j).then_some([i, j, k])
    })
}
