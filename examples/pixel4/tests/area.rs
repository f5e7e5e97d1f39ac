//! Coverage adds up to area. So this test knows the right answer, for any polygon at all.

use pixels::geometry::edges;
use pixels::{Frame, Point, point};

/// The shoelace formula: each edge sweeps out a triangle, as seen from `(0, 0)`.
fn area(corners: &[Point]) -> f32 {
    let doubled: f32 = edges(corners).map(|(a, b)| a.x * b.y - b.x * a.y).sum();
    doubled.abs() / 2.0
}

#[test]
fn the_ink_of_a_triangle_is_its_area() {
    for step in 0..100 {
        let shift = step as f32 * 0.137;
        let triangle = vec![point(3.2, 2.0 + shift), point(37.0 - shift, 9.6), point(11.1, 35.3)];
        let mut frame = Frame::new(40, 40);
        frame.fill(&triangle, 0x0000FF);
        let ink: f32 = frame.pixels().iter().map(|&pixel| pixel as f32 / 255.0).sum();
        assert!((ink / area(&triangle) - 1.0).abs() < 0.01, "{triangle:?} has {ink} of ink");
    }
}
