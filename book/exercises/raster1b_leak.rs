//! A rectangle that leaks
//!
//! This `fill_rect` is right for a square frame, which is all that its author tried. On other
//! frames, a rectangle can stop short, or leak into the next row. Run the program, see where the
//! extra pixels come from, and mend it.

// KIND: find the bug
// MINUTES: 10
// HINT: The frame in `main` is 4 wide and 6 high. Which columns should be filled, and which are?
// HINT: Each range is cut down to a limit. Is it the right limit?
// HINT: Columns end at the width, and rows at the height.
// SINCE: 0.4
// NEAR MISS: `clipped(x..x + width + 1, frame.width)` for `clipped(x..x + width, frame.width)`

use std::ops::Range;

pub struct Frame {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

/// Sets to 1 each pixel of the rectangle that lies inside the frame.
pub fn fill_rect(frame: &mut Frame, x: i32, y: i32, width: i32, height: i32) {
    for row in clipped(y..y + height, frame.height) {
        // SOLUTION
        let columns = clipped(x..x + width, frame.width);
        // HANDOUT: let columns = clipped(x..x + width, frame.height);
        for column in columns {
            frame.pixels[row * frame.width + column] = 1;
        }
    }
}

fn clipped(range: Range<i32>, limit: usize) -> Range<usize> {
    let start = range.start.clamp(0, limit as i32);
    start as usize..range.end.clamp(start, limit as i32) as usize
}

fn main() {
    let mut frame = Frame { width: 4, height: 6, pixels: vec![0; 24] };
    fill_rect(&mut frame, 2, 1, 5, 2);
    for row in 0..6 {
        println!("{:?}", &frame.pixels[4 * row..4 * row + 4]);
    }
}
