//! The face of a card.

use crate::colour::INKS;
use crate::frame::Frame;
use crate::geometry::{Point, point};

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

/// It stands in for the O, until we can make a curve.
const DIAMOND: &[Point] =
    &[point(0.0, -33.0), point(20.0, 0.0), point(0.0, 33.0), point(-20.0, 0.0)];

const SHAPES: [&[Point]; 3] = [RECTANGLE, X, DIAMOND];

/// Draws the shapes of the card that has these four digits.
pub fn draw_shapes(frame: &mut Frame, middle: Point, digits: [usize; 4]) {
    let [number, colour, _fill, shape] = digits;
    for &offset in OFFSETS[number] {
        let centre = middle + point(offset, 0.0);
        let corners: Vec<Point> = SHAPES[shape].iter().map(|&corner| centre + corner).collect();
        frame.fill(&corners, INKS[colour]);
    }
}
