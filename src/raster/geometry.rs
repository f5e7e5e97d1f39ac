//! Points, sizes and rectangles. `x` grows to the right and `y` grows downwards.

use std::ops::{Add, Mul, Sub};

/// A position, or a step from one position to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance from the left.
    pub x: f32,
    /// The distance from the top.
    pub y: f32,
}

/// A short way to write a [`Point`].
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The distance from `(0, 0)`.
    pub fn length(self) -> f32 {
        // The square of a huge `f32` fits only in an `f64`.
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        (x * x + y * y).sqrt() as f32
    }

    /// The point that is `share` of the way from here to `other`.
    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    pub(super) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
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

/// A width and a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    /// The extent from left to right.
    pub width: f32,
    /// The extent from top to bottom.
    pub height: f32,
}

impl Size {
    /// A size, width first.
    pub const fn new(width: f32, height: f32) -> Size {
        Size { width, height }
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The extent from left to right.
    pub width: f32,
    /// The extent from top to bottom.
    pub height: f32,
}

impl Rect {
    /// The rectangle whose top left corner is at `(x, y)`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect { x, y, width, height }
    }

    /// The rectangle whose middle is at `centre`.
    pub const fn around(centre: Point, size: Size) -> Rect {
        let Size { width, height } = size;
        Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The right edge.
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The middle.
    pub const fn centre(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Whether `p` is inside. The left and top edges are in, the right and bottom ones out,
    /// so two rectangles that touch never share a point.
    pub fn contains(self, p: Point) -> bool {
        (self.x..self.right()).contains(&p.x) && (self.y..self.bottom()).contains(&p.y)
    }

    /// This rectangle with `margin` added on every side. A negative margin shrinks it.
    pub const fn grown(self, margin: f32) -> Rect {
        let size = Size::new(self.width + 2.0 * margin, self.height + 2.0 * margin);
        Rect::new(self.x - margin, self.y - margin, size.width, size.height)
    }

    /// This rectangle, `step` further on.
    pub const fn moved(self, step: Point) -> Rect {
        Rect::new(self.x + step.x, self.y + step.y, self.width, self.height)
    }
}

/// How a drawing's units become pixels: stretch them, then shift them.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub stretch: Point,
    pub shift: Point,
}

impl View {
    pub fn new(scale: f32, shift: Point) -> View {
        View { stretch: point(scale, scale), shift }
    }

    pub fn to_pixels(self, p: Point) -> Point {
        point(p.x * self.stretch.x, p.y * self.stretch.y) + self.shift
    }

    pub fn to_units(self, pixel: Point) -> Point {
        let p = pixel - self.shift;
        point(p.x / self.stretch.x, p.y / self.stretch.y)
    }

    /// The view of a drawing that has its `(0, 0)` at `origin` and is stretched further.
    pub fn nested(self, origin: Point, stretch: Point) -> View {
        View {
            stretch: point(self.stretch.x * stretch.x, self.stretch.y * stretch.y),
            shift: self.to_pixels(origin),
        }
    }
}
