// from 2c
//! Turns shapes into pixels.

use crate::colour::blend;
use crate::frame::{Frame, clipped};
// until 3a | use crate::geometry::Point;
use crate::geometry::edges;
// until 4b | use crate::scanline::{Span, centres, spans};
use crate::scanline::{LINES, Span, merged, spans};
use crate::shape::{Line, Shape};

impl Frame {
    // 2c..3a | /// Colours the inside of a polygon.
    //        | pub fn fill(&mut self, corners: &[Point], colour: u32) {
    //        |     self.paint(&spans(corners, self.height()), colour);
    // from 3a
    /// Colours the inside of a shape.
    pub fn fill(&mut self, shape: &impl Shape, colour: u32) {
        self.paint(&spans(&shape.corners(), self.height()), colour);
    }

    // from 3c
    /// Draws a line round a shape, half inside it and half outside.
    pub fn stroke(&mut self, shape: &impl Shape, width: f32, colour: u32) {
        let corners = shape.corners();
        let lines: Vec<Line> = edges(&corners).map(|(from, to)| Line { from, to, width }).collect();
        self.fill_all(&lines, colour);
    }

    /// Fills several shapes, as if they were one.
    pub fn fill_all<S: Shape>(&mut self, shapes: &[S], colour: u32) {
        // 3c..4d | for shape in shapes {
        //        |     self.fill(shape, colour);
        //        | }
        // from 4d
        let all = shapes.iter().flat_map(|shape| spans(&shape.corners(), self.height()));
        self.paint(&merged(all.collect()), colour);
    }

    // from 3d
    /// Colours the first `share` of every `period` rows of a shape, counting from its top.
    pub fn stripe(&mut self, shape: &impl Shape, period: usize, share: f32, colour: u32) {
        let corners = shape.corners();
        let mut top = f32::INFINITY;
        for corner in &corners {
            top = top.min(corner.y.floor());
        }
        let mut spans = spans(&corners, self.height());
        spans.retain(|span| {
            // until 4c | let y = span.line as f32 + 0.5;
            let y = (span.line as f32 + 0.5) / LINES as f32;
            (y - top) % (period as f32) < share * period as f32
        });
        self.paint(&spans, colour);
    }

    // 2c..4b | fn paint(&mut self, spans: &[Span], colour: u32) {
    //        |     for span in spans {
    //        |         for x in centres(span.left, span.right, self.width()) {
    //        |             self[(x, span.line)] = colour;
    //        |         }
    //        |     }
    //        | }
    // from 4b
    /// Blends `colour` into each pixel, by the share of it that the spans cover.
    fn paint(&mut self, spans: &[Span], colour: u32) {
        // 4b..4c | for span in spans {
        //        |     let y = span.line;
        // from 7b
        let mut coverage = vec![0.0; self.width()];
        // from 4c
        for row in spans.chunk_by(|a, b| a.line / LINES == b.line / LINES) {
            let y = row[0].line / LINES;
            // 4b..7b | let mut coverage = vec![0.0; self.width()];
            // 4b..4c | cover(&mut coverage, span, 1.0);
            // from 7b
            let (mut left, mut right) = (f32::INFINITY, 0.0_f32);
            // from 4c
            for span in row {
                cover(&mut coverage, span, 1.0 / LINES as f32);
                // from 7b
                (left, right) = (left.min(span.left), right.max(span.right));
            }
            // 4b..7b | for (x, share) in coverage.into_iter().enumerate() {
            //        |     if share > 0.0 {
            //        |         self[(x, y)] = blend(self[(x, y)], colour, share);
            //        |     }
            // from 7b
            let columns = clipped(left.floor() as i32..right.ceil() as i32, self.width());
            let shares = &mut coverage[columns.clone()];
            for (pixel, &share) in self.row_mut(y, columns).iter_mut().zip(shares.iter()) {
                if share >= 1.0 {
                    *pixel = colour;
                } else if share > 0.0 {
                    *pixel = blend(*pixel, colour, share);
                }
            }
            // from 7b
            shares.fill(0.0);
        }
    }
}

// from 4b
/// Adds to each pixel's coverage the length of `span` that lies in it, times `weight`.
fn cover(coverage: &mut [f32], span: &Span, weight: f32) {
    let columns = clipped(span.left.floor() as i32..span.right.ceil() as i32, coverage.len());
    // 4b..7b | for x in columns {
    //        |     let inside = span.right.min(x as f32 + 1.0) - span.left.max(x as f32);
    //        |     coverage[x] += weight * inside;
    //        | }
    // from 7b
    if columns.is_empty() {
        return;
    }
    // Only the two pixels at the ends can be partly covered, so the rest need no sums.
    coverage[columns.start] -= weight * (span.left - columns.start as f32).max(0.0);
    coverage[columns.end - 1] -= weight * (columns.end as f32 - span.right).max(0.0);
    for share in &mut coverage[columns] {
        *share += weight;
    }
}

// from 2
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

    // from 3
    #[test]
    fn stripes_are_counted_from_the_top_of_the_shape() {
        let post = vec![point(0.0, 1.0), point(1.0, 1.0), point(1.0, 8.0), point(0.0, 8.0)];
        let pixels = drawn(|frame| frame.stripe(&post, 4, 0.5, 9));
        let first_column: Vec<u32> = pixels.chunks(8).map(|row| row[0]).collect();
        assert_eq!(first_column, [0, 9, 9, 0, 0, 9, 9, 0]);
    }
}
