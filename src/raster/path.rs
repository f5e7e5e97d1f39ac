//! Outlines made of lines and curves.

use super::geometry::{Point, View};
use super::outline::{Contours, Outline, Pen};

/// An outline of lines and curves, in one contour or several. A contour that runs the
/// opposite way round from the one that surrounds it is a hole.
#[derive(Clone, Debug, Default)]
pub struct Path {
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
}

impl Path {
    /// A path that starts at `start`.
    pub fn new(start: Point) -> Path {
        Path::default().move_to(start)
    }

    /// Starts another contour at `p`.
    pub fn move_to(self, p: Point) -> Path {
        self.then(Step::Move(p))
    }

    /// Goes straight to `p`.
    pub fn line_to(self, p: Point) -> Path {
        self.then(Step::Line(p))
    }

    /// Goes to `end` along a cubic Bézier curve, pulled first towards `a` and then towards `b`.
    pub fn curve_to(self, a: Point, b: Point, end: Point) -> Path {
        self.then(Step::Curve(a, b, end))
    }

    /// The corners of a polygon that follows a path of one contour, closely enough to be
    /// drawn four times as large.
    pub fn polygon(&self) -> Vec<Point> {
        const DETAIL: f32 = 2.0;
        let mut contours = Contours::default();
        contours.retrace(self, View::new(DETAIL, Point::default()));
        contours.corners.iter().map(|&corner| corner * (1.0 / DETAIL)).collect()
    }

    fn then(mut self, step: Step) -> Path {
        self.steps.push(step);
        self
    }
}

impl Outline for Path {
    fn trace(&self, pen: &mut Pen) {
        for &step in &self.steps {
            match step {
                Step::Move(p) => pen.move_to(p),
                Step::Line(p) => pen.line_to(p),
                Step::Curve(a, b, end) => pen.curve_to(a, b, end),
            }
        }
    }
}
