//! Places in the plane. The pixel `(0, 0)` is the square from 0 to 1, so its centre is at a half.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The arrow from `(0, 0)` to here, after a quarter turn clockwise.
    pub fn turned(self) -> Point {
        point(-self.y, self.x)
    }

    /// The arrow that points the same way, and has a length of 1.
    pub fn unit(self) -> Point {
        self * (1.0 / (self.x * self.x + self.y * self.y).sqrt())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// Each side of a polygon, as its two ends. The last side leads back to the first corner.
pub fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let next_corners = corners.iter().cycle().skip(1);
    corners.iter().zip(next_corners).map(|(&from, &to)| (from, to))
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn corner(self) -> Point {
        point(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        self.corner() + point(self.width, self.height) * 0.5
    }
}
