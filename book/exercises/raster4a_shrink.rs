//! Smooth by shrinking
//!
//! There is another way to get smooth edges: draw a jagged picture twice as large, and shrink it.
//! Write `halved`. Each new pixel is the average of a square of four old ones, in each channel by
//! itself, rounded down. The width and the height are even.

// KIND: extend
// MINUTES: 20
// HINT: First write the average of four colours. Why will it not do to add the four numbers and
//   divide?
// HINT: `colour >> shift & 0xFF` is one channel, for a `shift` of 16, 8 or 0. Add four, divide, and
//   shift the result back.
// HINT: The square for the new `x` and `y` begins at `2 * y * width + 2 * x`. Its others are 1,
//   `width` and `width + 1` further on.
// SINCE: 0.4
// NEAR MISS: `[0, 1, width, width]` for `[0, 1, width, width + 1]`

/// The picture at half its width and half its height.
pub fn halved(pixels: &[u32], width: usize) -> Vec<u32> {
    // SOLUTION
    let mut small = Vec::new();
    for y in 0..pixels.len() / width / 2 {
        for x in 0..width / 2 {
            let square = [0, 1, width, width + 1].map(|i| pixels[2 * y * width + 2 * x + i]);
            let total = |shift: u32| -> u32 { square.iter().map(|c| c >> shift & 0xFF).sum() };
            small.push([16, 8, 0].map(total).iter().fold(0, |colour, sum| colour << 8 | (sum / 4)));
        }
    }
    small
    // HANDOUT: todo!()
}

fn main() {
    println!("{:06X?}", halved(&[0xFF0000, 0x000000, 0x000000, 0x0000FF], 2));
}
