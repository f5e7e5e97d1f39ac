//! A mirror
//!
//! `pixels` is a picture in reading order, with `width` pixels in each row. Give the picture that a
//! mirror would show: each row stays where it is, but runs from right to left.

// KIND: extend
// MINUTES: 10
// HINT: Which pixel of the old picture belongs at column `x` of row `y`?
// HINT: The last column is `width - 1`, and it changes places with column 0.
// HINT: For each `y` and each `x`, push `pixels[y * width + (width - 1 - x)]`. There are
//   `pixels.len() / width` rows.
// SINCE: 0.4
// NEAR MISS: `(pixels.len() / width - 1 - y) * width + (` for `y * width + (`

/// The picture, with left and right exchanged.
pub fn mirrored(pixels: &[u32], width: usize) -> Vec<u32> {
    // SOLUTION
    let mut mirrored = Vec::new();
    for y in 0..pixels.len() / width {
        for x in 0..width {
            mirrored.push(pixels[y * width + (width - 1 - x)]);
        }
    }
    mirrored
    // HANDOUT: todo!()
}

fn main() {
    println!("{:?}", mirrored(&[1, 2, 3, 4, 5, 6], 3));
}
