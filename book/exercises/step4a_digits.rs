//! To base 3 and back
//!
//! Write `digits`, which splits a card's index into its four digits in base 3, with the largest
//! place first. Then write `index`, which puts them together again. Card 66 is `[2, 1, 1, 0]`.

// KIND: rebuild
// MINUTES: 10
// IN THE BOOK: in full
// WITHOUT: Card
// HINT: In base 10 the places are worth 1000, 100, 10 and 1. What are they worth in base 3?
// HINT: Start with `index`: each digit times the worth of its place, added up.
// HINT: For one digit, divide by the worth of its place, and then keep the remainder by 3.
// SINCE: 0.1
// NEAR MISS: `index / 9` for `index / 9 % 3`

/// The number, colour, fill and shape of the card with this index, from 0 to 80.
pub fn digits(index: usize) -> [usize; 4] {
    // SOLUTION
    [index / 27, index / 9 % 3, index / 3 % 3, index % 3]
    // HANDOUT: todo!()
}

/// The index of the card with these digits.
pub fn index(digits: [usize; 4]) -> usize {
    // SOLUTION
    let [number, colour, fill, shape] = digits;
    27 * number + 9 * colour + 3 * fill + shape
    // HANDOUT: todo!()
}

fn main() {
    for card in [0, 5, 27, 66, 80] {
        println!("{card} is {:?}, which is {}", digits(card), index(digits(card)));
    }
}
