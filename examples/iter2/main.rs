//! Step 2: shapes on the cards.

mod layout;
mod shapes;

use set_by_step::raster::{Canvas, Ink};
use set_by_step::stage;

use crate::layout::{PLACES, TABLE, place_rect};
use crate::shapes::{OUTLINE_WIDTH, Shape, overlay};

const FELT: Ink = Ink::rgb(0x1F4046);
const IVORY: Ink = Ink::rgb(0xFFFDF7);
const CORNER_RADIUS: f32 = 10.0;

fn draw(canvas: &mut Canvas) {
    canvas.clear(FELT);
    for place in 0..PLACES {
        let rect = place_rect(place);
        canvas.fill(&rect.rounded(CORNER_RADIUS), IVORY);
        let offsets = match place % 3 {
            0 => shapes::ONE,
            1 => shapes::TWO,
            _ => shapes::THREE,
        };
        let shape = match place / 3 {
            0 => Shape::Rectangle,
            1 => Shape::X,
            _ => Shape::O,
        };
        let polygon = shapes::polygon(shape);
        for &offset in offsets {
            let corners = overlay(rect.centre(), offset, polygon);
            canvas.stroke(&corners, OUTLINE_WIDTH, FELT);
        }
    }
}

fn main() {
    stage::show("Step 2: shapes on the cards", TABLE, draw);
}

#[test]
fn the_picture_is_unchanged() {
    use set_by_step::testing::{assert_picture, picture};

    assert_picture!("step2", picture(TABLE, draw));
}
