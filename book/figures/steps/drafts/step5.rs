//! Step 5 as it would be written without step 4.

use set_by_step::raster::{Canvas, Ink, Rect, Size};
use set_by_step::set::{Card, view};
use set_by_step::testing::picture;

use test_support::Run;

const FELT: Ink = view::THEME.table;

fn draw_card(canvas: &mut Canvas, rect: Rect, indices: [usize; 4]) {
    view::draw_card(canvas, rect, Card::from_digits(indices));
}

// ANCHOR: draw
fn draw(canvas: &mut Canvas) {
    canvas.clear(FELT);
    for number in 0..3 {
        for colour in 0..3 {
            for fill in 0..3 {
                for shape in 0..3 {
                    let x = 16.0 + (3 * fill + shape) as f32 * 104.0;
                    let y = 16.0 + (3 * number + colour) as f32 * 72.0;
                    draw_card(canvas, Rect::new(x, y, 96.0, 64.0), [number, colour, fill, shape]);
                }
            }
        }
    }
}
// ANCHOR_END: draw

#[test]
fn four_loops_draw_what_one_does() {
    assert!(
        picture(Size::new(960.0, 672.0), draw).pixels() == Run::new("iter5").picture().pixels()
    );
}
