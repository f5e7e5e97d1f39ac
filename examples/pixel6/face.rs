//! The face of a card.

use crate::colour::{INKS, IVORY};
use crate::frame::Frame;
use crate::geometry::{Point, Rect, point};
use crate::layout::{CARD_HEIGHT, CARD_WIDTH};
use crate::shape::{Oval, Polygon, Rounded, Shape};

/// How far the shapes lie from the middle of a card, for one, two and three of them.
const OFFSETS: [&[f32]; 3] = [&[0.0], &[-26.0, 26.0], &[-52.0, 0.0, 52.0]];

const RECTANGLE: &[Point] =
    &[point(-17.0, -32.0), point(17.0, -32.0), point(17.0, 32.0), point(-17.0, 32.0)];

#[rustfmt::skip]
const X: &[Point] = &[
    point(0.0, -17.0), point(8.0, -32.0), point(21.0, -24.0),
    point(9.0, 0.0), point(21.0, 24.0), point(8.0, 32.0),
    point(0.0, 17.0), point(-8.0, 32.0), point(-21.0, 24.0),
    point(-9.0, 0.0), point(-21.0, -24.0), point(-8.0, -32.0),
];

const SHAPES: [&dyn Shape; 3] =
    [&Polygon(RECTANGLE), &Polygon(X), &Oval { across: 20.0, down: 33.0 }];

/// How much of each stripe is ink: open, striped and solid.
const INK_SHARES: [f32; 3] = [0.0, 1.0 / 3.0, 1.0];

/// Draws the card that has these four digits.
pub fn draw_card(frame: &mut Frame, rect: Rect, digits: [usize; 4]) {
    let [number, colour, fill, shape] = digits;
    let (across, down) = (rect.width / CARD_WIDTH, rect.height / CARD_HEIGHT);
    let zoom = across.min(0.75 * down + 0.25 * across);
    frame.fill(&Rounded { rect, radius: 10.0 * across }, IVORY);
    for &offset in OFFSETS[number] {
        let centre = rect.centre() + point((offset * zoom).round(), 0.0);
        let corners: Vec<Point> =
            SHAPES[shape].corners().into_iter().map(|c| centre + c * zoom).collect();
        frame.stripe(&corners, (6.0 * zoom).round() as usize, INK_SHARES[fill], INKS[colour]);
        frame.stroke(&corners, 4.0 * zoom, INKS[colour]);
    }
}
