//! A framebuffer: a picture, kept as a list of numbers.

use std::ops::{Index, IndexMut, Range};

/// Each pixel is a number, `0xRRGGBB`. They lie in reading order, one row after another.
pub struct Frame {
    width: usize,
    height: usize,
    pixels: Vec<u32>,
}

impl Frame {
    /// A frame that is black all over.
    pub fn new(width: usize, height: usize) -> Frame {
        Frame { width, height, pixels: vec![0; width * height] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Colours a rectangle, whose top left pixel is at `x` and `y`.
    pub fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u32) {
        for row in clipped(y..y + height, self.height) {
            for column in clipped(x..x + width, self.width) {
                self[(column, row)] = colour;
            }
        }
    }
}

/// The part of `range` that lies from 0 up to `limit`. It may be empty.
pub fn clipped(range: Range<i32>, limit: usize) -> Range<usize> {
    let start = range.start.clamp(0, limit as i32);
    let end = range.end.clamp(start, limit as i32);
    start as usize..end as usize
}

/// Lets us read `frame[(x, y)]`.
impl Index<(usize, usize)> for Frame {
    type Output = u32;

    fn index(&self, (x, y): (usize, usize)) -> &u32 {
        &self.pixels[y * self.width + x]
    }
}

/// Lets us write `frame[(x, y)] = colour`.
impl IndexMut<(usize, usize)> for Frame {
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut u32 {
        &mut self.pixels[y * self.width + x]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangle_stops_at_the_edge_and_does_not_wrap_round() {
        let mut frame = Frame::new(4, 3);
        frame.fill_rect(2, -1, 5, 3, 7);
        assert_eq!(frame.pixels(), [0, 0, 7, 7, 0, 0, 7, 7, 0, 0, 0, 0]);
    }
}
