//! Outlines, and the pen that traces them into straight edges.

use super::geometry::{Point, Rect, View, point};

/// How far, in pixels, a straight edge may stray from the curve that it stands for.
pub(super) const TOLERANCE: f32 = 0.05;

// ANCHOR: outline
/// Anything with an edge to draw: a list of points, a [`Rect`], a [`Path`](super::Path).
pub trait Outline {
    /// Moves the pen along the edge.
    fn trace(&self, pen: &mut Pen);
}

impl Outline for [Point] {
    fn trace(&self, pen: &mut Pen) {
        pen.lift();
        for &corner in self {
            pen.line_to(corner);
        }
    }
}
// ANCHOR_END: outline

impl<const N: usize> Outline for [Point; N] {
    fn trace(&self, pen: &mut Pen) {
        self.as_slice().trace(pen);
    }
}

impl Outline for Vec<Point> {
    fn trace(&self, pen: &mut Pen) {
        self.as_slice().trace(pen);
    }
}

impl<T: Outline + ?Sized> Outline for &T {
    fn trace(&self, pen: &mut Pen) {
        T::trace(self, pen);
    }
}

impl Outline for Rect {
    fn trace(&self, pen: &mut Pen) {
        self.rounded(0.0).trace(pen);
    }
}

/// A rectangle with quarter circles for corners, made by [`Rect::rounded`].
#[derive(Clone, Copy, Debug)]
pub struct RoundedRect {
    rect: Rect,
    radius: f32,
}

impl Rect {
    /// This rectangle with its corners rounded. A radius too large to fit is reduced.
    pub fn rounded(self, radius: f32) -> RoundedRect {
        let radius = radius.min(self.width / 2.0).min(self.height / 2.0).max(0.0);
        RoundedRect { rect: self, radius }
    }
}

impl Outline for RoundedRect {
    fn trace(&self, pen: &mut Pen) {
        /// Control points this far towards the corner bend a cubic into a quarter circle.
        const PULL: f32 = 0.552_284_8;

        let Rect { x, y, .. } = self.rect;
        let (right, bottom) = (self.rect.right(), self.rect.bottom());
        let mut heading = point(0.0, -self.radius);
        pen.lift();
        for corner in [point(x, y), point(right, y), point(right, bottom), point(x, bottom)] {
            let start = corner - heading;
            heading = point(-heading.y, heading.x);
            let end = corner + heading;
            pen.line_to(start);
            pen.curve_to(start.towards(corner, PULL), end.towards(corner, PULL), end);
        }
    }
}

/// A circle, which is a square rounded as far as it will go.
pub fn circle(centre: Point, radius: f32) -> RoundedRect {
    Rect::new(centre.x, centre.y, 0.0, 0.0).grown(radius).rounded(radius)
}

/// A polygon around `(0, 0)` with enough corners to pass for an ellipse.
pub const fn ellipse(half_width: f32, half_height: f32) -> [Point; 64] {
    // The cosine and sine of 1/64 of a turn. They are written out because the last bit of
    // `cos` and `sin` differs between platforms, and pictures must not.
    const COS: f64 = 0.995_184_726_672_196_9;
    const SIN: f64 = 0.098_017_140_329_560_6;

    let mut corners = [point(0.0, 0.0); 64];
    let (mut x, mut y) = (1.0, 0.0);
    let mut i = 0;
    while i < corners.len() {
        corners[i] = point(x as f32 * half_width, y as f32 * half_height);
        (x, y) = (x * COS - y * SIN, x * SIN + y * COS);
        i += 1;
    }
    corners
}

/// Straight edges, in pixels. One list holds the corners of every contour, end to end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Contours {
    pub corners: Vec<Point>,
    ends: Vec<usize>,
}

impl Contours {
    /// Replaces these contours with those of `outline`, reusing their memory.
    pub fn retrace(&mut self, outline: &dyn Outline, view: View) {
        self.corners.clear();
        self.ends.clear();
        let mut pen = Pen { contours: self, view };
        outline.trace(&mut pen);
        pen.lift();
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Point]> {
        let starts = [0].iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.corners[start..end])
    }
}

/// What an [`Outline`] is traced with. It cuts curves into edges too short to see.
pub struct Pen<'a> {
    contours: &'a mut Contours,
    view: View,
}

impl Pen<'_> {
    /// Ends the current contour and starts another at `p`.
    pub fn move_to(&mut self, p: Point) {
        self.lift();
        self.line_to(p);
    }

    /// Goes straight to `p`.
    pub fn line_to(&mut self, p: Point) {
        self.contours.corners.push(self.view.to_pixels(p));
    }

    // ANCHOR: curve
    /// Goes to `end` along a cubic Bézier curve, pulled first towards `a` and then towards `b`.
    pub fn curve_to(&mut self, a: Point, b: Point, end: Point) {
        let [a, b, end] = [a, b, end].map(|p| self.view.to_pixels(p));
        let start = self.contours.corners.last().copied().unwrap_or(a);

        // With twice the pieces, each strays a quarter as far from the curve.
        let bend = (start - a + b - a).length().max((a - b + end - b).length());
        let pieces = ((0.75 * bend / TOLERANCE).sqrt() as u32).min(255) + 1;

        for piece in 1..pieces {
            let t = piece as f32 / pieces as f32;
            let (p, q, r) = (start.towards(a, t), a.towards(b, t), b.towards(end, t));
            self.contours.corners.push(p.towards(q, t).towards(q.towards(r, t), t));
        }
        self.contours.corners.push(end);
    }
    // ANCHOR_END: curve

    fn lift(&mut self) {
        let Contours { corners, ends } = self.contours;
        if corners.len() > ends.last().copied().unwrap_or(0) {
            ends.push(corners.len());
        }
    }
}
