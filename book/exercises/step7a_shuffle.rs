//! A fair shuffle
//!
//! Write `shuffle`, so that every order of the items is as likely as every other. All its chance
//! has to come from `dice.roll(n)`, which gives a number from 0 to `n - 1`. It has to work for a
//! list of any length, even an empty one. Run the program to see how the orders come out.

// KIND: rebuild
// MINUTES: 10
// IN THE BOOK: in full
// WITHOUT: Dice::shuffle, shuffled_deck
// HINT: Think of drawing from a hat. Which items may the first place get? Which may the second?
// HINT: When you come to `place`, the items before it are settled. Choose one of the others, and
//   swap it in. The item that is there already must have its chance too.
// HINT: There are `items.len() - place` to choose from, and the first of them is at `place`.
// SINCE: 0.1
// NEAR MISS: `dice.roll(items.len())` for `place + dice.roll(items.len() - place)`
// ALSO RIGHT: `dice.roll(place + 1)` for `place + dice.roll(items.len() - place)`

use std::collections::BTreeMap;

use set_by_step::stage::{Dice, Seed};

/// Puts `items` in a random order.
pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    // SOLUTION
    for place in 0..items.len() {
        let chosen = place + dice.roll(items.len() - place);
        items.swap(place, chosen);
    }
    // HANDOUT: todo!()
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
