// from 2a
//! The face of a card.

use crate::colour::{INKS, IVORY};
use crate::frame::Frame;
use crate::geometry::{Point, Rect, point};
use crate::layout::{CARD_HEIGHT, CARD_WIDTH};
// 2b..2c | use crate::scanline::crossings;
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

// 2a..3b | /// It stands in for the O, until we can make a curve.
//        | const DIAMOND: &[Point] =
//        |     &[point(0.0, -33.0), point(20.0, 0.0), point(0.0, 33.0), point(-20.0, 0.0)];

// until 3b | const SHAPES: [&[Point]; 3] = [RECTANGLE, X, DIAMOND];
const SHAPES: [&dyn Shape; 3] =
    // from 3b
    [&Polygon(RECTANGLE), &Polygon(X), &Oval { across: 20.0, down: 33.0 }];

// from 3d
/// How much of each stripe is ink: open, striped and solid.
const INK_SHARES: [f32; 3] = [0.0, 1.0 / 3.0, 1.0];

// 2a..3a | /// Draws the shapes of the card that has these four digits.
//        | pub fn draw_shapes(frame: &mut Frame, middle: Point, digits: [usize; 4]) {
// from 3a
/// Draws the card that has these four digits.
pub fn draw_card(frame: &mut Frame, rect: Rect, digits: [usize; 4]) {
    // from 2a
    // until 3d | let [number, colour, _fill, shape] = digits;
    let [number, colour, fill, shape] = digits;
    // 3a..6a | frame.fill(&Rounded { rect, radius: 10.0 }, IVORY);
    // from 6a
    let (across, down) = (rect.width / CARD_WIDTH, rect.height / CARD_HEIGHT);
    let zoom = across.min(0.75 * down + 0.25 * across);
    frame.fill(&Rounded { rect, radius: 10.0 * across }, IVORY);
    // from 2a
    for &offset in OFFSETS[number] {
        // until 3a | let centre = middle + point(offset, 0.0);
        // until 6a | let centre = rect.centre() + point(offset, 0.0);
        let centre = rect.centre() + point((offset * zoom).round(), 0.0);
        // until 3b | let corners: Vec<Point> = SHAPES[shape].iter().map(|&corner| centre + corner).collect();
        // until 6a | let corners: Vec<Point> = SHAPES[shape].corners().into_iter().map(|c| centre + c).collect();
        let corners: Vec<Point> =
            // from 6a
            SHAPES[shape].corners().into_iter().map(|c| centre + c * zoom).collect();
        // 2a..2b | for corner in corners {
        //        |     frame.fill_rect(corner.x as i32 - 2, corner.y as i32 - 2, 4, 4, INKS[colour]);
        //        | }
        // 2b..2c | for (line, x) in crossings(&corners, frame.height()) {
        //        |     frame.fill_rect(x as i32, line as i32, 1, 1, INKS[colour]);
        //        | }
        // 2c..3c | frame.fill(&corners, INKS[colour]);
        // 3d..6a | frame.stripe(&corners, 6, INK_SHARES[fill], INKS[colour]);
        // 3c..6a | frame.stroke(&corners, 4.0, INKS[colour]);
        // from 6a
        frame.stripe(&corners, (6.0 * zoom).round() as usize, INK_SHARES[fill], INKS[colour]);
        frame.stroke(&corners, 4.0 * zoom, INKS[colour]);
    }
}
