//! Seeing double
//!
//! This `all_sets` should list each set once, with its places in rising order. For seed 1 it
//! should find two sets, and it finds four. Run it, and mend it.

// KIND: find the bug
// MINUTES: 10
// IN THE BOOK: in full
// WITHOUT: all_sets, has_set, Game
// HINT: Compare the four triples that it prints. How many different sets are they?
// HINT: A set in places 0, 3 and 10 holds three pairs. Follow the loop for each. Which are pushed?
// HINT: Only the pair of the two lowest places should count. What is true of `k` just then?
// SINCE: 0.1
// NEAR MISS: `k > j + 1` for `k > j`
// ALSO RIGHT: `sets.insert(0, [i, j, k])` for `sets.push([i, j, k])`

use set_by_step::set::{Card, Game, completing_card, shuffled_deck};
use set_by_step::stage::Seed;

/// The places of every set on `table`.
pub fn all_sets(table: &[Option<Card>]) -> Vec<[usize; 3]> {
    let mut sets = Vec::new();
    for i in 0..table.len() {
        for j in i + 1..table.len() {
            let (Some(a), Some(b)) = (table[i], table[j]) else { continue };
            let third = Some(completing_card(a, b));
            let Some(k) = (0..table.len()).find(|&k| table[k] == third) else { continue };
            // SOLUTION
            if k > j {
                // HANDOUT: if k > i {
                sets.push([i, j, k]);
            }
        }
    }
    sets
}

fn main() {
    println!("{:?}", all_sets(Game::new(shuffled_deck(Seed(1), &[])).table()));
}
