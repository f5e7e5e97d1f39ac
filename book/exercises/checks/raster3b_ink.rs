#[path = "../raster3b_ink.rs"]
mod answer;

use set_by_step::raster::point;

use crate::kit::expect;

#[test]
fn every_edge_counts_once() {
    let triangle = vec![point(0.0, 0.0), point(3.0, 0.0), point(3.0, 4.0)];
    let oblong = vec![point(1.0, 1.0), point(7.0, 1.0), point(7.0, 9.0), point(1.0, 9.0)];
    for (name, shapes, length) in [
        ("a triangle with sides of 3, 4 and 5", vec![triangle.clone()], 12.0),
        ("a rectangle of 6 by 8", vec![oblong.clone()], 28.0),
        ("that triangle and that rectangle", vec![triangle, oblong], 40.0),
    ] {
        expect(format!("travel, for {name},"), || answer::travel(&shapes), length);
    }
}
