//! The three shapes, and where they go on a card.

use set_by_step::raster::{Point, ellipse, point};

pub const OUTLINE_WIDTH: f32 = 4.0;

// Where the shapes go, from the middle of their card.
pub const ONE: &[Point] = &[point(0.0, 0.0)];
pub const TWO: &[Point] = &[point(-26.0, 0.0), point(26.0, 0.0)];
pub const THREE: &[Point] = &[point(-52.0, 0.0), point(0.0, 0.0), point(52.0, 0.0)];

// Each shape is a list of corners around its own middle, (0, 0).
const RECTANGLE: &[Point] =
    &[point(-17.0, -32.0), point(17.0, -32.0), point(17.0, 32.0), point(-17.0, 32.0)];

#[rustfmt::skip]
const X: &[Point] = &[
    point(0.0, -17.0), point(8.0, -32.0), point(21.0, -24.0),
    point(9.0, 0.0), point(21.0, 24.0), point(8.0, 32.0),
    point(0.0, 17.0), point(-8.0, 32.0), point(-21.0, 24.0),
    point(-9.0, 0.0), point(-21.0, -24.0), point(-8.0, -32.0),
];

const O: &[Point] = &ellipse(20.0, 33.0);

#[derive(Clone, Copy)]
pub enum Shape {
    Rectangle,
    X,
    O,
}

/// The corners of a shape.
pub fn polygon(shape: Shape) -> &'static [Point] {
    match shape {
        Shape::Rectangle => RECTANGLE,
        Shape::X => X,
        Shape::O => O,
    }
}

/// Adds the three overlays. It neither knows nor cares who chose them.
pub fn overlay(card: Point, offset: Point, polygon: &[Point]) -> Vec<Point> {
    let mut corners = Vec::new();
    for &corner in polygon {
        corners.push(card + offset + corner);
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_is_the_sum_of_three_overlays() {
        let corners = overlay(point(100.0, 200.0), point(10.0, 20.0), &[point(1.0, 2.0)]);
        assert_eq!(corners, [point(111.0, 222.0)]);
    }
}
