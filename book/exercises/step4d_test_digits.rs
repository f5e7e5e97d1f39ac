//! A test that can fail
//!
//! Here the function is somebody else's, and the test is yours. `test_digits` is handed a `digits`,
//! which should split a card's index into four digits in base 3, with the largest place first.
//! It has to pass every right one, and fail a wrong one. So far it tries only two cards, and lets
//! all our wrong ones through. Make it stricter, without calling `right_digits`.

// KIND: write the test
// MINUTES: 10
// WITHOUT: Card
// HINT: Cards 0 and 40 have four equal digits. Which slips can such cards never show?
// HINT: A slip may show on one card only. There are just 81, so a loop can try them all.
// HINT: You need not know each answer beforehand. The digits are right if each is below 3, and
//   `27 * a + 9 * b + 3 * c + d` is the index again.
// SINCE: 0.2
// NEAR MISS: `0..80` for `0..81`

use set_by_step::set::Card;

/// Panics, as a failing test does, unless `digits` is right for the indices from 0 to 80.
pub fn test_digits(digits: fn(usize) -> [usize; 4]) {
    assert_eq!(digits(0), [0, 0, 0, 0]);
    assert_eq!(digits(40), [1, 1, 1, 1]);
    // SOLUTION
    for index in 0..81 {
        let [a, b, c, d] = digits(index);
        assert!(a < 3 && b < 3 && c < 3 && d < 3);
        assert_eq!(27 * a + 9 * b + 3 * c + d, index);
    }
    // HANDOUT: // TODO: try more.
}

fn right_digits(index: usize) -> [usize; 4] {
    Card::from_index(index).digits()
}

fn main() {
    test_digits(right_digits);
    println!("Your test passes a right `digits`. Check it, to try it on the wrong ones.");
}
