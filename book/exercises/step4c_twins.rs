//! Twins in the deck
//!
//! This program should list the codes of 81 different cards. Run it: some codes are there more
//! than once, and others not at all. Find the slip in `code`, and mend it.

// KIND: find the bug
// MINUTES: 10
// WITHOUT: Card
// HINT: Read down the list. Which is the first code that differs from the book's?
// HINT: The last letter changes with every card, and the one before it with every third card. How
//   often should the second letter change, and how often does it?
// HINT: Each place in base 3 is worth three times the place to its right. Check `WORTH`.
// SINCE: 0.1
// NEAR MISS: `[27, 3, 9, 1]` for `[27, 9, 3, 1]`

const LETTERS: [[char; 3]; 4] =
    [['1', '2', '3'], ['R', 'G', 'B'], ['L', 'S', 'F'], ['D', 'S', 'O']];

/// What each of the four places is worth.
// SOLUTION
const WORTH: [usize; 4] = [27, 9, 3, 1];
// HANDOUT: const WORTH: [usize; 4] = [27, 6, 3, 1];

/// The code of the card with this index, such as "3GSD" for 66.
pub fn code(index: usize) -> String {
    let mut code = String::new();
    for feature in 0..4 {
        code.push(LETTERS[feature][index / WORTH[feature] % 3]);
    }
    code
}

fn main() {
    for index in 0..81 {
        println!("{index:2} {}", code(index));
    }
}
