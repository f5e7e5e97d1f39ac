//! Strokes. A thick line is a thin shape, so all we need is that shape's outline.

use super::coverage::Coverage;
use super::geometry::{Point, point};
use super::outline::TOLERANCE;

// ANCHOR: stroke
/// Adds a band along a closed contour: one side of it going round, the other coming back.
pub(super) fn add_loop(coverage: &mut Coverage, contour: &[Point], radius: f32) {
    coverage.add_polygon(&left_side(contour.iter(), radius));
    coverage.add_polygon(&left_side(contour.iter().rev(), radius));
}

/// Adds a band along an open line. Going there and back turns its ends into round corners.
pub(super) fn add_line(coverage: &mut Coverage, line: &[Point], radius: f32) {
    coverage.add_polygon(&left_side(line.iter().chain(line.iter().rev()), radius));
}
// ANCHOR_END: stroke

/// One straight stretch of a route.
#[derive(Clone, Copy)]
struct Leg {
    end: Point,
    length: f32,
    /// One pixel long, and at a right angle to the leg.
    left: Point,
}

impl Leg {
    fn between(start: Point, end: Point) -> Option<Leg> {
        let step = end - start;
        let length = step.length();
        let left = point(step.y / length, -step.x / length);
        // A leg too short or too long to measure has no direction to go by.
        length.is_normal().then_some(Leg { end, length, left })
    }
}

/// The polygon that keeps `radius` to the left of a round trip.
fn left_side<'a>(route: impl Iterator<Item = &'a Point> + Clone, radius: f32) -> Vec<Point> {
    let stops = route.clone().zip(route.cycle().skip(1));
    let legs: Vec<Leg> = stops.filter_map(|(&start, &end)| Leg::between(start, end)).collect();

    let mut side = Side { corners: Vec::with_capacity(2 * legs.len()), radius };
    for (&before, &after) in legs.iter().zip(legs.iter().cycle().skip(1)) {
        side.join(before, after);
    }
    side.corners
}

struct Side {
    corners: Vec<Point>,
    radius: f32,
}

impl Side {
    fn join(&mut self, before: Leg, after: Leg) {
        let (corner, from, to) = (before.end, before.left, after.left);
        let turn = from.x * to.y - from.y * to.x;
        let room = before.length.min(after.length) / 2.0;

        if turn >= 0.0 {
            self.round(corner, from, to);
        } else if self.radius * -turn < room * (1.0 + alignment(from, to)) {
            // On the inside of a bend the two sides cross. Cut them off there.
            self.mitre(corner, from, to);
        } else {
            // The legs are too short to cross. A detour through the corner leaves no gap.
            let detour = [corner + from * self.radius, corner, corner + to * self.radius];
            self.corners.extend(detour);
        }
    }

    /// Goes round the outside of a bend, halving the arc until each piece looks straight.
    fn round(&mut self, corner: Point, from: Point, to: Point) {
        let bend = 1.0 - alignment(from, to);
        if bend > 1e-5 && bend * self.radius > 4.0 * TOLERANCE {
            let across = point(to.y - from.y, from.x - to.x);
            let halfway = across * (1.0 / across.length());
            self.round(corner, from, halfway);
            self.round(corner, halfway, to);
        } else if bend < 1.0 {
            self.mitre(corner, from, to);
        } else {
            // A hairline's sharp turn: a mitre would be a long spike.
            self.corners.extend([corner + from * self.radius, corner + to * self.radius]);
        }
    }

    /// Adds the point where the sides of two legs meet.
    fn mitre(&mut self, corner: Point, from: Point, to: Point) {
        let reach = self.radius / (1.0 + alignment(from, to));
        self.corners.push(corner + (from + to) * reach);
    }
}

/// The dot product: 1 for the same direction, 0 for a right angle, -1 for opposites.
fn alignment(a: Point, b: Point) -> f32 {
    a.x * b.x + a.y * b.y
}
