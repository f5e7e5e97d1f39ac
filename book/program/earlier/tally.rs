// from 7a until 8a
//! An experiment: is a shuffle fair?

use std::collections::BTreeMap;

use set_by_step::stage::{Dice, Seed};

/// The shuffle that comes to mind first: swap each place with any place. It is not fair.
pub fn biased_shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for place in 0..items.len() {
        let chosen = dice.roll(items.len());
        items.swap(place, chosen);
    }
}

/// Shuffles A, B and C 27,000 times, and counts how often each order comes up.
pub fn tally(shuffle: fn(&mut [char], &mut Dice), seed: Seed) -> BTreeMap<String, usize> {
    let mut dice = Dice::new(seed);
    let mut counts = BTreeMap::new();
    for _ in 0..27_000 {
        let mut letters = ['A', 'B', 'C'];
        shuffle(&mut letters, &mut dice);
        let order: String = letters.iter().collect();
        let count = counts.entry(order).or_insert(0);
        *count += 1;
    }
    counts
}

// from 7
#[test]
fn only_the_fair_shuffle_gives_each_order_a_sixth_of_the_time() {
    // Chance alone moves a count by about 61, and hardly ever by four times that.
    let is_even = |counts: BTreeMap<String, usize>| {
        counts.len() == 6 && counts.values().all(|count| count.abs_diff(4_500) < 250)
    };
    assert!(is_even(tally(crate::deck::shuffle, Seed(1))));
    assert!(!is_even(tally(biased_shuffle, Seed(1))));
}
