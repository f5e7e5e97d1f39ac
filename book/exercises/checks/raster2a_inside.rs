#[path = "../raster2a_inside.rs"]
mod answer;

use set_by_step::raster::point;

use crate::kit::expect;

/// Tries the points of a grid, both ways round, against a rule that knows the shape.
fn agrees(name: &str, corners: &[(f32, f32)], rule: fn(f32, f32) -> bool) {
    let mut corners: Vec<_> = corners.iter().map(|&(x, y)| point(x, y)).collect();
    for _ in 0..2 {
        for i in 0..121 {
            let (x, y) = ((i % 11) as f32 - 5.25, (i / 11) as f32 - 5.0);
            let call = format!("is_inside({name}, point({x:?}, {y:?}))");
            expect(call, || answer::is_inside(&corners, point(x, y)), rule(x, y));
        }
        corners.reverse();
    }
}

#[test]
fn a_point_may_be_level_with_a_corner() {
    let corners = [(0.0, -4.0), (4.0, 0.0), (0.0, 4.0), (-4.0, 0.0)];
    agrees("a diamond that reaches 4 each way", &corners, |x, y| x.abs() + y.abs() < 4.0);
}

#[test]
fn a_dent_is_outside() {
    let corners = [(-4.0, -4.0), (0.0, 0.0), (4.0, -4.0), (4.0, 3.5), (-4.0, 3.5)];
    agrees("a box with a V cut in its top", &corners, |x, y| {
        x.abs() < 4.0 && y < 3.5 && y > -x.abs()
    });
}
