//! Shapes. To the frame, every one of them is a polygon.

use crate::geometry::{Point, Rect, point};

/// Anything that can say where its corners are.
pub trait Shape {
    fn corners(&self) -> Vec<Point>;
}

impl Shape for Vec<Point> {
    fn corners(&self) -> Vec<Point> {
        self.clone()
    }
}

/// Right, down, left and up: where each quarter of a circle begins.
const COMPASS: [Point; 4] = [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)];

/// A quarter of a circle of radius 1, clockwise from `start`. It is a straight cut across the
/// circle, with each of its points pushed out to the rim.
fn quarter(start: Point, steps: usize) -> impl Iterator<Item = Point> {
    let cut = start.turned() - start;
    (0..=steps).map(move |step| (start + cut * (step as f32 / steps as f32)).unit())
}

/// A rectangle with round corners.
pub struct Rounded {
    pub rect: Rect,
    pub radius: f32,
}

impl Shape for Rounded {
    fn corners(&self) -> Vec<Point> {
        let Rounded { rect, radius } = *self;
        let (x, y) = (rect.width / 2.0 - radius, rect.height / 2.0 - radius);
        let hubs = [point(x, y), point(-x, y), point(-x, -y), point(x, -y)];
        let mut corners = Vec::new();
        for (hub, start) in hubs.into_iter().zip(COMPASS) {
            corners.extend(quarter(start, 6).map(|spoke| rect.centre() + hub + spoke * radius));
        }
        corners
    }
}

/// An oval round `(0, 0)`, which reaches so far across and so far down.
pub struct Oval {
    pub across: f32,
    pub down: f32,
}

impl Shape for Oval {
    fn corners(&self) -> Vec<Point> {
        let rim = COMPASS.into_iter().flat_map(|start| quarter(start, 10).skip(1));
        rim.map(|spoke| point(spoke.x * self.across, spoke.y * self.down)).collect()
    }
}

/// A polygon whose corners are written into the program.
pub struct Polygon(pub &'static [Point]);

impl Shape for Polygon {
    fn corners(&self) -> Vec<Point> {
        self.0.to_vec()
    }
}

/// A straight line with round ends, so that two of them join with no notch.
pub struct Line {
    pub from: Point,
    pub to: Point,
    pub width: f32,
}

impl Shape for Line {
    fn corners(&self) -> Vec<Point> {
        let mut start = (self.to - self.from).unit();
        let mut corners = Vec::new();
        for hub in [self.to, self.from, self.from, self.to] {
            corners.extend(quarter(start, 2).map(|spoke| hub + spoke * (self.width / 2.0)));
            start = start.turned();
        }
        corners
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_corner_of_a_round_oval_is_as_far_from_its_middle() {
        for corner in (Oval { across: 5.0, down: 5.0 }).corners() {
            assert!((corner.x.hypot(corner.y) - 5.0).abs() < 0.001);
        }
    }
}
