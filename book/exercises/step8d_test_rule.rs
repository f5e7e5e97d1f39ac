//! Cross-examine the referee
//!
//! `test_is_set` is handed an `is_set`, and has to fail unless that is right. It asks about one
//! set, so a referee who says yes to everything gets by. Add cases until no wrong one does. Each
//! of ours has a slip that a person might make, and a few well-chosen triples show them all.

// KIND: write the test
// MINUTES: 15
// WITHOUT: is_set, Miss, all_sets, has_set, Game
// HINT: A referee can be wrong in two ways: by refusing a set, and by accepting what is not one.
// HINT: A referee may forget one feature. Only three cards that fail in that feature alone can
//   show it, so you need four such triples.
// HINT: Also try a set in which every feature differs, and three cards that fail in two features,
//   with sums of 1 and 2.
// SINCE: 0.2
// NEAR MISS: `in 0..3` for `in 0..4`

use set_by_step::set::{self, Card};

/// Panics, as a failing test does, unless `is_set` is right.
pub fn test_is_set(is_set: fn([Card; 3]) -> bool) {
    let says = |digits: [[usize; 4]; 3]| is_set(digits.map(Card::from_digits));
    assert!(says([[0, 0, 0, 0], [0, 0, 1, 1], [0, 0, 2, 2]]));
    // SOLUTION
    assert!(says([[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2]]));
    for feature in 0..4 {
        let mut third = [2, 2, 2, 2];
        third[feature] = 1;
        assert!(!says([[0, 0, 0, 0], [1, 1, 1, 1], third]));
    }
    assert!(!says([[0, 0, 0, 0], [0, 0, 0, 1], [0, 0, 1, 1]]));
    // HANDOUT: // TODO: ask more.
}

fn main() {
    test_is_set(set::is_set);
    println!("Your test passes a right `is_set`. Check it, to try it on the wrong ones.");
}
