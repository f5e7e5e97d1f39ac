//! Step 5 as it would be written without step 4.

use set_by_step::raster::{Canvas, Rect};
use set_by_step::set::Card;
use set_by_step::set::view::{THEME, draw_card};

use super::pixels;
use crate::figures::steps::examples::iter5;

// ANCHOR: draw
fn draw(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for number in 0..3 {
        for colour in 0..3 {
            for fill in 0..3 {
                for shape in 0..3 {
                    let x = 16.0 + (3 * fill + shape) as f32 * 104.0;
                    let y = 16.0 + (3 * number + colour) as f32 * 72.0;
                    let card = Card::from_digits([number, colour, fill, shape]);
                    draw_card(canvas, Rect::new(x, y, 96.0, 64.0), card);
                }
            }
        }
    }
}
// ANCHOR_END: draw

#[test]
fn four_loops_draw_what_one_does() {
    assert!(pixels(iter5::WINDOW, draw) == pixels(iter5::WINDOW, iter5::draw));
}
