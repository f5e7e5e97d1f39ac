//! The face of a card. Each feature is an index into a table of its three values.

use set_by_step::raster::{Canvas, Point, Rect};

use crate::inks::{INK_SHARES, INKS, IVORY, STRIPE_PERIOD};
use crate::shapes::{self, OUTLINE_WIDTH, Shape, overlay};

pub const CORNER_RADIUS: f32 = 10.0;

const OFFSETS: [&[Point]; 3] = [shapes::ONE, shapes::TWO, shapes::THREE];
const SHAPES: [Shape; 3] = [Shape::Rectangle, Shape::X, Shape::O];

/// Draws the card that has these four indices, each 0, 1 or 2.
pub fn draw_card(canvas: &mut Canvas, rect: Rect, indices: [usize; 4]) {
    let [number, colour, fill, shape] = indices;
    let polygon = shapes::polygon(SHAPES[shape]);
    canvas.fill(&rect.rounded(CORNER_RADIUS), IVORY);
    for &offset in OFFSETS[number] {
        let corners = overlay(rect.centre(), offset, polygon);
        canvas.stripe(&corners, STRIPE_PERIOD, INK_SHARES[fill], INKS[colour]);
        canvas.stroke(&corners, OUTLINE_WIDTH, INKS[colour]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::TABLE;

    #[test]
    fn open_has_less_ink_than_striped_and_striped_less_than_solid() {
        let mut inked = [0; 3];
        for fill in [0, 1, 2] {
            let mut canvas = Canvas::new(TABLE, 1.0);
            draw_card(&mut canvas, Rect::new(0.0, 0.0, 180.0, 120.0), [0, 0, fill, 0]);
            for &pixel in canvas.pixels() {
                if pixel == INKS[0].pixel() {
                    inked[fill] += 1;
                }
            }
        }
        assert!(inked[0] < inked[1] && inked[1] < inked[2]);
    }
}
