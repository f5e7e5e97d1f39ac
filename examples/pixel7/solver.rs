//! Finds the sets on a table.

use crate::card::Card;
use crate::rules::{completing_card, is_set};

/// Three places on the table, in rising order.
pub type Triple = [usize; 3];

/// Tries the triples in turn, and stops at the first set.
pub fn first_set(table: &[Option<Card>]) -> Option<Triple> {
    for i in 0..table.len() {
        for j in i + 1..table.len() {
            for k in j + 1..table.len() {
                if let (Some(a), Some(b), Some(c)) = (table[i], table[j], table[k])
                    && is_set([a, b, c])
                {
                    return Some([i, j, k]);
                }
            }
        }
    }
    None
}

/// Lists every set, with two loops instead of three: the third card is looked up.
pub fn all_sets(table: &[Option<Card>]) -> Vec<Triple> {
    let mut place_of = [None; Card::COUNT];
    for (place, &card) in table.iter().enumerate() {
        if let Some(card) = card {
            place_of[card.index()] = Some(place);
        }
    }

    let mut sets = Vec::new();
    for i in 0..table.len() {
        for j in i + 1..table.len() {
            // A set holds three pairs. Asking for `k > j` counts it only at the first of them.
            if let (Some(a), Some(b)) = (table[i], table[j])
                && let Some(k) = place_of[completing_card(a, b).index()]
                && k > j
            {
                sets.push([i, j, k]);
            }
        }
    }
    sets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_deck_holds_1_080_sets() {
        let table: Vec<Option<Card>> = (0..Card::COUNT).map(Card::from_index).map(Some).collect();
        let sets = all_sets(&table);
        assert_eq!(sets.len(), 1_080);
        assert_eq!(first_set(&table), Some(sets[0]));
        for places in sets {
            assert!(is_set(places.map(Card::from_index)));
        }
    }
}
