//! Too well shuffled
//!
//! This is not the biased shuffle of the chapter, and its deals look thoroughly mixed. But it is
//! not fair. Run the program, see what the orders that come up have in common, and mend it.

// KIND: find the bug
// MINUTES: 10
// IN THE BOOK: a right version of the same function
// WITHOUT: Dice::shuffle, shuffled_deck
// HINT: Three letters have six orders. Which are missing from the counts?
// HINT: In the orders that do come up, is any letter ever in the place where it began?
// HINT: `roll(n)` never gives `n`. Can `chosen` ever be `last`?
// SINCE: 0.1
// NEAR MISS: `dice.roll(items.len())` for `dice.roll(last + 1)`

use std::collections::BTreeMap;

use set_by_step::stage::{Dice, Seed};

/// Puts `items` in a random order, by filling the places from the last to the first.
pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    // `rev` runs through the range backwards.
    for last in (1..items.len()).rev() {
        // SOLUTION
        let chosen = dice.roll(last + 1);
        // HANDOUT: let chosen = dice.roll(last);
        items.swap(last, chosen);
    }
}

fn main() {
    let (mut dice, mut counts) = (Dice::new(Seed(1)), BTreeMap::new());
    for _ in 0..6_000 {
        let mut letters = ['A', 'B', 'C'];
        shuffle(&mut letters, &mut dice);
        // `collect` makes a word of the letters.
        *counts.entry(letters.iter().collect::<String>()).or_insert(0) += 1;
    }
    println!("{counts:#?}");
}
