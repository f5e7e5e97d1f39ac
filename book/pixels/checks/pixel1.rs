//! A framebuffer, and twelve blank cards.

use crate::pictures::expect_pixels;
use crate::signatures::{Frame, picture};

/// a new frame is black, and has a number for each pixel
///
/// A frame keeps its pixels in one list. How long is it, for 5 columns and 3 rows?
///
/// `vec![0; width * height]` makes the list, and `pixels` lends it.
#[test]
pub fn new_frame() {
    expect_pixels("Frame::new(5, 3)", Frame::new(5, 3).pixels(), &[0; 15], 5);
}

/// a rectangle is filled, and clipped at the frame's edges
///
/// Cut the ranges of columns and rows down to the frame before the loops start.
#[test]
pub fn rectangles() {
    let mut frame = Frame::new(4, 3);
    frame.fill_rect(2, -1, 5, 3, 0xFF8000);
    let expected = [[0, 0, 0xFF8000, 0xFF8000], [0, 0, 0xFF8000, 0xFF8000], [0; 4]];
    expect_pixels("fill_rect(2, -1, 5, 3, 0xFF8000)", frame.pixels(), expected.as_flattened(), 4);
}

/// the picture is twelve blank cards on the felt
///
/// Fill the whole frame with the felt, and then each card, in one loop inside another.
#[test]
pub fn twelve_cards() {
    let is_on_a_card = |at: usize, size: usize, count: usize| {
        at >= 24 && (at - 24) / (size + 16) < count && (at - 24) % (size + 16) < size
    };
    let colour = |index: usize| {
        let is_ivory = is_on_a_card(index % 620, 180, 3) && is_on_a_card(index / 620, 120, 4);
        if is_ivory { 0xFFFDF7 } else { 0x1F4046 }
    };
    let expected: Vec<u32> = (0..620 * 576).map(colour).collect();
    expect_pixels("picture()", picture().pixels(), &expected, 620);
}
