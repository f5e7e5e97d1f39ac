//! Turns shapes into pixels.

use crate::frame::Frame;
use crate::geometry::Point;
use crate::scanline::{Span, centres, spans};

impl Frame {
    /// Colours the inside of a polygon.
    pub fn fill(&mut self, corners: &[Point], colour: u32) {
        self.paint(&spans(corners, self.height()), colour);
    }

    fn paint(&mut self, spans: &[Span], colour: u32) {
        for span in spans {
            for x in centres(span.left, span.right, self.width()) {
                self[(x, span.line)] = colour;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::point;

    /// The pixels of a frame of 8 by 8, after `draw` has worked on it.
    fn drawn(draw: impl Fn(&mut Frame)) -> Vec<u32> {
        let mut frame = Frame::new(8, 8);
        draw(&mut frame);
        frame.pixels().to_vec()
    }

    #[test]
    fn two_triangles_share_their_edge_with_no_gap_and_no_overlap() {
        let [a, b, c, d] = [point(0.0, 0.0), point(8.0, 0.0), point(8.0, 8.0), point(0.0, 8.0)];
        let (upper, lower) = (vec![a, b, c], vec![a, c, d]);
        let upper = drawn(|frame| frame.fill(&upper, 200));
        let lower = drawn(|frame| frame.fill(&lower, 200));
        assert!(upper.iter().zip(lower).all(|(one, other)| one + other == 200));
    }
}
