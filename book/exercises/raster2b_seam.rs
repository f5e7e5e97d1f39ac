//! A seam
//!
//! Two stripes meet at 2.5, which is the centre of a pixel. Run the program: that pixel is painted
//! by both, and with a see-through colour it would show as a dark seam. Mend `centres`, so that a
//! range has its start and not its end.

// KIND: find the bug
// MINUTES: 10
// HINT: The centre of pixel 2 is at 2.5. Should it belong to the range that ends there, or to the
//   one that starts there?
// HINT: `round` takes 2.5 up to 3. Where does that matter: at the start, at the end, or at both?
// HINT: Treat the end just as the start is treated.
// SINCE: 0.4
// NEAR MISS: `(end - 1.5).ceil()` for `(end - 0.5).ceil()`

use std::ops::Range;

/// The pixels whose centres lie from `start` up to `end`, but not at it.
pub fn centres(start: f32, end: f32) -> Range<i32> {
    let first = (start - 0.5).ceil() as i32;
    // SOLUTION
    first..(end - 0.5).ceil() as i32
    // HANDOUT: first..end.round() as i32
}

fn main() {
    println!("The left stripe has {:?}.", centres(0.0, 2.5));
    println!("The right stripe has {:?}.", centres(2.5, 5.0));
}
