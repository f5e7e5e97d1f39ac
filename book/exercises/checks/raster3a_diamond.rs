#[path = "../raster3a_diamond.rs"]
mod answer;

use set_by_step::raster::point;

use crate::kit::expect;
use answer::{Diamond, Shape};

#[test]
fn a_diamond_goes_round_from_its_top() {
    let diamond = Diamond { middle: point(10.0, 20.0), across: 3.0, down: 5.0 };
    let corners = vec![point(10.0, 15.0), point(13.0, 20.0), point(10.0, 25.0), point(7.0, 20.0)];
    expect(
        "corners(), for a diamond at (10, 20) that reaches 3 and 5,",
        || diamond.corners(),
        corners,
    );
}

#[test]
fn the_lowest_corner_may_be_in_any_shape_and_above_the_frame() {
    for ys in [[1.0, 7.0, 3.0], [9.0, 2.0, 4.0], [0.0, 1.0, 6.0], [-8.0, -3.0, -5.0]] {
        let [a, b, c] = ys.map(|y| vec![point(50.0, y - 2.0), point(0.0, y), point(0.0, y - 1.0)]);
        let call = format!("lowest, for triangles that reach down to {ys:?},");
        expect(call, || answer::lowest(&[&a, &b, &c]), ys[0].max(ys[1]).max(ys[2]));
    }
}
