//! One card of step 2, with every corner worked out in advance.

use set_by_step::raster::{Canvas, Ink, point};
use set_by_step::set::view::{THEME, draw_blank_card, place_rect};

use test_support::Run;

const FELT: Ink = THEME.table;

#[rustfmt::skip]
// ANCHOR: card
fn draw_two_rectangles(canvas: &mut Canvas) {
    let left = [
        point(267.0, 52.0), point(301.0, 52.0),
        point(301.0, 116.0), point(267.0, 116.0),
    ];
    let right = [
        point(319.0, 52.0), point(353.0, 52.0),
        point(353.0, 116.0), point(319.0, 116.0),
    ];
    canvas.stroke(&left, 4.0, FELT);
    canvas.stroke(&right, 4.0, FELT);
}
// ANCHOR_END: card

#[test]
fn the_card_with_fixed_corners_is_the_second_card_of_step_2() {
    let mut redrawn = Run::new("iter2").picture();
    redrawn.fill(&place_rect(1, 9).grown(2.0), FELT);
    draw_blank_card(&mut redrawn, place_rect(1, 9));
    draw_two_rectangles(&mut redrawn);
    assert!(redrawn.pixels() == Run::new("iter2").picture().pixels());
}
