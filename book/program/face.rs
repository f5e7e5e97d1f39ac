// from 3a
//! The face of a card. Each feature is an index into a table of its three values.

use set_by_step::raster::{Canvas, Point, Rect, Size, point};

use crate::inks::{INK_SHARES, INKS, IVORY, STRIPE_PERIOD};
use crate::shapes::{self, OUTLINE_WIDTH, Shape, overlay};

pub const CORNER_RADIUS: f32 = 10.0;
// from 5b
/// The size of card that all our lengths were measured for.
const FULL_SIZE: Size = Size::new(180.0, 120.0);

// from 3a
const OFFSETS: [&[Point]; 3] = [shapes::ONE, shapes::TWO, shapes::THREE];
const SHAPES: [Shape; 3] = [Shape::Rectangle, Shape::X, Shape::O];

// from 5b
/// The same polygon, `zoom` times as large.
fn scaled(polygon: &[Point], zoom: f32) -> Vec<Point> {
    polygon.iter().map(|&corner| corner * zoom).collect()
}

// from 3a
/// Draws the card that has these four indices, each 0, 1 or 2.
pub fn draw_card(canvas: &mut Canvas, rect: Rect, indices: [usize; 4]) {
    // until 3b | let [number, colour, _fill, shape] = indices;
    let [number, colour, fill, shape] = indices;
    // 3a..5b | let polygon = shapes::polygon(SHAPES[shape]);
    //        | canvas.fill(&rect.rounded(CORNER_RADIUS), IVORY);
    // 5b..8f | let zoom = rect.width / FULL_SIZE.width;
    // from 8f
    // On a card that is short for its width, the margins give way faster than the shapes.
    let (across, down) = (rect.width / FULL_SIZE.width, rect.height / FULL_SIZE.height);
    let zoom = across.min(0.75 * down + 0.25 * across);
    // from 5b
    let polygon = scaled(shapes::polygon(SHAPES[shape]), zoom);
    // until 8f | canvas.fill(&rect.rounded(CORNER_RADIUS * zoom), IVORY);
    canvas.fill(&rect.rounded(CORNER_RADIUS * across), IVORY);
    // from 3a
    for &offset in OFFSETS[number] {
        // 3a..5b | let corners = overlay(rect.centre(), offset, polygon);
        // 3b..5b | canvas.stripe(&corners, STRIPE_PERIOD, INK_SHARES[fill], INKS[colour]);
        // 3a..5b | canvas.stroke(&corners, OUTLINE_WIDTH, INKS[colour]);
        // from 5b
        // A whole number of pixels keeps the shapes of a small card equally sharp.
        let offset = point((offset.x * zoom).round(), 0.0);
        let corners = overlay(rect.centre(), offset, &polygon);
        canvas.stripe(&corners, STRIPE_PERIOD * zoom, INK_SHARES[fill], INKS[colour]);
        canvas.stroke(&corners, OUTLINE_WIDTH * zoom, INKS[colour]);
    }
}

// from 3
#[cfg(test)]
mod tests {
    // from 5
    use std::collections::HashSet;

    // from 3
    use super::*;
    // from 5
    use crate::card::Card;
    // from 3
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

    // from 5
    #[test]
    fn no_two_cards_look_alike() {
        let mut faces = HashSet::new();
        for index in 0..Card::COUNT {
            let card = Card::from_index(index);
            let mut canvas = Canvas::new(FULL_SIZE, 1.0);
            draw_card(&mut canvas, Rect::new(0.0, 0.0, 180.0, 120.0), card.digits());
            assert!(faces.insert(canvas.pixels().to_vec()), "{card} looks like an earlier card");
        }
    }
}
