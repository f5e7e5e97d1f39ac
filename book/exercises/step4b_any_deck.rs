//! A deck of any size
//!
//! A game with five features of four values each would have 1,024 cards, and each would be five
//! digits in base 4. Write `digits` for any number of `features` and of `values`. The largest place
//! comes first, and there is always a digit for each feature, even if it is 0. You will
//! not need powers, but it may help that `list.reverse()` turns a `Vec` round.

// KIND: extend
// MINUTES: 15
// HINT: Which digit is easiest to get, whatever the base? How do you then get rid of it?
// HINT: `rest % values` is the last digit, and `rest / values` is the number without it. Do that
//   once for each feature. To change `rest`, start with `let mut rest = index;`.
// HINT: That finds the digits from last to first. Push each as you find it, and reverse the list.
// SINCE: 0.1
// NEAR MISS: `0..features.min(5) {` for `0..features {`

/// The digits of the card with this index.
pub fn digits(index: usize, features: usize, values: usize) -> Vec<usize> {
    // SOLUTION
    let mut digits = Vec::new();
    let mut rest = index;
    for _ in 0..features {
        digits.push(rest % values);
        rest /= values;
    }
    digits.reverse();
    digits
    // HANDOUT: todo!()
}

fn main() {
    println!("Card 66 of Set is {:?}.", digits(66, 4, 3));
    println!("Card 66 of the larger game is {:?}.", digits(66, 5, 4));
}
