//! The shapes that the nine steps do without: the classic family, and the marks for colours.

use std::sync::LazyLock;

use crate::raster::{Path, Point, point};

/// The diamond, the squiggle and the oval, each around its own middle.
pub(super) static CLASSIC_POLYGONS: LazyLock<[Vec<Point>; 3]> =
    LazyLock::new(|| [diamond(), squiggle(), oval()]);

/// A heart for red, a tree for green and a moon for blue. None looks like a card's shape.
pub(super) static MARKS: LazyLock<[Vec<Point>; 3]> = LazyLock::new(|| [heart(), tree(), moon()]);

// ANCHOR: squiggle
/// From the tip of the head, over the shoulder and through the waist to the tip of the tail.
fn squiggle() -> Vec<Point> {
    let right_side = Path::new(point(-18.5, -28.0))
        .curve_to(point(-18.5, -32.5), point(-12.0, -35.0), point(-5.0, -35.0))
        .curve_to(point(8.0, -35.0), point(17.5, -26.5), point(17.5, -14.0))
        .curve_to(point(17.5, -4.0), point(11.0, 2.0), point(11.0, 11.0))
        .curve_to(point(11.0, 20.0), point(18.5, 23.0), point(18.5, 28.0));
    with_half_turn(right_side.polygon())
}

/// A classic shape looks the same upside down, so one side of it gives the other.
fn with_half_turn(mut side: Vec<Point>) -> Vec<Point> {
    // The last corner is the first one, turned.
    side.pop();
    let other_side: Vec<Point> = side.iter().map(|&corner| corner * -1.0).collect();
    [side, other_side].concat()
}
// ANCHOR_END: squiggle

fn diamond() -> Vec<Point> {
    with_half_turn(vec![point(0.0, -35.0), point(19.5, 0.0), point(0.0, 35.0)])
}

fn oval() -> Vec<Point> {
    let right_side = Path::new(point(0.0, -34.0))
        .curve_to(point(10.0, -34.0), point(18.0, -26.0), point(18.0, -16.0))
        .line_to(point(18.0, 16.0))
        .curve_to(point(18.0, 26.0), point(10.0, 34.0), point(0.0, 34.0));
    with_half_turn(right_side.polygon())
}

fn heart() -> Vec<Point> {
    Path::new(point(0.0, 8.0))
        .curve_to(point(-17.0, -3.0), point(-5.0, -12.5), point(0.0, -3.5))
        .curve_to(point(5.0, -12.5), point(17.0, -3.0), point(0.0, 8.0))
        .polygon()
}

#[rustfmt::skip]
fn tree() -> Vec<Point> {
    vec![
        point(0.0, -9.0), point(7.5, 4.5), point(1.2, 4.5), point(1.2, 9.0),
        point(-1.2, 9.0), point(-1.2, 4.5), point(-7.5, 4.5),
    ]
}

fn moon() -> Vec<Point> {
    Path::new(point(5.0, -8.0))
        .curve_to(point(-11.0, -10.5), point(-11.0, 10.5), point(5.0, 8.0))
        .curve_to(point(-4.0, 5.0), point(-4.0, -5.0), point(5.0, -8.0))
        .polygon()
}
