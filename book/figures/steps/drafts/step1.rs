//! Step 1 with two loops and magic numbers.

use set_by_step::raster::{Canvas, Ink, Rect};

use super::pixels;
use crate::figures::steps::examples::iter1;

// ANCHOR: draw
fn draw(canvas: &mut Canvas) {
    canvas.clear(Ink::rgb(0x1F4046));
    for row in 0..4 {
        for column in 0..3 {
            let x = 24.0 + column as f32 * 196.0;
            let y = 24.0 + row as f32 * 136.0;
            let outline = Rect::new(x, y, 180.0, 120.0).rounded(10.0);
            canvas.stroke(&outline, 2.0, Ink::rgb(0xFFFDF7));
        }
    }
}
// ANCHOR_END: draw

#[test]
fn two_loops_draw_what_one_does() {
    assert!(pixels(iter1::WINDOW, draw) == pixels(iter1::WINDOW, iter1::draw));
}
