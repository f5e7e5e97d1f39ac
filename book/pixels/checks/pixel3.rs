//! Outlines and stripes.

use crate::signatures::Frame;

/// an outline lies on the shape's edge, and leaves its middle alone
///
/// Each edge of an outline is a thin polygon.
#[test]
pub fn outline() {
    let mut frame = Frame::new(20, 20);
    frame.stroke(&[(4.0, 4.0), (16.0, 4.0), (16.0, 16.0), (4.0, 16.0)], 4.0, 0xFF8000);
    assert!(frame.pixels()[4 * 20 + 10] == 0xFF8000, "The square's top edge is not drawn.");
    assert!(frame.pixels()[10 * 20 + 10] == 0, "The square's middle is drawn on.");
}
