//! The busiest card
//!
//! A good hint points at the card that is in the most sets. Write `busiest`, which gives its place.
//! If several are equally busy, give the first of them. If there is no set, there is no hint.
//! You may use the library's `all_sets`, which gives the three places of each set.

// KIND: extend
// MINUTES: 15
// HINT: There are two jobs: count the sets through each place, and then find the largest count.
// HINT: Start with `vec![0; table.len()]`, and add 1 for each place of each set.
// HINT: Keep the best place so far in an `Option`, and the count to beat, which starts at 0. Only
//   a larger count replaces it.
// SINCE: 0.1
// NEAR MISS: `count >= most` for `count > most`

use set_by_step::set::{Card, Game, all_sets, shuffled_deck};
use set_by_step::stage::Seed;

/// The first of the places that are in the most sets.
pub fn busiest(table: &[Option<Card>]) -> Option<usize> {
    // SOLUTION
    let mut counts = vec![0; table.len()];
    for set in all_sets(table) {
        for place in set {
            counts[place] += 1;
        }
    }
    let (mut best, mut most) = (None, 0);
    for (place, count) in counts.into_iter().enumerate() {
        if count > most {
            (best, most) = (Some(place), count);
        }
    }
    best
    // HANDOUT: todo!()
}

fn main() {
    let game = Game::new(shuffled_deck(Seed(4), &[]));
    println!("The sets are {:?}.", all_sets(game.table()));
    println!("The busiest place is {:?}.", busiest(game.table()));
}
