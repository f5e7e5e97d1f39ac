//! One card of step 2, with every corner worked out in advance.

use set_by_step::raster::{Canvas, point};
use set_by_step::set::view::{THEME, draw_blank_card, place_rect};

use super::pixels;
use crate::figures::steps::examples::iter2;

#[rustfmt::skip]
// ANCHOR: card
fn draw_two_rectangles(canvas: &mut Canvas) {
    draw_blank_card(canvas, place_rect(1, 9));
    let left = [
        point(267.0, 52.0), point(301.0, 52.0),
        point(301.0, 116.0), point(267.0, 116.0),
    ];
    let right = [
        point(319.0, 52.0), point(353.0, 52.0),
        point(353.0, 116.0), point(319.0, 116.0),
    ];
    canvas.stroke(&left, 4.0, THEME.table);
    canvas.stroke(&right, 4.0, THEME.table);
}
// ANCHOR_END: card

#[test]
fn the_card_with_fixed_corners_is_the_second_card_of_step_2() {
    let with_the_draft = pixels(iter2::WINDOW, |canvas| {
        iter2::draw(canvas);
        canvas.fill(&place_rect(1, 9).grown(2.0), THEME.table);
        draw_two_rectangles(canvas);
    });
    assert!(with_the_draft == pixels(iter2::WINDOW, iter2::draw));
}
