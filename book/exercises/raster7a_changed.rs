//! Only what has changed
//!
//! Sending a frame to the screen takes time too, and most of it is as it was. Give the smallest
//! range of rows that holds every difference between two frames, or `None` if they are the same. Do
//! not copy either frame.

// KIND: extend
// MINUTES: 15
// HINT: Two slices can be compared with `!=`, which is quick. Compare whole rows.
// HINT: You need only the first row that differs, and the last.
// HINT: A range does not have its end, so it has to stop one after the last.
// SINCE: 0.4
// NEAR MISS: `Some(first..last)` for `Some(first..last + 1)`

use std::ops::Range;

/// The rows in which `before` and `after` differ, from the first to the last.
pub fn changed_rows(before: &[u32], after: &[u32], width: usize) -> Option<Range<usize>> {
    // SOLUTION
    let differs = |&y: &usize| before[y * width..][..width] != after[y * width..][..width];
    let height = before.len() / width;
    let first = (0..height).find(differs)?;
    let last = (0..height).rev().find(differs)?;
    Some(first..last + 1)
    // HANDOUT: todo!()
}

fn main() {
    println!("{:?}", changed_rows(&[0, 0, 0, 0, 0, 0], &[0, 0, 0, 7, 0, 0], 2));
}
