//! Follow the top card
//!
//! A deck of 81 has too many orders to count them all. But we can count where one card ends up.
//! Write `where_the_top_goes`. In each of so many `rounds`, it makes a fresh deck of the numbers
//! `0..size` in order, shuffles it once, and finds the 0. It gives a count for each place.
//! Then run the program, to judge a lazy shuffle by it.

// KIND: extend
// MINUTES: 15
// HINT: `vec![0; size]` makes the counts. What has to be made afresh in every round, and what not?
// HINT: `(0..size).collect()` makes a deck, and `shuffle(&mut deck, dice)` shuffles it.
// HINT: You want the place that holds the 0, and not the card that is in place 0.
//   `(0..size).find(|&place| deck[place] == 0)` looks for it.
// SINCE: 0.1
// NEAR MISS: `counts[deck[0]] += 1` for `counts[place] += 1`

use set_by_step::stage::{Dice, Seed};

/// Any function that shuffles a deck with some dice. `type` gives a type a shorter name.
pub type Shuffle = fn(&mut [usize], &mut Dice);

/// For each place, the number of rounds in which `shuffle` left the top card there.
pub fn where_the_top_goes(
    shuffle: Shuffle,
    size: usize,
    rounds: usize,
    dice: &mut Dice,
) -> Vec<usize> {
    // SOLUTION
    let mut counts = vec![0; size];
    for _ in 0..rounds {
        let mut deck: Vec<usize> = (0..size).collect();
        shuffle(&mut deck, dice);
        if let Some(place) = (0..size).find(|&place| deck[place] == 0) {
            counts[place] += 1;
        }
    }
    counts
    // HANDOUT: todo!()
}

/// Swaps two cards at random, forty times. Surely that is enough?
fn lazy_shuffle(deck: &mut [usize], dice: &mut Dice) {
    for _ in 0..40 {
        deck.swap(dice.roll(deck.len()), dice.roll(deck.len()));
    }
}

fn main() {
    let counts = where_the_top_goes(lazy_shuffle, 81, 8_100, &mut Dice::new(Seed(1)));
    println!("A fair shuffle would give about 100 in every place. This one gives:\n{counts:?}");
}
