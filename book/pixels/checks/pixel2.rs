//! Polygons.

use crate::pictures::expect_pixels;
use crate::signatures::Frame;

/// a polygon is filled
///
/// For each row, find where the edges cross the line through the pixels' centres.
#[test]
pub fn polygon() {
    let mut frame = Frame::new(4, 3);
    frame.fill(&[(1.0, 1.0), (3.0, 1.0), (3.0, 2.0), (1.0, 2.0)], 0xFF8000);
    let expected = [[0; 4], [0, 0xFF8000, 0xFF8000, 0], [0; 4]];
    expect_pixels("filling from (1, 1) to (3, 2)", frame.pixels(), expected.as_flattened(), 4);
}

/// what earlier milestones asked still holds
///
/// A frame has to do all that it did in step 1.
#[test]
pub fn earlier_milestones() {
    crate::pixel1::new_frame();
    crate::pixel1::rectangles();
}
